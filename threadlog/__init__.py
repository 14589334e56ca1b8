"""An event-sourced state engine for AI agents."""
