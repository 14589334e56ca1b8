"""Transcript files: reading them, and importing them into a log."""

from threadlog.transcripts.importer import Imported, Importer
from threadlog.transcripts.reader import Problem

__all__ = ["Imported", "Importer", "Problem"]
