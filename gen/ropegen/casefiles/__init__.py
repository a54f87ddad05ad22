"""Case files: YAML to entries, entries to combinations of fields, fields to calls."""
