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
    """The press may change the screen, so only the last of such presses waits."""
    DEAL = auto()
    """It is a request that lays out cards, and so takes the place of a link in the address."""
    ACTION = auto()
    """It changes the table. The first such press waits, until it is played or taken back."""
    APART = auto()
    """It waits by itself, whatever else is pressed."""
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
    """On a board the intent is dropped unless even the table is the one that the player saw."""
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
