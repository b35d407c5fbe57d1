"""The table and its events in words, for a screen reader and for replays."""

from spider import words
from spider.engine.cards import SUIT_NAMES
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.engine.table import Column, Table


def column_label(at: int, column: Column) -> str:
    if column.empty:
        return f"Column {at + 1}, empty"
    cards = ", ".join(card.spoken for card in column.cards)
    return f"Column {at + 1}, {column.hidden} hidden: {cards}"


def lift_label(column: Column, cards: int) -> str:
    head = column.cards[-cards].spoken
    return head if cards == 1 else f"{head} and {words.count(cards - 1, 'more card')}"


def played(before: Table, move: Move, after: Table) -> str:
    if move == DEAL:
        ends = ", ".join(column.cards[-1].spoken for column in after.columns if column.cards)
        said = [f"dealt a row, {words.number(after.rows)} left", f"the columns end in {ends}"]
    else:
        lifted = lift_label(before.columns[move.source], move.cards)
        said = [f"{lifted} from column {move.source + 1} to column {move.target + 1}"]
    for suit in dict.fromkeys(after.cleared):
        if runs := after.cleared.count(suit) - before.cleared.count(suit):
            said.append(f"completed {words.count(runs, f'{SUIT_NAMES[suit]} run')}")
    for at, (old, new) in enumerate(zip(before.columns, after.columns, strict=True)):
        if new.hidden < old.hidden:
            said.append(f"turned over the {new.cards[-1].spoken} in column {at + 1}")
        elif new.empty and not old.empty:
            said.append(f"column {at + 1} is empty")
    return " ".join(map(words.sentence, said))


def undone(table: Table, move: Move) -> str:
    if move == DEAL:
        return "Undone: the row is back in the stock."
    lifted = lift_label(table.columns[move.source], move.cards)
    return f"Undone: {lifted} back in column {move.source + 1}."


def won(game: Game) -> str:
    return f"You win, with {words.count(game.stars, 'star')} and a score of {game.score}."
