"""The HTTP API and the inspector. `threadlog serve` is the way in; nothing here is public."""
