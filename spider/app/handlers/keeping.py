"""Intents about what is kept: settings, backups, and saves that cannot be read."""

from base64 import b64decode

from spider.app.activity import Playing
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Session, button
from spider.engine.errors import MalformedError
from spider.loft import unlocks
from spider.saves.backup import read_backup, write_backup
from spider.saves.importing import Added, import_backup
from spider.text import questions, refusals
from spider.text import saves as text


def choose(session: Session, intent: intents.Choose) -> None:
    name, value = intent["name"], intent["value"]
    for unlock in unlocks.UNLOCKS:
        if (unlock.kind, unlock.key) == (name, value) and not unlock.held(
            session.profile.history.loft
        ):
            raise DeclinedError(refusals.STILL_LOCKED)
    session.profile.choose(**{name: value})
    if name == "four_colours":
        session.profile.choose(colours_offered=True)
    if name == "expert":
        session.activity = Playing()


def turn_month(session: Session, intent: intents.Month) -> None:
    session.month = intent["month"]


def export(session: Session, _: intents.Export) -> None:
    name = f"spider-loft-{session.local_day.isoformat()}.json"
    session.events["file"] = {"name": name, "text": write_backup(session.profile)}


def download_unreadable(session: Session, intent: intents.OnUnreadable) -> None:
    if bad := session.storage.unreadable.get(intent["key"]):
        session.events["file"] = {"name": "spider-loft-unreadable.json", "text": bad.text}


def put_away(session: Session, intent: intents.OnUnreadable) -> None:
    session.storage.put_away(intent["key"])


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
    session.offered = {theirs.slot: theirs for theirs in result.offered}
    for slot, theirs in session.offered.items():
        mine = profile.games[slot]
        session.ask(questions.replace(mine, theirs), mine, {"type": "replace", "slot": slot})
    session.readings = [doubt.readings for doubt in result.doubts]
    for at, doubt in enumerate(result.doubts):
        wording, labels = text.doubt(doubt)
        answers = (
            button(label, {"type": "carry", "loft": at, "reading": reading})
            for reading, label in enumerate(labels)
        )
        session.offer(wording, *answers)


def carry(session: Session, intent: intents.Carry) -> None:
    if intent["loft"] >= len(session.readings):
        raise DeclinedError(refusals.IMPORT_AGAIN)
    profile = session.profile
    before = profile.loft_with_unfinished()
    profile.carry([session.readings[intent["loft"]][intent["reading"]]])
    session.events["notice"] = text.added(Added.between(before, profile.loft_with_unfinished()))


def replace(session: Session, intent: intents.Replace) -> None:
    slot = intent["slot"]
    if not (session.is_sure(intent, session.profile.games.get(slot)) and slot in session.offered):
        raise DeclinedError(refusals.QUESTION_LAPSED)
    session.profile.keep(session.offered.pop(slot))
    if slot == session.slot:
        session.turn_to(slot)
