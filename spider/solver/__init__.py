"""The solver. Unlike the hint, it sees every card."""
