"""The position that the player has set up, as it is saved: its link, and any draft of the next."""

from typing import NamedTuple

from spider.engine.draft import read_draft
from spider.engine.errors import MalformedError
from spider.engine.links import read_board_link
from spider.engine.setup import SetUp
from spider.saves.fields import LARGEST, VERSION, Damage, Json, field, whole


class KeptSetUp(NamedTuple):
    revision: int = 0
    """This comes first, so that of two copies the later is the greater."""
    link: str = ""
    draft: str = ""

    @property
    def set_up(self) -> SetUp | None:
        linked = read_board_link(self.link)
        return linked if isinstance(linked, SetUp) else None


def write_set_up(kept: KeptSetUp) -> Json:
    return {"version": VERSION, "set_up": kept._asdict()}


def read_set_up(data: Json) -> KeptSetUp:
    parts = field(data, "set_up", dict)
    revision = min(whole(parts, "revision"), LARGEST // 2)
    kept = KeptSetUp(revision, field(parts, "link", str), field(parts, "draft", str))
    if kept.link and not kept.set_up:
        raise MalformedError(Damage.FIELD, name="link")
    if kept.draft:
        read_draft(kept.draft)
    return kept
