"""Pure folds over events: no I/O, no clock, no randomness."""
