"""The interface between the app and a feature. `docs/architecture.md` shows how to add one."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from spider.app.jobs import Wanted
from spider.app.protocol.views import View
from spider.app.session import Event, Session


class Scope(Enum):
    """What an intent acts on, and so when the app lets it through."""

    ANYWHERE = auto()
    SCENE = auto()
    """The intent acts on whatever the table shows, and is dropped if that has changed."""
    GAME = auto()
    """As with `SCENE`, and the game's own table must be on the screen."""


class Early(StrEnum):
    """What the page does with a press while Python is still arriving. The build tells it."""

    REQUEST = auto()
    """The press may change the screen. It waits for Python, and replaces any earlier request."""
    DEAL = auto()
    """The press is a `REQUEST` that lays out cards, so it overrides a link in the address."""
    ACTION = auto()
    """The press changes the table. It waits until Python plays it or Undo takes it back, and other
    actions are ignored meanwhile."""
    APART = auto()
    """The press waits for Python, and only a later press of the same control replaces it."""
    SHOWN = auto()
    """As with `APART`, and the page can show what it does without Python."""


ROUTINE = ("work", "tick", "sync")
"""The page sends these by itself: to go on with a job, to bring the time played, and for a view."""


class Handler(NamedTuple):
    act: Callable[[Session, Any], None]
    scope: Scope = Scope.ANYWHERE
    repeats: bool = False
    """A held key or a running replay sends the intent, so one that is dropped needs no apology."""
    moves_cards: bool = False
    """The intent moves cards, so it is dropped if the board has stepped to another table since the
    player pressed. Other intents need only the same board to be open."""
    early: Early = Early.REQUEST


class Feature(NamedTuple):
    """A feature fills in the parts that it needs. It keeps its state with `Session.state`."""

    intents: Mapping[str, Handler] = {}
    """The handler for each type of intent that the feature owns."""
    jobs: Callable[[Session], Iterable[Wanted]] = lambda _: ()
    """The background work that the feature wants done now. It is asked on every request."""
    draw: Callable[[Session, View], None] = lambda *_: None
    """Fill in the feature's parts of the view, or add to those of the features before it. This
    changes nothing else, and starts no job."""
    hear: Callable[[Session, Event], None] = lambda *_: None
