"""A replay: the table at one step of a line."""

from spider.app.activity import Replaying, Reviewing, allows
from spider.app.protocol import views
from spider.app.scenes import scene_of_copy
from spider.app.session import Session, button
from spider.app.views.review import review_view
from spider.app.views.table import move_view, prose, table_view
from spider.app.views.timeline import timeline_view
from spider.text import panel as text
from spider.text import solver as solver_text
from spider.text import table as table_text


def replay_view(session: Session) -> views.Replay | None:
    if isinstance(doing := session.activity, Reviewing):
        return review_view(session, doing)
    if not isinstance(doing, Replaying):
        return None
    if doing.kind == "timeline":
        return timeline_view(session.saved, doing)
    at, length, buttons = doing.at, len(doing.line), []
    if doing.kind == "win":
        title, note, end = solver_text.show_title(at), solver_text.WIN_NOTE, solver_text.WIN_END
        buttons.append(button(solver_text.GUIDE_ME, {"type": "guide-me"}))
    else:
        title, note, end = text.line_title(at, length), text.LINE_NOTE, text.LINE_END
        if allows(doing, "play-line"):
            buttons.append(button(text.PLAY_IT, {"type": "play-line"}))
    upcoming = doing.line[at] if at < length else None
    caption = table_text.upcoming(doing.tables[at], upcoming) if upcoming else end
    return {
        "kind": doing.kind,
        "scene": scene_of_copy(doing),
        "title": title,
        "at": at,
        "length": length,
        "plays": True,
        "table": table_view(doing.tables[at], playable=False),
        "move": move_view(upcoming),
        "tag": text.NEXT,
        "caption": prose(caption),
        "spoken": text.slider(at, caption),
        "note": note,
        "buttons": buttons,
        "ticks": [],
        "progress": None,
        "review": None,
    }
