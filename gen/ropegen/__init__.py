"""From case files to calls, expectations, inputs, goldens and bundles."""
