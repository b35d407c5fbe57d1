"""The hint. It is handed tables, never a game, so it has no hidden card to look at."""
