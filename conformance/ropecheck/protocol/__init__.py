"""What passes between a target and the judge."""
