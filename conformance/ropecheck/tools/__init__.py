"""What users do around a run: audit, fuzz, repro, doctor and list."""
