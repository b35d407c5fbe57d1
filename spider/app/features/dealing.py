"""Beginning and ending games: new deals, dailies, links, restarts and giving up."""

from spider.app.buttons import give_up_and_review
from spider.app.drawing import button
from spider.app.feature import Early, Feature, Handler, Scope
from spider.app.features.links import open_linked
from spider.app.features.review import open_review
from spider.app.protocol import intents, views
from spider.app.questions import agreed, ask_to_discard, is_sure, offer
from spider.app.session import DeclinedError, Session
from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL, read_link, read_number
from spider.engine.errors import MalformedError
from spider.engine.game import Game
from spider.engine.links import read_board_link
from spider.loft.daily import daily_number
from spider.loft.grades import Grade, as_grade, draw, grade_of, graded_deals
from spider.loft.record import WON, Record
from spider.saves.game import SavedGame, daily_slot
from spider.saves.profile import replay
from spider.text import panel as panel_text
from spider.text import questions, refusals
from spider.text import table as table_text


def new_deal(session: Session, intent: intents.NewDeal) -> None:
    suits = intent.get("suits") or (session.current and session.game.suits) or 1
    if _asks_about_the_daily(session, intent):
        return
    if "grade" in intent:
        session.profile.choose(grade=intent["grade"])
    # The menu names a suit count. From the table, it is another game like this one.
    practice = "suits" not in intent and bool(session.current and session.saved.practice)
    settings, records = session.profile.settings, session.profile.history.records.values()
    # The menu's grade goes with the menu's suit count.
    by_menu = "suits" in intent or suits == settings["suits"] or not session.current
    grade = as_grade(settings["grade"]) if by_menu else session.saved.grade
    if practice or not grade:
        deal_at_random(session, intent, suits, practice=practice)
        return
    played = {each.number for each in records if each.suits == suits}
    played |= {each.game.number for each in session.profile.games.values()}
    drawn = settings["drawn"] or session.entropy(len(graded_deals(suits, grade)))
    number, drawn = draw(suits, grade, drawn, played)
    _begin_drawn(session, intent, Game(suits, number), grade, drawn)


def _asks_about_the_daily(session: Session, intent: intents.NewDeal) -> bool:
    """A new deal discards no daily, but New at its table may be meant to start it again."""
    saved = session.current
    is_asked = {"suits", "aside", "sure"}.isdisjoint(intent)
    if not (is_asked and saved and saved.day and saved.in_progress):
        return False
    wording = questions.put_aside()
    dealing = button(wording.yes, {"type": "new", "aside": True})
    offer(session, wording, dealing, _start_again(saved))
    return True


def _start_again(saved: SavedGame) -> views.Button:
    again = button(questions.RESTART_THIS(), {"type": "restart"})
    if not saved.practice:
        again["price"] = questions.RESTART_PRICE()
    # A restart that would cost a streak still asks.
    return again if saved.is_last_chance else agreed(again, saved)


def opening(session: Session, intent: intents.Opening) -> None:
    game = Game(intent["suits"], intent["number"])
    _begin_drawn(session, intent, game, intent["grade"], intent["drawn"])
    if "sure" not in intent:
        # The page has dealt these cards already, and the player may since have gone elsewhere.
        session.events.pop("screen", None)
        session.events.pop("dealt", None)


def _begin_drawn(
    session: Session, intent: intents.Dealing, game: Game, grade: Grade | None, drawn: int
) -> None:
    if begin(session, intent, SavedGame(new_id(session), game, grade=grade)) and drawn:
        session.profile.choose(drawn=drawn)


def deal_at_random(
    session: Session, intent: intents.Dealing, suits: int, *, practice: bool
) -> None:
    game_id, game = new_id(session), Game(suits, 1 + session.entropy(LAST_DEAL))
    begin(session, intent, SavedGame(game_id, game, practice=practice))


def daily(session: Session, intent: intents.Daily) -> None:
    suits = intent.get("suits", session.profile.settings["suits"])
    _numbered(session, intent, suits, intent.get("number", daily_number(session.today)))


