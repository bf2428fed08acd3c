"""Puts sheets and cards on pages, and pages in order."""
