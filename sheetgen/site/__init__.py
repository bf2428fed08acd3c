"""The download site: a folder that any static host can serve."""
