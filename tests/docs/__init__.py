"""Reads and runs the documentation's examples, for tests/test_docs.py."""
