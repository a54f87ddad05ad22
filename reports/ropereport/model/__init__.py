"""What a run records: its settings, its results and the names of their causes."""
