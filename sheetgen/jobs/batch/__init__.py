"""A batch: a job checked as a whole, then made into a folder that a later run brings up to date."""
