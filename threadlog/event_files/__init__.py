"""A thread's whole record as one file, for a bug report, a regression test or an archive."""

from threadlog.event_files.transfer import ImportedEvents, export_events, import_events

__all__ = ["ImportedEvents", "export_events", "import_events"]
