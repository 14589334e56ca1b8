"""One module per benchmark, each with a docstring and a `run(bench)` that yields tables."""
