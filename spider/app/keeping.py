"""Intents about what is kept: settings, backups, and saves that cannot be read."""

from base64 import b64decode

from spider import words
from spider.app.session import Session, button
from spider.engine.errors import IllegalError, MalformedError
from spider.loft import unlocks
from spider.saves.backup import read_backup, write_backup
from spider.saves.fields import Json
from spider.saves.settings import DEFAULTS, check_setting
from spider.saves.sitting import Sitting


def choose(session: Session, intent: Json) -> None:
    name, value = intent["name"], intent["value"]
    check_setting(name, value)
    for unlock in unlocks.UNLOCKS:
        if (unlock.kind, unlock.key) == (name, value) and not unlock.held(session.shelf.loft):
            raise IllegalError(f"{unlock.name} is still locked.")
    session.shelf.choose(**{name: value})


def export(session: Session, _: Json) -> None:
    name = f"spider-loft-{session.today.isoformat()}.json"
    session.events["file"] = {"name": name, "text": write_backup(session.shelf)}


def download_unreadable(session: Session, intent: Json) -> None:
    if bad := session.shelf.unreadable.get(intent["key"]):
        session.events["file"] = {
            "name": f"spider-loft-unreadable-{bad.name}.json",
            "text": bad.text,
        }


def import_backup(session: Session, intent: Json) -> None:
    shelf = session.shelf
    try:
        backup = read_backup(b64decode(intent["base64"]))
    except MalformedError as error:
        raise MalformedError(f"That file was not imported: {error}. Nothing changed.") from error
    # The loft first: it says which of the games that follow have been counted.
    shelf.keep_loft(shelf.loft.merge(backup.loft))
    # What the player has chosen on this device stands.
    unset = [name for name, value in shelf.settings.items() if value == DEFAULTS[name]]
    shelf.choose(**{name: backup.settings[name] for name in unset})
    session.imported = []
    for sitting in backup.sittings:
        mine = shelf.sittings.get(sitting.slot)
        if not mine or not mine.game.log:
            _adopt(session, sitting)
        elif sitting.in_progress and not _has_all_of(mine, sitting):
            session.imported.append(sitting)
    if not (session.current and session.current.in_progress):
        session.slot = shelf.settings["slot"]
        session.game_changed()
    session.events["notice"] = "Imported, with its settings. Your loft has the best of both."
    if session.imported:
        session.ask(
            f"Replace your game{'s' * (len(session.imported) > 1)}?",
            " ".join(_swap(shelf.sittings[theirs.slot], theirs) for theirs in session.imported),
            button("Replace", "replace-games"),
            cancel="Keep mine",
        )


def replace_games(session: Session, _: Json) -> None:
    while session.imported:
        _adopt(session, session.imported.pop())


def _has_all_of(mine: Sitting, theirs: Sitting) -> bool:
    """The same game, and no further on."""
    return mine.id == theirs.id and mine.game.log[: len(theirs.game.log)] == theirs.game.log


def _adopt(session: Session, sitting: Sitting) -> None:
    session.shelf.keep(sitting)
    if sitting.slot == session.slot:
        session.game_changed()


def _swap(mine: Sitting, theirs: Sitting) -> str:
    def name(sitting: Sitting) -> str:
        return f"deal #{sitting.game.number} ({words.tally(sitting.game.moves, 'move')})"

    return f"The file’s {name(theirs)} would take the place of your {name(mine)}."
