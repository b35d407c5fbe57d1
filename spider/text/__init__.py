"""Every sentence that a player reads.

A message is written whole, with named slots for cards, names and numbers, and goes through
`gettext`. `messages.py` shows how. The `spider` command speaks only English, and so, for now, do
the sentences of `hint.py` and `review.py`.
"""
