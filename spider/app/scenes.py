"""Names for what the table shows.

Every request says which scene the player was looking at. An action whose scene has gone is dropped,
so that a press which is doubled, queued or outrun never lands on something else.

A name depends only on what is shown. It is the same in a new worker, in the stored view that is
painted before Python starts, and in a deal that the build laid out.
"""

from spider.app.session import Session
from spider.saves.game import SavedGame


def scene_of_game(saved: SavedGame) -> str:
    game = saved.game
    return f"{saved.slot} #{game.number} {'over' if game.over else 'open'} {game.table}"


def scene(session: Session) -> str:
    return session.activity.scene or (scene_of_game(session.saved) if session.current else "")
