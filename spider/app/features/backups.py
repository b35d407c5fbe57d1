"""Exporting everything to a file, and importing such a file."""

from base64 import b64decode
from dataclasses import dataclass, field

from spider.app.drawing import button
from spider.app.feature import Early, Feature, Handler
from spider.app.protocol import intents
from spider.app.questions import ask, ask_to_discard, is_sure, offer
from spider.app.session import DeclinedError, Session
from spider.engine.errors import MalformedError
from spider.loft.carried import Carried
from spider.saves.backup import read_backup, write_backup
from spider.saves.game import SavedGame
from spider.saves.importing import Added, import_backup
from spider.text import board as board_text
from spider.text import questions, refusals
from spider.text import saves as text


@dataclass
class _State:
    """What the last import has asked the player about."""

    offered: dict[str, SavedGame] = field(default_factory=dict)
    """The games that wait for leave to take these slots."""
    readings: list[list[Carried]] = field(default_factory=list)
    """For each set of totals that may be counted here already, the ways to count it."""


def export(session: Session, _: intents.Export) -> None:
    name = f"spider-loft-{session.local_day.isoformat()}.json"
    session.events["file"] = {"name": name, "text": write_backup(session.profile)}


def import_file(session: Session, intent: intents.Import) -> None:
    try:
        backup = read_backup(b64decode(intent["base64"]))
    except MalformedError as error:
        raise DeclinedError(refusals.bad_file(error)) from error
    profile, shown = session.profile, session.current
    continued = next((each.slot for each in session.unfinished if each.in_progress), None)
    result = import_backup(profile, backup)
    # Continue opens what it opened before, if there was a game to go on with.
    slot = continued or profile.settings["slot"]
    profile.choose(slot=slot)
    if profile.games.get(slot) is not shown:
        session.turn_to(slot)
    session.events["notice"] = text.imported(result)
    session.state(_State).offered = {theirs.slot: theirs for theirs in result.offered}
    for slot, theirs in session.state(_State).offered.items():
        mine = profile.games[slot]
        # The same daily, as it was played elsewhere, can save the same streak.
        asking = ask if theirs.on_time and theirs.daily == mine.daily else ask_to_discard
        asking(session, questions.replace(mine, theirs), mine, {"type": "replace", "slot": slot})
    if (link := backup.set_up.link) not in ("", profile.set_up.link):
        wording = board_text.replace_set_up()
        offer(session, wording, button(wording.yes, {"type": "keep-set-up", "link": link}))
    session.state(_State).readings = [doubt.readings for doubt in result.doubts]
    for at, doubt in enumerate(result.doubts):
        wording, labels = text.doubt(doubt)
        answers = (
            button(label, {"type": "carry", "loft": at, "reading": reading})
            for reading, label in enumerate(labels)
        )
        offer(session, wording, *answers)


def carry(session: Session, intent: intents.Carry) -> None:
    if intent["loft"] >= len(session.state(_State).readings):
        raise DeclinedError(refusals.IMPORT_AGAIN())
    profile = session.profile
    before = profile.loft_with_unfinished()
    profile.carry([session.state(_State).readings[intent["loft"]][intent["reading"]]])
    session.events["notice"] = text.added(Added.between(before, profile.loft_with_unfinished()))


def replace(session: Session, intent: intents.Replace) -> None:
    slot = intent["slot"]
    if not (
        is_sure(intent, session.profile.games.get(slot)) and slot in session.state(_State).offered
    ):
        raise DeclinedError(refusals.QUESTION_LAPSED())
    session.profile.keep(session.state(_State).offered.pop(slot))
    if slot == session.slot:
        session.turn_to(slot)


FEATURE = Feature(
    intents={
        "export": Handler(export, early=Early.APART),
        "import": Handler(import_file, early=Early.APART),
        "replace": Handler(replace),
        "carry": Handler(carry),
    }
)
