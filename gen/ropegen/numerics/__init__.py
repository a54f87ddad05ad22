"""What an output must be: its exact value, its bound, and what a chip makes of it."""
