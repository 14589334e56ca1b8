"""Other agent stores as contenders, each through its public API."""
