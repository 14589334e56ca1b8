"""The log itself: events, their encoding, the stores that keep them, and the feed."""
