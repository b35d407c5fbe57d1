"""Names for what the table shows.

Every request says which scene the player was looking at. An action whose scene has gone is dropped,
so that a press which is doubled, queued or outrun never lands on something else.

A name depends only on what is shown. It is the same in a new worker, in the stored view that is
painted before Python starts, and in a deal that the build laid out.
"""

from spider.app.session import Session
from spider.engine.table import Table
from spider.saves.game import SavedGame


def scene_of_game(saved: SavedGame) -> str:
    game = saved.game
    return f"{saved.slot} #{game.number} {'over' if game.over else 'open'} {game.table}"


def on_a_board(board: str, table: Table) -> str:
    return f"{board}@{table}"


def is_still(seen: str, session: Session, *, to_the_card: bool) -> bool:
    """Whether a scene is the one on the screen. Steps along a board may be on their way, so for
    most actions it is enough that the board is the same."""
    now = scene(session)
    return seen == now if to_the_card else seen.partition("@")[0] == now.partition("@")[0]


def scene(session: Session) -> str:
    return session.activity.scene or (scene_of_game(session.saved) if session.current else "")
