"""Marks, fonts and the writers that turn pages of marks into files."""
