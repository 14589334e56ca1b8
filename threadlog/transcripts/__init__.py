"""Transcript files: reading them, and importing them into a log."""
