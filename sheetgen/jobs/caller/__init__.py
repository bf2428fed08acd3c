"""The caller's page: one HTML file that calls a record's bingo on a screen and checks its cards."""
