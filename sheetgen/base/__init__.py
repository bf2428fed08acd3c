"""What every other package stands on: errors, limits, names, files, workers and the catalogue."""
