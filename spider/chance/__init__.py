"""The shipped network, and the win chance that its answers stand for."""
