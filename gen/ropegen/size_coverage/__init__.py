"""The space of sizes: which combinations of size classes some cases reach, and the cases that reach the rest."""
