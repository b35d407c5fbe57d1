"""How the hint names cards, moves and what they gain."""

from collections import Counter

from spider import words
from spider.engine.cards import ACE, KING, RUNS_TO_WIN, SUIT_NAMES, Card, deck
from spider.engine.table import Table
from spider.hint.effects import Effect


def moved(effect: Effect) -> str:
    """The 7♠, or the 7♠–4♠ run."""
    if effect.move.cards == 1:
        return f"the {effect.head.name}"
    return f"the {effect.head.name}–{effect.before.columns[effect.move.source].cards[-1].name} run"


def place(effect: Effect) -> str:
    column = effect.move.target + 1
    return f"the {effect.onto.name} in column {column}" if effect.onto else f"empty column {column}"


def journey(effect: Effect) -> str:
    way = "onto" if effect.onto else "into"
    return f"{moved(effect)} from column {effect.move.source + 1} {way} {place(effect)}"


def run_of(effect: Effect) -> str:
    """A spade run; where all cards are spades, just a run."""
    return "run" if effect.before.suits == 1 else f"{SUIT_NAMES[effect.head.suit]} run"


def flipped(effect: Effect) -> str:
    def card(at: int) -> str:
        which = "the last hidden card" if effect.after.columns[at].hidden == 1 else "a card"
        return f"{which} in column {at + 1}"

    return words.listing(map(card, effect.flips))


def unseen(table: Table) -> Counter[Card]:
    """The cards that are face down or in the stock, which anyone can work out by counting."""
    cards = Counter(deck(table.suits))
    cards.subtract(card for column in table.columns for card in column.cards)
    cards.subtract(Card(rank, suit) for suit in table.cleared for rank in range(ACE, KING + 1))
    return +cards


def share(some: int, table: Table) -> str:
    """3 of the 50 unseen cards."""
    total = unseen(table).total()
    return f"{'none' if not some else 'any' if some == total else some} of the {total} unseen cards"


def runs_left(table: Table) -> str:
    left = RUNS_TO_WIN - len(table.cleared)
    return f"{words.number(left)} to go" if left else "the one that wins the game"
