"""What is stored for a player, and how it is read back without loss."""
