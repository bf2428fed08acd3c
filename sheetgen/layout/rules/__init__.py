"""Rules cards: their files, their flowing text and their diagrams."""
