"""The rules of Spider."""
