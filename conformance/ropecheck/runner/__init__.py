"""`run`: pytest schedules the cases, a Bench in each worker runs them, and one Recorder keeps the results."""
