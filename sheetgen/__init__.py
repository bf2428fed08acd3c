"""Print-ready sheets for pencil games."""
