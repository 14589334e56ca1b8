"""What a model is handed: a thread's messages, repaired to be valid and cut to a budget."""
