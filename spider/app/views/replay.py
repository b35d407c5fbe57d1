"""A replay: the table at one step, the chart of the whole line, and the review's marks."""

from spider import words
from spider.app import narration
from spider.app.session import Replay, Session
from spider.app.views.panel import progress
from spider.app.views.table import move_view, table_view
from spider.engine.cards import RUNS_TO_WIN
from spider.engine.layout import FACE_DOWN
from spider.engine.moves import DEAL
from spider.hint import phrases
from spider.hint.critic import Mistake
from spider.hint.effects import Effect
from spider.saves.fields import Json

MOST_MARKS = 4


def replay_view(session: Session) -> Json | None:
    if not (replay := session.replay):
        return None
    at, job = replay.at, session.job if replay.kind == "review" else None
    worst = sorted(replay.mistakes, key=lambda mistake: -mistake.loss)[:MOST_MARKS]
    marks = sorted([*map(_mistake_mark, worst), *_last_win_mark(replay)], key=lambda m: m["at"])
    better = next((mistake.better for mistake in worst if mistake.at == at), None)
    upcoming = replay.moves[at] if replay.kind == "show" and at < len(replay.moves) else None
    return {
        "kind": replay.kind,
        "title": f"{'Review' if replay.kind == 'review' else 'Show me'}, {_when(at)}",
        "at": at,
        "length": len(replay.moves),
        "table": table_view(replay.tables[at], playable=False),
        "move": move_view(better or upcoming),
        "caption": " ".join(mark["text"] for mark in marks if mark["at"] == at) or _caption(replay),
        "uncovered": [round(1 - table.hidden / FACE_DOWN, 3) for table in replay.tables],
        "runs": [len(table.cleared) / RUNS_TO_WIN for table in replay.tables],
        "marks": marks,
        "summary": "Looking for turning points…" if job else _summary(replay, worst),
        "progress": progress(job) if job else None,
    }


def _caption(replay: Replay) -> str:
    at = replay.at
    if replay.kind == "show":
        if at == len(replay.moves):
            return "That wins the game."
        if (move := replay.moves[at]) == DEAL:
            return "Next, deal a row."
        return f"Next, move {phrases.journey(Effect.of(replay.tables[at], move))}."
    if not at:
        return "The cards as they were dealt."
    return narration.played(replay.tables[at - 1], replay.moves[at - 1], replay.tables[at])


def _when(at: int) -> str:
    return f"after move {at}" if at else "at the start"


def _mistake_mark(mistake: Mistake) -> Json:
    label = f"Missed chance {_when(mistake.at)}"
    return {"kind": "mistake", "at": mistake.at, "label": label, "text": mistake.reason}


def _last_win_mark(replay: Replay) -> list[Json]:
    if not replay.last_win or (at := replay.last_win.at) is None:
        return []
    text = "This is the last table from which the solver, seeing every card, found a win."
    label = f"Last win found {_when(at)}"
    return [{"kind": "last-win", "at": at, "label": label, "text": text}]


def _summary(replay: Replay, mistakes: list[Mistake]) -> str:
    if replay.kind == "show":
        return "It knows the hidden cards. Watching earns nothing, and your game is as you left it."
    play = "No clearly better move was in sight."
    if mistakes:
        play = f"The cards in sight show {words.count(len(mistakes), 'missed chance')}."
    return f"{_fate(replay)} {play}".strip()


def _fate(replay: Replay) -> str:
    if not (last := replay.last_win):
        return ""
    if last.at is None:
        return "This deal cannot be won." if last.proved else "No win was found for this deal."
    if last.at == len(replay.moves):
        return "A win was still there when you gave up."
    since = f"after move {last.at}" if last.at else "once the first move was made"
    fate = f"No win {'existed' if last.proved else 'was found'} {since}."
    if any(mistake.at == last.at for mistake in replay.mistakes):
        return f"{fate} The next move was a mistake that could be seen."
    return (
        f"{fate} Nothing in sight spoke clearly against the next move, so it looks like bad luck."
    )
