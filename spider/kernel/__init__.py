"""The search: every hot loop of the hint and the solver, written once.

This is plain Python, in the subset that numba compiles: integers, loops, and structures that are
allocated beforehand. `python -m training kernel` turns it into `spider/data/kernel.wasm`, and that
is what the game runs. It also runs as it stands, with every index checked, which is how it is
tested and debugged. docs/kernel.md has the rules of the subset.

Start reading at `protocol.py`, which says what goes in and comes out, and then `entries.py`.
"""
