"""The redaction hook: users' content passes through it on its way into an event."""
