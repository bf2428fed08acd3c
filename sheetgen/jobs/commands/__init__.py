"""The printing commands: one for each layout, and those that combine layouts."""
