"""What a player earns over many games."""
