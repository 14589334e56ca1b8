"""Measurements beside the bare databases: `python -m benchmarks [NAME ...] [--quick]`."""
