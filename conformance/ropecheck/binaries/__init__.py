"""The results that a binary leaves in a bundle."""
