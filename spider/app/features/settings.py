"""The player's settings."""

from spider.app.activity import Playing
from spider.app.feature import Early, Feature, Handler
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.loft import unlocks
from spider.saves.settings import DEFAULTS
from spider.text import refusals


def choose(session: Session, intent: intents.Choose) -> None:
    name, value = intent["name"], intent["value"]
    for unlock in unlocks.UNLOCKS:
        if (unlock.kind, unlock.key) == (name, value) and not unlock.held(
            session.profile.history.loft
        ):
            raise DeclinedError(refusals.STILL_LOCKED())
    session.profile.choose(**{name: value, **intent.get("also", {})})
    if name == "four_colours":
        session.profile.choose(colours_offered=True)
    if name == "expert":
        session.enter(Playing())


def draw(session: Session, view: views.View) -> None:
    # A back or table that the loft does not hold, as after a damaged save, is not shown.
    held = {unlock.key for unlock in unlocks.held(session.profile.history.loft)}
    settings = session.profile.settings.copy()
    for kind in ("back", "table"):
        if settings[kind] not in held:
            settings[kind] = DEFAULTS[kind]
    view["settings"] = settings


FEATURE = Feature(intents={"choose": Handler(choose, early=Early.SHOWN)}, draw=draw)