def typed_number(session: Session, intent: intents.TypedNumber) -> None:
    """The field also takes a link of either kind."""
    typed = intent["text"]
    try:
        if linked := read_board_link(typed):
            open_linked(session, intent, linked)
        else:
            deal = read_link(typed.partition("?")[2].strip())
            _numbered(session, intent, *(deal or (intent["suits"], read_number(typed))))
    except MalformedError as error:
        session.events["numberError"] = refusals.refusal(error)


def link(session: Session, intent: intents.Link) -> None:
    try:
        if linked := read_board_link(intent["query"]):
            return open_linked(session, intent, linked)
    except MalformedError as error:
        raise DeclinedError(refusals.bad_board_link(error)) from error
    try:
        deal = read_link(intent["query"])
    except MalformedError as error:
        raise DeclinedError(refusals.bad_link(error)) from error
    return _numbered(session, intent, *deal) if deal else None


def resume(session: Session, intent: intents.Resume) -> None:
    if not (saved := session.profile.games.get(intent["slot"])):
        raise DeclinedError(refusals.GAME_GONE())
    if saved.practice and session.is_in_play(saved.game):
        raise DeclinedError(refusals.IN_PLAY())
    _turn_to(session, saved)
    if intent.get("shown"):
        del session.events["screen"]


def restart(session: Session, intent: intents.OnThisGame) -> None:
    old = session.saved
    if not is_sure(intent, old) and old.in_progress:
        ask_to_discard(session, questions.restart(old), old, intent, give_up_and_review(old))
        return
    game = Game(old.game.suits, old.game.number, restarted=_is_spoiled(old.game))
    # An unfinished game keeps its id, so that it counts as played only once.
    game_id = new_id(session) if old.game.over else old.id
    lay_out(session, SavedGame(game_id, game, old.daily, practice=old.practice, grade=old.grade))


def give_up(session: Session, intent: intents.GiveUp) -> None:
    saved = session.profile.games.get(intent.get("slot", session.slot)) or session.saved
    sure = is_sure(intent, saved)
    saved.game.check_open()
    if not sure:
        ask_to_discard(session, questions.give_up(saved), saved, intent)
        return
    saved.game.give_up()
    session.keep(saved)
    session.turn_to(saved.slot)
    if intent.get("review") and not session.is_in_play(saved.game):
        open_review(session, saved)
    else:
        _turn_to(session, saved)


def lay_out(session: Session, saved: SavedGame) -> None:
    session.keep(saved)
    session.turn_to(saved.slot)
    session.profile.choose(slot=saved.slot)
    if not saved.practice:
        session.profile.choose(suits=saved.game.suits)
    said = table_text.dealt(saved.game)
    session.events.update({"screen": "table", "dealt": True, "sound": "deal", "say": said})


def new_id(session: Session) -> str:
    return f"{session.entropy(16**12):012x}"


def _turn_to(session: Session, saved: SavedGame) -> None:
    if session.slot != saved.slot or session.activity.scene:
        session.turn_to(saved.slot)
    session.profile.choose(slot=saved.slot)
    session.events.update({"screen": "table", "showResult": saved.game.over})


def _numbered(session: Session, intent: intents.Dealing, suits: int, number: int) -> None:
    day = session.today if number == daily_number(session.today) else None
    same = [
        saved
        for slot, saved in session.profile.games.items()
        if saved.deal == (suits, number)
        and not saved.practice
        and (not day or slot == daily_slot(suits))
    ]
    unfinished = next((saved for saved in same if not saved.game.over), None)
    # A link or a number names its suit count. The calendar and the Daily button name only a day.
    by_day = intent["type"] == "daily"
    wants_result = (by_day or (day and not unfinished)) and "again" not in intent
    counts = (suits, *SUIT_COUNTS) if by_day and not unfinished else (suits,)
    if wants_result and (won := _won_daily(session, counts, number)):
        _show_won(session, won, suits, unfinished)
    elif unfinished:
        _turn_to(session, unfinished)
        if intent["type"] == "number":
            restart(session, {"type": "restart"})
    elif same and intent["type"] == "link":
        _turn_to(session, same[-1])
    else:
        game = Game(suits, number, restarted=_was_just_played(session, suits, number))
        begin(session, intent, SavedGame(new_id(session), game, day, grade=grade_of(suits, number)))


