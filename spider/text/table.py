"""The table and its events in words, for a screen reader and for replays."""

from spider.engine.cards import RUNS_TO_WIN
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.engine.table import Column, Table
from spider.text import words
from spider.text.messages import _, ngettext, paragraph


def column_label(at: int, column: Column) -> str:
    slots = {"column": at + 1, "hidden": column.hidden}
    if column.empty:
        return _("Column {column}, empty", **slots)
    if column.uncovered:
        return _("Column {column}, {hidden} hidden, the last about to turn over", **slots)
    cards = words.series(map(words.spoken, column.cards))
    return _("Column {column}, {hidden} hidden: {cards}", cards=cards, **slots)


def lift_label(column: Column, cards: int) -> str:
    head = words.spoken(column.cards[-cards])
    if cards == 1:
        return head
    return ngettext(
        "{card} and {count:words} more card",
        "{card} and {count:words} more cards",
        cards - 1,
        card=head,
    )


def picked_up(label: str, targets: list[int]) -> str:
    if not targets:
        return _("Picked up {cards}. It has nowhere to go.", cards=label)
    columns = words.one_of(str(at + 1) for at in targets)
    return _("Picked up {cards}. It can go to column {columns}.", cards=label, columns=columns)


def stock_label(table: Table) -> str:
    return (
        _("Stock: deal a row, {rows} left", rows=table.rows) if table.rows else _("Stock: used up")
    )


def foundation_label(table: Table) -> str:
    return _("Foundation: {some} of {all} runs", some=len(table.cleared), all=RUNS_TO_WIN)


def unseen(rank: int, copies: int) -> str:
    return _("{rank}: {copies} unseen", rank=words.rank(rank), copies=copies)


def whole_suits(suits: str) -> str:
    if not suits:
        return _("All 13 ranks showing: no suit")
    return _("All 13 ranks showing: {suits}", suits=words.series(words.SUITS[s]() for s in suits))


def played(before: Table, move: Move, after: Table) -> str:
    if move == DEAL:
        ends = words.series(
            words.spoken(column.cards[-1]) for column in after.columns if column.cards
        )
        more = ngettext(
            "Dealt a row. {count:Words} row is left.",
            "Dealt a row. {count:Words} rows are left.",
            after.rows,
        )
        said = [more if after.rows else _("Dealt the last row.")]
        said.append(_("The columns end in {cards}.", cards=ends))
    else:
        cards = lift_label(before.columns[move.source], move.cards)
        said = [_("{cards} from column {source} to column {target}.", cards=cards, **_ends(move))]
    for suit in dict.fromkeys(after.cleared):
        if runs := after.cleared.count(suit) - before.cleared.count(suit):
            said.append(
                ngettext(
                    "Completed {count:words} run of {suit}.",
                    "Completed {count:words} runs of {suit}.",
                    runs,
                    suit=words.SUITS[suit](),
                )
            )
    for at, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if new.hidden < old.hidden:
            card = words.spoken(new.cards[-1])
            said.append(_("Turned over the {card} in column {column}.", card=card, column=at))
        elif new.uncovered and not old.uncovered:
            said.append(_("A card in column {column} would turn over.", column=at))
        elif new.empty and not old.empty:
            said.append(_("Column {column} is empty.", column=at))
    return paragraph(said)


def undone(table: Table, move: Move) -> str:
    if move == DEAL:
        return _("Undone: the row is back in the stock.")
    cards = lift_label(table.columns[move.source], move.cards)
    return _("Undone: {cards} back in column {source}.", cards=cards, **_ends(move))


def won(game: Game, *, practice: bool) -> str:
    if practice:
        return _("You win the practice game.")
    return ngettext(
        "You win, with {count:words} star and a score of {score}.",
        "You win, with {count:words} stars and a score of {score}.",
        game.stars,
        score=game.score,
    )


def dealt(game: Game) -> str:
    return _("Deal {number}, {suits}.", number=game.number, suits=words.suits_in_words(game.suits))


def upcoming(table: Table, move: Move) -> str:
    if move == DEAL:
        return _("Next, deal a row.")
    _move, card, home = table.journey(move)
    slots = {"card": card, "home": home, **_ends(move)}
    if not home:
        return _("Next, move the {card} from column {source} into empty column {target}.", **slots)
    return _(
        "Next, move the {card} from column {source} onto the {home} in column {target}.", **slots
    )


def came_next(table: Table, move: Move) -> str:
    if move == DEAL:
        return _("Next you dealt a row.")
    slots = {"card": table.head(move), **_ends(move)}
    return _("Next you moved the {card} from column {source} to column {target}.", **slots)


def _ends(move: Move) -> dict[str, int]:
    return {"source": move.source + 1, "target": move.target + 1}
