"""The interface between the app and a feature. `docs/architecture.md` shows how to add one."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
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


class Handler(NamedTuple):
    act: Callable[[Session, Any], None]
    scope: Scope = Scope.ANYWHERE
    repeats: bool = False
    """A held key or a running replay sends the intent, so one that is dropped needs no apology."""
    moves_cards: bool = False
    """On a board the intent is dropped unless even the table is the one that the player saw."""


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
