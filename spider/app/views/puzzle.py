"""A puzzle: its table, and the panel that sets its goal and judges a try."""

from spider.app.activity import Drilling, Learning, Puzzling, Retrying
from spider.app.protocol import views
from spider.app.scenes import scene_of_copy
from spider.app.session import Session, button
from spider.app.views.plain_panel import panel
from spider.app.views.table import table_view
from spider.coach.lessons import PUZZLES
from spider.coach.tries import Solved
from spider.search.gains import Gains
from spider.text import coach as text
from spider.text import lessons
from spider.text.words import paragraph

_SHOW_ME = button(text.SHOW_ME, {"type": "hint"})


def puzzle_view(session: Session) -> views.Puzzle | None:
    if not isinstance(doing := session.activity, Puzzling):
        return None
    source = doing.source
    if isinstance(source, Learning):
        title = text.lesson_title(source.lesson, source.number)
    else:
        title = text.RETRY if isinstance(source, Retrying) else text.DRILL
    return {
        "scene": scene_of_copy(doing),
        "title": title,
        "table": table_view(doing.table, playable=not doing.outcome),
        "open": not doing.outcome,
        "canUndo": bool(doing.tables or doing.outcome),
    }


def puzzle_panel(session: Session, doing: Puzzling) -> views.Panel:
    source, goal = doing.source, doing.puzzle.goal
    if not doing.outcome:
        if isinstance(source, Learning):
            said = lessons.teaching(source.lesson, source.number)
        elif doing.tables:
            said = text.so_far(Gains.between(doing.puzzle.table, doing.table))
        else:
            said = text.retry(source.cost if isinstance(source, Retrying) else None)
        return panel("puzzle", text.goal(goal), said, [_SHOW_ME])
    said = text.outcome(doing.outcome, goal)
    if not isinstance(doing.outcome, Solved):
        return panel(
            "wrong", text.WRONG, said, [button(text.AGAIN, {"type": "start-again"}), _SHOW_ME]
        )

    title, onward = text.RIGHT, button(text.DONE, {"type": "close"})
    if isinstance(source, Retrying):
        onward = button(text.TO_REVIEW, {"type": "close"})
    elif isinstance(source, Drilling):
        schooling, today = session.profile.schooling, session.local_day
        if drill := schooling.drills.get(source.table):
            said = paragraph(
                [said, text.comes_back(None if drill.learned else drill.due - today.toordinal())]
            )
        onward = button(text.NEXT, {"type": "drill"}) if schooling.due(today) else onward
    elif source.number + 1 < PUZZLES:
        onward = button(
            text.NEXT, {"type": "lesson", "lesson": source.lesson, "index": source.number + 1}
        )
    else:
        title = text.LESSON_DONE
    return panel("right", title, said, [onward])
