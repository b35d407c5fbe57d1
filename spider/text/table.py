"""The table and its events in words, for a screen reader and for replays."""

from spider.engine.cards import RUNS_TO_WIN
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.engine.table import Column, Table
from spider.text import words


def column_label(at: int, column: Column) -> str:
    if column.empty:
        return f"Column {at + 1}, empty"
    if column.uncovered:
        return f"Column {at + 1}, {column.hidden} hidden, the last about to turn over"
    return f"Column {at + 1}, {column.hidden} hidden: {', '.join(map(words.spoken, column.cards))}"


def lift_label(column: Column, cards: int) -> str:
    head = words.spoken(column.cards[-cards])
    return head if cards == 1 else f"{head} and {words.count(cards - 1, 'more card')}"


def picked_up(label: str, targets: list[int]) -> str:
    if not targets:
        return f"Picked up {label}. It has nowhere to go."
    columns = words.listing([str(at + 1) for at in targets], "or")
    return f"Picked up {label}. It can go to column {columns}."


def stock_label(table: Table) -> str:
    return f"Stock: deal a row, {table.rows} left" if table.rows else "Stock: used up"


def foundation_label(table: Table) -> str:
    return f"Foundation: {len(table.cleared)} of {RUNS_TO_WIN} runs"


def unseen(rank: int, copies: int) -> str:
    return f"{words.rank(rank)}: {copies} unseen"


def whole_suits(suits: str) -> str:
    names = [f"{words.SUIT_NAMES[suit]}s" for suit in suits]
    return f"All 13 ranks showing: {', '.join(names) or 'no suit'}"


def played(before: Table, move: Move, after: Table) -> str:
    if move == DEAL:
        ends = ", ".join(words.spoken(column.cards[-1]) for column in after.columns if column.cards)
        left = words.number(after.rows)
        said = [f"Dealt a row, {left} left." if after.rows else "Dealt the last row."]
        said.append(f"The columns end in {ends}.")
    else:
        lifted = lift_label(before.columns[move.source], move.cards)
        said = [f"{lifted} from column {move.source + 1} to column {move.target + 1}."]
    for suit in dict.fromkeys(after.cleared):
        if runs := after.cleared.count(suit) - before.cleared.count(suit):
            said.append(f"Completed {words.count(runs, words.run(suit))}.")
    for at, (old, new) in enumerate(zip(before.columns, after.columns, strict=True)):
        if new.hidden < old.hidden:
            said.append(f"Turned over the {words.spoken(new.cards[-1])} in column {at + 1}.")
        elif new.uncovered and not old.uncovered:
            said.append(f"A card in column {at + 1} would turn over.")
        elif new.empty and not old.empty:
            said.append(f"Column {at + 1} is empty.")
    return words.paragraph(said)


def undone(table: Table, move: Move) -> str:
    if move == DEAL:
        return "Undone: the row is back in the stock."
    lifted = lift_label(table.columns[move.source], move.cards)
    return f"Undone: {lifted} back in column {move.source + 1}."


def won(game: Game, *, practice: bool) -> str:
    if practice:
        return "You win the practice game."
    return f"You win, with {words.count(game.stars, 'star')} and a score of {game.score}."


def dealt(game: Game) -> str:
    return f"Deal {game.number}, {words.count(game.suits, 'suit')}."


def upcoming(table: Table, move: Move) -> str:
    if move == DEAL:
        return "Next, deal a row."
    journey, source, target = table.journey(move), move.source + 1, move.target + 1
    moved = words.moved(journey)
    if not journey.onto:
        return f"Next, move {moved} from column {source} into empty column {target}."
    return (
        f"Next, move {moved} from column {source} onto the {words.card(journey.onto)} in "
        f"column {target}."
    )


def action(table: Table, move: Move) -> str:
    """A move as a noun: the 7♠ from column 1 to 3, or the row."""
    if move == DEAL:
        return "the row"
    return f"{words.moved(table.journey(move))} from column {move.source + 1} to {move.target + 1}"
