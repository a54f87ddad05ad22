"""Why an output is wrong, and where. Nothing here but the budget is imported until a case has wrong values."""
