"""`run`: pytest schedules the cases, a CaseRunner in each worker runs them, and one Recorder keeps the results."""
