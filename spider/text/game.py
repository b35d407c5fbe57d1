"""A game's name, the price of help in it, and its result."""

from spider.engine.scoring import HINT_PRICE, MOST_STARS, PAR
from spider.saves.game import SavedGame
from spider.text import words


def name(saved: SavedGame) -> str:
    """On two lines. A number means other cards at another suit count, so both are given."""
    kind = ["Practice"] if saved.practice else ["Daily"] if saved.daily else []
    return f"{' · '.join([words.tally(saved.game.suits, 'suit'), *kind])}\n#{saved.game.number}"


def long_name(saved: SavedGame) -> str:
    """Within a sentence."""
    if saved.practice:
        return "practice game"
    return f"daily of {words.day(saved.daily)}" if saved.daily else f"deal #{saved.game.number}"


def title(saved: SavedGame) -> str:
    if saved.practice:
        return f"Practice on deal #{saved.game.number}"
    return f"Daily, {words.day(saved.daily)}" if saved.daily else f"Deal #{saved.game.number}"


def summary(saved: SavedGame) -> str:
    suits, moves = words.tally(saved.game.suits, "suit"), words.tally(saved.game.moves, "move")
    return f"{title(saved)} · {suits} · {moves}"


def resume(saved: SavedGame) -> str:
    return f"Resume: {summary(saved)}"


def price(saved: SavedGame, *, paid: bool) -> tuple[str, str]:
    """As the Hint button shows it, and as it is spoken."""
    game = saved.game
    if paid and game.table in game.hinted:
        return "paid for", "Already paid for this table"
    if not paid:
        if game.unaided and not saved.practice:
            return "no 3rd ★", "Free, and forgoes the third star"
        return "free", "Free"
    if game.unaided:
        return (
            f"{HINT_PRICE} pts, no 3rd ★",
            f"Costs {HINT_PRICE} points, and forgoes the third star",
        )
    return f"{HINT_PRICE} pts", f"Costs {HINT_PRICE} points"


def result_title(saved: SavedGame) -> str:
    if not saved.game.won:
        return "Game given up"
    return "Practice won" if saved.practice else "You won"


def deal(saved: SavedGame) -> str:
    return f"{title(saved)}, {words.tally(saved.game.suits, 'suit')}"


def stars_label(stars: int) -> str:
    return f"{stars} of {MOST_STARS} stars"


def share(saved: SavedGame) -> str:
    game, which = saved.game, deal(saved)
    stars = "★" * game.stars + "☆" * (MOST_STARS - game.stars)
    figures = f"{game.moves} moves, {words.duration(saved.played_ms)}, score {game.score}"
    return f"Spider Loft {which[0].lower()}{which[1:]}\n{stars} {figures}"


def next_star(saved: SavedGame) -> str:
    game = saved.game
    if saved.practice:
        return "Practice earns no stars, and is not counted in your loft."
    if not game.won:
        return "The review shows whether it was you or the cards."
    if game.stars == MOST_STARS:
        return "No undo and no hint: a flawless web."
    used = [
        *([words.tally(game.undos, "undo")] if game.undos else []),
        *([words.tally(game.hints, "hint")] if game.hints else []),
        *(["a restart"] if game.restarted else []),
    ]
    third = f"Three stars take a win with no undo, hint or restart; you used {words.listing(used)}."
    if game.stars == 2:
        return third
    par = PAR[game.suits]
    return f"Two stars take under {par} moves, {game.moves - par + 1} fewer than yours. {third}"
