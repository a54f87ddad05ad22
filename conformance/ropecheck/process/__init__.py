"""The child process in which a target runs, and the host's memory and cores."""
