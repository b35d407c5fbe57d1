"""What the app answers."""

from typing import Literal, NotRequired, TypedDict

from spider.app.protocol import intents
from spider.app.protocol.views import Beside, Button, Playable, Prose, Table, Tried, View

Sound = Literal["move", "flip", "deal", "undo", "run", "win"]


class Question(TypedDict):
    title: str
    text: str
    choices: list[Button]
    cancel: str
    tried: NotRequired[list[Tried]]
    """Today's five ends on its score."""


class File(TypedDict):
    name: str
    text: str


class Events(TypedDict, total=False):
    """What a reply tells the page once, as opposed to the view, which stands."""

    screen: Literal["table", "coach", "statistics", "menu"]
    dealt: bool
    showResult: bool
    beganSearch: bool
    """If the search is lost with its worker, the page makes this press again."""
    steps: list[Table]
    """The tables that one press passed through on the way to the view's."""
    say: str
    sound: Sound
    notice: str
    refusal: Prose
    numberError: str
    gaps: list[int]
    ask: list[Question]
    file: File


class Reply(Events):
    writes: dict[str, str]
    view: View | Beside | None
    """The view is None if nothing that shows has changed."""
    working: bool
    """There is a search to go on with, whenever the player has asked for nothing else."""
    searching: str | None
    """What the player has asked for and is still waiting for: such as "hint" or "five"."""
    needsWeights: bool
    """Something that the player is waiting for cannot start until the network's weights arrive."""


class Opening(TypedDict):
    """An answer that the build has made beforehand, with what it answers."""

    intent: intents.Opening
    view: Playable
