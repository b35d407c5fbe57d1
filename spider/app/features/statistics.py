"""Statistics: results, accuracy, what each habit costs, and the history."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from spider.app.drawing import button
from spider.app.feature import Early, Feature, Handler
from spider.app.features.coach import positions, ways_to_learn
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.accuracy import ordinary_accuracy
from spider.coach.habits import HABITS
from spider.coach.progress import RECENT, Progress, progress
from spider.coach.results import Challenge, next_challenge
from spider.loft.history import latest_first
from spider.loft.record import Record
from spider.text import habits as habit_text
from spider.text import statistics as text
from spider.text.principles import NAMES

FEWEST_FOR_A_MARGIN = 3
"""After fewer games the margin of the accuracy is too wide to tell a player anything."""


@dataclass
class _State:
    asked: intents.Statistics | None = None
    """What the screen is to show, while it is open."""
    order: Memo[list[str]] = field(default_factory=Memo)


def open_or_close(session: Session, intent: intents.Statistics) -> None:
    state = session.state(_State)
    state.asked, state.order = intent if intent["suits"] else None, Memo()


def recent_games(session: Session) -> list[Record]:
    """List the games that the screen's figures come from, while it is open."""
    return _games(session)[:RECENT]


def _games(session: Session) -> list[Record]:
    state, history = session.state(_State), session.profile.history
    if not state.asked:
        return []
    suits, unfinished = state.asked["suits"], {saved.id for saved in session.unfinished}
    # Sorting a long history is too slow for every slice of a job, so the order is kept.
    ids = state.order.get(
        (suits, len(history.records), unfinished),
        lambda: [r.id for r in latest_first(history.records.values()) if r.suits == suits],
    )
    return [history.records[each] for each in ids if each not in unfinished]


def draw(session: Session, view: views.View) -> None:
    # This reads the whole history, so it is done only while the screen is open.
    if not (asked := session.state(_State).asked):
        return
    profile, suits, ended = session.profile, asked["suits"] or 1, _games(session)
    loft, found = profile.loft_with_unfinished(), progress(ended)
    going_on = list(_in_progress(session, suits))
    games = [*going_on, *map(_game, ended[: asked["games"]])]
    listed = len(going_on) + len(ended)
    totals = loft.statistics[suits]
    figures = text.figures(totals, ended)
    # A game that may yet be won must not lower the percentage.
    decided = totals._replace(played=totals.played - len(going_on))
    view["statistics"] = {
        "share": text.share(decided),
        "won": text.won(decided),
        "accuracy": _accuracy(found, suits),
        "trend": text.trend(found),
        "habits": list(_habits(session, found, suits)),
        "advice": list(_advice(session, suits, next_challenge(ended, loft))),
        "figures": [{"label": label, "value": value} for label, value in figures.items()],
        "unlisted": text.unlisted(totals.played - listed),
        "games": games,
        "more": listed > len(games),
    }


def _accuracy(found: Progress, suits: int) -> views.Accuracy | None:
    if not (now := found.accuracy):
        return None
    course = [round(each.figure) for game in found.games if (each := game.losses.accuracy)]
    return {
        "figure": round(now.figure),
        "margin": text.margin(now) if len(course) >= FEWEST_FOR_A_MARGIN else "",
        "course": course,
        "courseLabel": text.course(course),
        "ordinary": ordinary_accuracy(suits),
    }


def _habits(session: Session, found: Progress, suits: int) -> Iterator[views.Habit]:
    """List the focus, and then each other habit that has cost something, the costliest first."""
    focus = session.focus
    for habit in sorted(HABITS, key=lambda each: (each is not focus, -found.cost(each))):
        buttons = ways_to_learn(session, suits, habit)
        if habit is not focus:
            buttons.append(button(habit_text.CHOOSE(), {"type": "focus", "habit": habit.value}))
        if habit is focus or found.cost(habit):
            yield {
                "name": habit_text.focus(habit) if habit is focus else NAMES[habit](),
                "check": habit_text.CHECKS[habit](),
                "cost": habit_text.cost(found, habit) if found.games else "",
                "buttons": buttons,
            }


def _advice(session: Session, suits: int, challenge: Challenge | None) -> Iterator[views.Button]:
    if challenge:
        harder = intents.NewDeal(type="new", suits=challenge.suits, grade=challenge.grade)
        yield button(text.next_challenge(challenge), harder)
    yield from positions(session, suits, "", habit_text.deep_positions)


def _in_progress(session: Session, suits: int) -> Iterator[views.PastGame]:
    """A game counts as played from its first move, so it is listed from then too."""
    stored = session.profile.history.records
    for saved in session.unfinished:
        for record in saved.records or filter(None, [stored.get(saved.id)]):
            if record.suits == suits:
                yield {**_game(record), "outcome": text.IN_PROGRESS(), "review": None}


def _game(record: Record) -> views.PastGame:
    return {
        "name": text.game_name(record),
        "outcome": text.game_outcome(record),
        "details": text.game_details(record),
        "review": {"type": "review", "id": record.id} if record.log and record.moves else None,
    }


FEATURE = Feature(intents={"statistics": Handler(open_or_close, early=Early.SHOWN)}, draw=draw)
