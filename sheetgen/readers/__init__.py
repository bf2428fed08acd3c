"""Reads the files that people bring, and returns plain data."""
