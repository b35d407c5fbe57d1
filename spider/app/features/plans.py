"""The best three plans at a table of the board, with their win chances."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spider.app.drawing import Told, prose
from spider.app.jobs import Job, State
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.engine.moves import DEAL, Move
from spider.engine.tree import Node, Tree
from spider.hint.advice import Advice, advising
from spider.search.slices import Search
from spider.text import board as text
from spider.text import hint as hint_text
from spider.text import panel as panel_text
from spider.text import refusals, words

PLANS = 3


class Shown(NamedTuple):
    view: views.Plans
    said: str
    move: Move | None = None
    rival: Move | None = None

    def over(self, told: Told) -> Told:
        """Take the place of a caption and its arrows, so that no move is given two chances."""
        return Told(told.title, self.said, told.buttons, text.BEST(), self.move, self.rival)


class Planner:
    """This keeps the plans of one board. While the player follows the best, it keeps to that one:
    a fresh search at every step may find another that is as good, and so never finish either."""

    def __init__(self, session: Session, tree: Tree) -> None:
        self._session, self._tree = session, tree
        self._found: dict[int, Advice] = {}
        self._afresh: set[int] = set()

    def weigh_afresh(self, node: Node) -> None:
        self._afresh.add(node.id)
        self._found.pop(node.id, None)

    def jobs(self, node: Node) -> Iterator[Job[None]]:
        def searching() -> Search[None]:
            earlier = [each.table for each in self._tree.path_to(node)[:-1]]
            before = None if node.parent is None else self._found.get(node.parent)
            plan = before.step.plan if before and node.id not in self._afresh else None
            advice = yield from advising(node.table, earlier, plan, expert=True)
            self._found[node.id] = replace(advice, most_rivals=PLANS - 1)

        if node.id not in self._found:
            make = partial(Job, searching, needs_weights=True)
            yield self._session.jobs.get(Planner, self._subject(node), make)

    def shown(self, node: Node) -> Shown:
        if advice := self._found.get(node.id):
            return _shown(advice)
        job, said = self._session.jobs.find(Planner, self._subject(node)), ""
        if job and job.error:
            said = refusals.failure(job.error)
        elif job and self._session.jobs.state(job) is State.WAITING:
            said = panel_text.HINT_LOADING.title()
        return Shown(views.Plans(options=[], why=[]), said)

    def _subject(self, node: Node) -> tuple[object, ...]:
        return self, node.id, node.id in self._afresh


def _shown(advice: Advice) -> Shown:
    said, lacks_cards = hint_text.said(advice.reason), advice.step.table.lacks_cards
    if not advice.line:
        return Shown(views.Plans(options=[], why=[]), said)
    moves = [advice.line[0], *(rival.candidate.first_move for rival in advice.rivals)]
    best = advice.step.plan.chance
    chances = [words.percent(best), *(panel_text.rival_chance(best, r) for r in advice.rivals)]
    labels, compared = hint_text.move_labels(advice), 1 + advice.telling_rival
    options = [
        views.Option(
            label=prose(labels[at]),
            chance="" if lacks_cards else chances[at],
            compared=at == compared,
            intent=_of(move),
        )
        for at, move in enumerate(moves)
    ]
    why = hint_text.said(advice.idea(advice.telling_rival).facts) if advice.rivals else ""
    if advice.step.at:
        others = prose(text.OTHER_PLANS())
        options.append(
            views.Option(label=others, chance="", compared=False, intent={"type": "other-plans"})
        )
        why = hint_text.tag(advice)
    view = views.Plans(options=options, why=prose(text.LACKS_CARDS() if lacks_cards else why))
    return Shown(view, said, moves[0], moves[compared] if advice.rivals else None)


def _of(move: Move) -> intents.Intent:
    if move == DEAL:
        return {"type": "deal"}
    return {"type": "move", "source": move.source, "target": move.target, "cards": move.cards}
