"""What each write checks and records. `Thread` is a thin front over these modules."""
