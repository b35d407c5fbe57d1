"""A game's name, the price of help in it, and its result."""

from datetime import date

from spider.engine.scoring import HINT_PRICE, MOST_STARS, PAR
from spider.loft.grades import Grade
from spider.saves.game import SavedGame
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph

GRADE_NAMES: dict[Grade, Message] = {
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
}
_DEALS: dict[Grade | None, Message] = {
    None: Message("Deal #{number}"),
    "easy": Message("Easy deal #{number}"),
    "medium": Message("Medium deal #{number}"),
    "hard": Message("Hard deal #{number}"),
}
_SHARED_DEALS: dict[Grade | None, Message] = {
    None: Message("Spider Loft deal #{number}, {suits}"),
    "easy": Message("Spider Loft easy deal #{number}, {suits}"),
    "medium": Message("Spider Loft medium deal #{number}, {suits}"),
    "hard": Message("Spider Loft hard deal #{number}, {suits}"),
}

FIRST_HINT = Message("With a hint, a win earns two stars at most.")


def name(saved: SavedGame) -> str:
    return _("#{number}", number=saved.game.number)


def kind(saved: SavedGame) -> str:
    """Say what stands over the deal's number, which means other cards at another suit count."""
    what = GRADE_NAMES[saved.grade]() if saved.grade else ""
    if saved.practice:
        what = _("Practice")
    elif saved.day:
        what = _("Daily") if saved.on_time else _("Past day")
    return " · ".join(filter(None, [words.suits(saved.game.suits), what]))


def long_name(saved: SavedGame) -> str:
    """Name a game for the inside of a sentence."""
    if saved.practice:
        return _("practice game")
    if saved.day:
        return _("daily of {day}", day=words.day(saved.day))
    return _("deal #{number}", number=saved.game.number)


def title(saved: SavedGame) -> str:
    if saved.practice:
        return _("Practice on deal #{number}", number=saved.game.number)
    return deal_title(saved.game.number, saved.grade, saved.day, on_its_day=saved.on_time)


def deal_title(number: int, grade: Grade | None, day: date | None, *, on_its_day: bool) -> str:
    if not day:
        return _DEALS[grade](number=number)
    return (Message("Daily, {day}") if on_its_day else Message("Past daily, {day}"))(
        day=words.day(day)
    )


def summary(saved: SavedGame) -> str:
    return " · ".join([title(saved), words.suits(saved.game.suits), words.moves(saved.game.moves)])


def resume(saved: SavedGame) -> str:
    return _("Resume: {game}", game=summary(saved))


def price(saved: SavedGame, *, paid: bool) -> tuple[str, str]:
    """Give the price of a hint as its button shows it, and as it is spoken. A hint that
    costs no points shows none."""
    game = saved.game
    if not paid:
        return "", ""
    if game.table in game.hinted:
        return "", _("Already paid for this position")
    if game.unaided:
        spoken = _(
            "Costs {points} points, and a win then earns two stars at most", points=HINT_PRICE
        )
        return _("−{points}, max 2 stars", points=HINT_PRICE), spoken
    return _("−{points} points", points=HINT_PRICE), _("Costs {points} points", points=HINT_PRICE)


def result_title(saved: SavedGame) -> str:
    if not saved.game.won:
        return _("Game given up")
    return _("Practice won") if saved.practice else _("You won")


def deal(saved: SavedGame) -> str:
    return _("{deal}, {suits}", deal=title(saved), suits=words.suits(saved.game.suits))


def stars_label(stars: int) -> str:
    return _("{some} of {all} stars", some=stars, all=MOST_STARS)


def share(saved: SavedGame) -> str:
    """Give the text that a player shares of a game that counted."""
    game, heading = saved.game, _SHARED_DEALS[saved.grade]
    if saved.on_time:
        heading = Message("Spider Loft daily, {day}, {suits}")
    elif saved.day:
        heading = Message("Spider Loft past daily, {day}, {suits}")
    if game.won:
        outcome = _(
            "{stars} {moves}, {time}, score {score}",
            stars="★" * game.stars + "☆" * (MOST_STARS - game.stars),
            moves=words.moves(game.moves),
            time=words.duration(saved.played_ms),
            score=game.score,
        )
    elif not game.table.cleared:
        outcome = _("Given up with no run finished")
    else:
        outcome = ngettext(
            "Given up with {count:words} run finished",
            "Given up with {count:words} runs finished",
            len(game.table.cleared),
        )
    day = words.day(saved.day) if saved.day else ""
    return heading(number=game.number, day=day, suits=words.suits(game.suits)) + "\n" + outcome


def next_star(saved: SavedGame) -> str:
    game = saved.game
    if saved.practice:
        return _("Practice earns no stars, and is not counted in your loft.")
    if not game.won:
        return _("The review shows whether it was you or the cards.")
    if game.stars == MOST_STARS:
        return _("No undo and no hint: a flawless web.")
    used = [
        words.undos(game.undos) if game.undos else "",
        ngettext("{count:,} hint", "{count:,} hints", game.hints) if game.hints else "",
        _("a restart") if game.restarted else "",
    ]
    third = _(
        "Three stars take a win with no undo, hint or restart; you used {help}.",
        help=words.all_of(filter(None, used)),
    )
    if game.stars == 2:
        return third
    par = PAR[game.suits]
    second = _(
        "Two stars take under {par} moves, {fewer} fewer than yours.",
        par=par,
        fewer=game.moves - par + 1,
    )
    return paragraph([second, third])
