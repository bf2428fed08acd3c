"""Readers for the files that people bring. They return plain data."""
