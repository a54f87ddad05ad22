"""The bytes of a call: its inputs, the junk around them, and its goldens."""
