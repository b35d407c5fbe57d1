"""Working out the facts about a line: what it is for, what it costs, and why it beats another."""
