"""From an observation to a verdict: the status, the values, and all other memory."""
