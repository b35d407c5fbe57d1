"""Why input is refused. Every message is written for the player."""


class MalformedError(ValueError):
    """The text is not a card, move, table, deal or save."""


class IllegalError(ValueError):
    """The action is well formed, but the rules refuse it here."""
