"""One module for each command, with `configure(add)` and `main(args)`. Heavy imports wait until `main`."""
