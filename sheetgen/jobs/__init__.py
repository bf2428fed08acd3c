"""Jobs: from a request to a record, and from a record to files."""
