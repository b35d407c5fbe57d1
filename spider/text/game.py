"""A game's name, the price of help in it, and its result."""

from datetime import date

from spider.engine.scoring import HINT_PRICE, MOST_STARS, PAR
from spider.loft.grades import Grade
from spider.saves.game import SavedGame
from spider.text import words

GRADE_NAMES: dict[Grade | None, str] = {"easy": "Easy", "medium": "Medium", "hard": "Hard"}


def name(saved: SavedGame) -> str:
    return f"#{saved.game.number}"


def kind(saved: SavedGame) -> str:
    """It stands over the number, which means other cards at another suit count."""
    daily = "Daily" if saved.on_time else "Past day" if saved.day else None
    what = "Practice" if saved.practice else daily or GRADE_NAMES.get(saved.grade)
    return " · ".join(filter(None, [words.tally(saved.game.suits, "suit"), what]))


def long_name(saved: SavedGame) -> str:
    """Within a sentence."""
    if saved.practice:
        return "practice game"
    return f"daily of {words.day(saved.day)}" if saved.day else f"deal #{saved.game.number}"


def title(saved: SavedGame) -> str:
    if saved.practice:
        return f"Practice on deal #{saved.game.number}"
    return deal_title(saved.game.number, saved.grade, saved.day, on_its_day=saved.on_time)


def deal_title(number: int, grade: Grade | None, day: date | None, *, on_its_day: bool) -> str:
    if day:
        return f"{'Daily' if on_its_day else 'Past daily'}, {words.day(day)}"
    return f"{GRADE_NAMES[grade]} deal #{number}" if grade else f"Deal #{number}"


def summary(saved: SavedGame) -> str:
    suits, moves = words.tally(saved.game.suits, "suit"), words.tally(saved.game.moves, "move")
    return f"{title(saved)} · {suits} · {moves}"


def resume(saved: SavedGame) -> str:
    return f"Resume: {summary(saved)}"


def price(saved: SavedGame, *, paid: bool) -> tuple[str, str]:
    """As the Hint button shows it, and as it is spoken."""
    game = saved.game
    if paid and game.table in game.hinted:
        return "no charge", "Already paid for this table"
    if not paid:
        if game.unaided and not saved.practice:
            return "free, no 3rd ★", "Free, and forgoes the third star"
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
    given_up = f"Given up with {words.count(len(game.table.cleared), 'run')} finished"
    outcome = f"{stars} {figures}" if game.won else given_up
    return f"Spider Loft {which[0].lower()}{which[1:]}\n{outcome}"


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
