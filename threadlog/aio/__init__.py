"""The async API. It runs the blocking one in worker threads, so the loop never waits for I/O."""
