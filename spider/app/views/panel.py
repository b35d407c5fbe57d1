"""The panel beside the table: a search's progress, a hint, a verdict or a pointer."""

from spider.app.activity import Answering, Guiding, Hinting, Playing, Puzzling, Searching
from spider.app.handlers.practising import watched
from spider.app.prompts import prompt
from spider.app.protocol import views
from spider.app.session import Session, button
from spider.app.views.plain_panel import panel
from spider.app.views.puzzle import puzzle_panel
from spider.app.views.table import move_view, prose
from spider.app.views.timeline import go_back_button
from spider.coach.lessons import RULES
from spider.solver.answers import NoWinExists, WayBack, WinExists
from spider.solver.findings import FULL_LOOK
from spider.text import coach as coach_text
from spider.text import hint as hint_text
from spider.text import panel as text
from spider.text import solver as solver_text
from spider.text import table as table_text
from spider.text import words

_GIVE_UP = button(text.GIVE_UP_AND_REVIEW, {"type": "give-up", "review": True})
_GUIDE_ME = button(solver_text.GUIDE_ME, {"type": "guide-me"})
_CANCEL = button(text.CANCEL, {"type": "close"})
_FOUR_COLOURS = button(text.USE_THEM, {"type": "choose", "name": "four_colours", "value": True})
_WAYS_OUT = (
    button(text.UNDO, {"type": "undo"}),
    button(text.RESTART, {"type": "restart"}),
    _GIVE_UP,
    button(text.NEW_DEAL, {"type": "new"}),
)


def panel_view(session: Session) -> views.Panel | None:
    match doing := session.activity:
        case Playing(quiet=False):
            return _unprompted(session)
        case Searching():
            return _searching(session, doing)
        case Hinting():
            return _hint(session, doing)
        case Answering():
            return _answer(session, doing)
        case Puzzling():
            return puzzle_panel(session, doing)
        case Guiding(line):
            said = table_text.upcoming(session.game.table, line[0])
            guide = panel("solver", solver_text.guide_title(len(line)), said)
            return {**guide, "move": move_view(line[0]), "tag": text.NEXT}
    return None


def _unprompted(session: Session) -> views.Panel | None:
    if not session.current or session.game.over:
        return None
    if (seen_now := watched(session)) and seen_now.mistake:
        undo = button(coach_text.UNDO, {"type": "undo"})
        return panel("wrong", *coach_text.warning(seen_now.mistake), [undo])
    match prompt(session):
        case "stuck":
            return panel("stuck", *text.STUCK, _WAYS_OUT)
        case "circles":
            return panel("stuck", *text.CIRCLES, _WAYS_OUT)
        case "colours":
            return panel("pointer", *text.COLOURS, [_FOUR_COLOURS])
        case "pointer":
            return _pointer(session)
    return None


def _pointer(session: Session) -> views.Panel:
    seen = session.profile.settings["pointers_seen"]
    got_it = button(text.GOT_IT, {"type": "choose", "name": "pointers_seen", "value": seen + 1})
    learn = button(coach_text.LEARN, {"type": "lesson", "lesson": RULES})
    is_new = not (seen or session.profile.schooling.lessons)
    return panel("pointer", *text.POINTERS[seen], [got_it, learn] if is_new else [got_it])


def _searching(session: Session, doing: Searching) -> views.Panel | None:
    if doing.needs_network and not session.has_network:
        return panel("searching", *text.HINT_LOADING, [_CANCEL])
    if doing.by != "solver":
        return None
    tables = doing.job.tables
    # It cannot know how long it will take, so the bar slows down instead of filling.
    shown = panel("searching", solver_text.LOOKING, solver_text.searched(tables), [_CANCEL])
    return {**shown, "progress": round(tables / (tables + FULL_LOOK), 2)}


def _hint(session: Session, doing: Hinting) -> views.Panel:
    advice, tag = doing.advice, hint_text.tag(doing.advice)
    move = move_view(next(iter(advice.line), None))
    if doing.rival is not None:
        return {**_why(doing, doing.rival), "tag": tag, "move": move}
    said, buttons = hint_text.said(advice.reason), [button(text.WHY, {"type": "hint"})]
    if not advice.line:
        buttons = [*_WAYS_OUT, button(text.ASK_SOLVER, {"type": "solver"})]
    elif _is_proved_to_lose(session, doing):
        said, buttons = words.paragraph([solver_text.PROVED_TO_LOSE, said]), [*buttons, _GUIDE_ME]
    elif (moves := len(advice.step.card_moves)) > 1:
        buttons.append(button(text.WATCH, {"type": "watch-line"}))
        buttons.append(button(text.play_line(moves), {"type": "play-line"}))
    return {**panel("hint", tag, said, buttons), "move": move}


def _is_proved_to_lose(session: Session, doing: Hinting) -> bool:
    game, lost = session.game, session.saved.lost_tables
    return bool(lost) and not lost.isdisjoint(
        map(str, game.layout.play_all(game.table, doing.advice.line))
    )


def _why(doing: Hinting, compared: int) -> views.Panel:
    advice = doing.advice
    title = hint_text.principle(advice) or text.WHY_TITLE
    shown = panel(
        "hint",
        title,
        hint_text.second_press(advice, compared),
        [button(text.BACK, {"type": "hint"})],
    )
    if not advice.rivals:
        return shown
    chance = words.chance(advice.step.plan.chance)
    options: list[views.Option] = [
        {"label": prose(text.THIS_MOVE), "chance": chance, "compared": False, "intent": None}
    ]
    for at, rival in enumerate(advice.rivals):
        journey = advice.step.table.journey(rival.candidate.first_move)
        options.append(
            {
                "label": prose(hint_text.rival_label(journey)),
                "chance": text.rival_chance(advice.step.plan.chance, rival),
                "compared": at == compared,
                "intent": {"type": "compare", "rival": at},
            }
        )
    return {
        **shown,
        "options": options,
        "rival": move_view(advice.rivals[compared].candidate.first_move),
    }


def _answer(session: Session, doing: Answering) -> views.Panel:
    answer = doing.answer
    can_go_back = session.game.line and not getattr(answer, "from_the_deal", False)
    back = [button(solver_text.TAKE_ME_BACK, {"type": "take-back"})] if can_go_back else []
    if isinstance(answer, WinExists):
        buttons = [button(solver_text.SHOW_ME, {"type": "show-me"}), _GUIDE_ME]
    elif isinstance(answer, WayBack):
        buttons = [go_back_button(session.saved, solver_text.go_back(answer.undos), answer.at)]
    elif isinstance(answer, NoWinExists):
        buttons = [*back, _GIVE_UP]
    else:
        buttons = [button(solver_text.LOOK_LONGER, {"type": doing.asked, "longer": True}), *back]
    return panel("solver", *solver_text.answer(answer), buttons)
