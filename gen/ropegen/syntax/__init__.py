"""Users' text: YAML that knows its lines, and whole-number expressions."""
