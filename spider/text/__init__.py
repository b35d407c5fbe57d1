"""Every sentence that a player reads.

A message is written whole, with named slots for cards, names and numbers, and goes through
`gettext`. `messages.py` shows how. The Python interface and the command speak only English.
"""
