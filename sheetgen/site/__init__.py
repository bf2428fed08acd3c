"""Builds the download site, which is a folder that any static host can serve."""
