"""Commands that measure and tune. docs/figures.md has their results."""
