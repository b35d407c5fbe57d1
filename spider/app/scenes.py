"""Names for what the table shows.

Every request says which scene the player was looking at. An action whose scene has gone is dropped,
so that a press which is doubled, queued or outrun never lands on something else.

A name depends only on what is shown. It is the same in a new worker, in the stored view that is
painted before Python starts, and in a deal that the build laid out.
"""

from spider.app.activity import Activity, Puzzling, Replaying, Reviewing
from spider.saves.game import SavedGame


def scene_of_game(saved: SavedGame) -> str:
    game = saved.game
    return f"{saved.slot} #{game.number} {'over' if game.over else 'open'} {game.table}"


def scene_of_copy(doing: Puzzling | Replaying | Reviewing) -> str:
    """Stepping through a replay or a review stays in one scene."""
    if isinstance(doing, Puzzling):
        return f"puzzle {'over' if doing.outcome else 'open'} {doing.table}"
    if isinstance(doing, Replaying):
        return f"{doing.kind} {doing.tables[-1]}"
    return f"review {doing.saved.id}"


def scene(doing: Activity, saved: SavedGame | None) -> str:
    if isinstance(doing, Puzzling | Replaying | Reviewing):
        return scene_of_copy(doing)
    return scene_of_game(saved) if saved else ""
