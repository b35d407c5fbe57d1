"""Move generation and evaluation, shared by the hint and the solver."""