def _won_daily(session: Session, suit_counts: tuple[int, ...], number: int) -> Record | None:
    """Find the latest win of this day, at the first of these suit counts that has one."""
    records = (r for suits in suit_counts for r in session.profile.history.of_deal(suits, number))
    return next((each for each in records if each.outcome == WON and each.day), None)


def _show_won(session: Session, record: Record, suits: int, retry: SavedGame | None) -> None:
    """Put a won daily back in its slot. If it cannot go there, or is not the one that was asked
    for, give its result in brief."""
    games = session.profile.games
    won = next((each for each in games.values() if each.id == record.id), None) or replay(record)
    there = games.get(won.slot) if won else None
    is_blocked = any(each and each.in_progress for each in (there, retry))
    if won and record.suits == suits and not is_blocked:
        if there is not won:
            session.profile.keep(won)
        _turn_to(session, won)
        return
    wording = questions.won_already(record, suits, resumes=bool(retry))
    again = intents.Daily(type="daily", suits=suits, number=record.number, again=True)
    choices = [button(wording.yes, again)]
    if won and not is_blocked:
        seeing = intents.Daily(type="daily", suits=record.suits, number=record.number)
        choices.append(button(questions.SEE_RESULT(), seeing))
    elif won and not session.is_in_play(record):
        choices.append(button(panel_text.REVIEW(), {"type": "review", "id": record.id}))
    offer(session, wording, *choices)


def _is_spoiled(game: Game) -> bool:
    return bool(game.log) or game.restarted


def _was_just_played(session: Session, suits: int, number: int) -> bool:
    """Whether to lay these cards out is a restart. `Profile.settle` sees to those that had help."""
    latest, games = session.profile.history.latest, session.profile.games.values()
    in_a_slot = any(each.deal == (suits, number) and _is_spoiled(each.game) for each in games)
    return in_a_slot or bool(latest and (latest.suits, latest.number) == (suits, number))


def begin(session: Session, intent: intents.Dealing, saved: SavedGame) -> bool:
    """Lay a game out, or ask first if it would replace one in progress. Say whether it is out."""
    old = session.profile.games.get(saved.slot)
    if not is_sure(intent, old) and old and old.in_progress:
        reviewing = give_up_and_review(old)
        if intent["type"] == "daily" or intent["type"] == "number" or intent["type"] == "link":
            named = intent.copy()
            named["review"] = True
            reviewing["intent"] = named
        may_restart = intent["type"] == "new" and old is session.current
        others = [_start_again(old), reviewing] if may_restart else [reviewing]
        ask_to_discard(session, questions.leave(old), old, intent, *others)
        return False
    if old and intent.get("review"):
        _lay_out_behind_review(session, saved, old)
    else:
        lay_out(session, saved)
    return True


def _lay_out_behind_review(session: Session, saved: SavedGame, old: SavedGame) -> None:
    """The new cards are saved at once, so they are there however the review ends."""
    old.game.give_up()
    session.keep(old)
    lay_out(session, saved)
    if not session.is_in_play(old.game):
        del session.events["dealt"], session.events["sound"], session.events["say"]
        open_review(session, old)


FEATURE = Feature(
    intents={
        "new": Handler(new_deal, early=Early.DEAL),
        "opening": Handler(opening, early=Early.SHOWN),
        "daily": Handler(daily, early=Early.DEAL),
        "number": Handler(typed_number, early=Early.DEAL),
        "link": Handler(link, early=Early.DEAL),
        "resume": Handler(resume),
        "restart": Handler(restart, Scope.SCENE),
        "give-up": Handler(give_up, Scope.SCENE),
    }
)
