"""Re-run an agent's own loop against a recording, with no model call and no side effect."""
