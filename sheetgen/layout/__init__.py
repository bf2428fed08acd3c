"""Layout files, and fitting their parts into a slot."""
