"""A seeded player who presses whatever the game offers, and checks it after every press."""

import json
import random
import re
from base64 import b64encode
from datetime import datetime, timedelta

from spider import DEAL, Game, link
from spider.app.feature import Scope
from spider.app.features.board import Board
from spider.app.features.puzzling import Puzzling
from spider.app.features.review_screen import Reviewing
from spider.app.registry import intent_classes
from spider.saves.settings import CHOICES
from tests.support import Tab, played, winning_line

TOOLBAR = ("undo", "redo", "hint", "hint", "hint", "stronger", "timeline", "solver", "close")
SETTINGS = ("expert", "mixed_piles", "counter", "grade", "suits", "back", "four_colours")
DEALS = ((1, 1), (2, 7), (4, 2))
"""Few, so that the same cards come up again."""
CLASSES = intent_classes()
NOT_ACTIONS = ("play-line", "go-back", "import", "replace", "sync")
"""These may change the table too. Only Python offers the first two, and the rest bring a save."""
SLICES = 12
"""The monkey is impatient, and often presses on before a long search has ended."""


def intents_in(part):
    """Every intent that a view or a reply offers, wherever it is."""
    if isinstance(part, dict) and "type" in part:
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from intents_in(each)


class Monkey:
    def __init__(self, seed, language=None, has_weights=True):
        self.has_weights = has_weights
        self.chance = random.Random(seed)
        self.tabs = [Tab(now="2026-06-15T12:00", phone=seed % 2 == 0, language=language)]
        self.asked, self.files, self.scenes = [], [], [""]
        self.obeyed, self.trail = set(), []
        self.helped, self.stars = set(), 0

    @property
    def tab(self):
        return self.tabs[0]

    def play(self, presses):
        ways = {
            self.move: 22,
            self.offered: 30,
            self.toolbar: 12,
            self.step: 8,
            self.menu: 5,
            self.coach: 3,
            self.board: 2,
            self.keeping: 3,
            self.stale: 2,
            self.elsewhere: 3,
            self.nearly_win: 0.5,
        }
        self.press("number", suits=2, text="7")
        while len(self.trail) < presses:
            way = self.chance.choices(list(ways), list(ways.values()))[0]
            self.answer() if self.asked else way()

    # What a player may do

    def move(self):
        session = self.tab.app.session
        if isinstance(doing := session.activity, Puzzling):
            if doing.outcome or "start-again" not in self.obeyed:
                self.press("start-again")
            table, good = doing.table, doing.solution[len(doing.moves) :][:1]
        elif isinstance(doing, Board):
            table, good = doing.table, []
        elif session.current and not self.tab.view["replay"]:
            table, good = session.game.table, [DEAL]
        else:
            return
        if moves := list(table.moves()):
            move = self.chance.choice(good if good and self.chance.random() < 0.3 else moves)
            self.press("deal") if move == DEAL else self.press("move", **move._asdict())

    def offered(self):
        view = self.tab.view
        offers = list(intents_in([view["panel"], view["replay"], view["contest"]]))
        if view["game"] and view["game"]["result"] and not (view["replay"] or view["puzzle"]):
            offers += [{"type": kind} for kind in ("review", "review", "restart", "new")]
        if view["game"] and view["game"]["canFinish"]:
            offers.append({"type": "finish"})
        self.one_of(offers)
        # The better plan is offered only just after this, so it would seldom be watched.
        if self.trail[-1][0] == "reveal" and self.tab.view["replay"]:
            self.one_of(list(intents_in(self.tab.view["replay"]["buttons"][:1])))

    def toolbar(self):
        self.press(kind := self.chance.choice(TOOLBAR))
        if kind == "hint" and self.chance.random() < 0.3:
            self.press("hint")
            self.offered()

    def step(self):
        if not (replay := self.tab.view["replay"]):
            return
        marks = [mark["at"] for mark in (replay["review"] or {}).get("marks", [])]
        if marks and self.chance.random() < 0.8:
            self.press("go-to", at=self.chance.choice(marks))
        elif replay["moves"] and self.chance.random() < 0.3:
            self.press("go-to-node", node=self.chance.choice(replay["moves"])["node"])
        else:
            self.press("step", by=self.chance.choice([-1, 1]))

    def menu(self):
        suits, number = self.chance.choice(DEALS)
        days = list(intents_in(self.tab.loft["calendar"]))[-2:]
        resumes = [
            {"type": "resume", "slot": s["slot"]} for s in self.tab.view["menu"]["unfinished"]
        ]
        self.one_of(
            [
                {"type": "new", "suits": suits},
                {"type": "number", "suits": suits, "text": str(number)},
                {"type": "link", "query": f"?suits={suits}&deal={number}"},
                {"type": "restart"},
                *[{"type": "give-up"}] * 4,
                *days,
                *resumes[:2],
            ]
        )

    def coach(self):
        suits = self.chance.choice([1, 2, 4])
        self.press("statistics", suits=suits, games=20)
        shown = {**self.tab.view["statistics"], **self.tab.coach}
        self.press("statistics", suits=None, games=0)
        lesson = {"type": "lesson", "lesson": self.chance.choice(shown["lessons"])["key"]}
        drills = [{"type": "five"}] * 3
        offered = list(intents_in(shown))
        drills += [each for each in offered if each["type"] == "positions"] * 6
        self.one_of([lesson, {"type": "practise", "suits": suits}, *drills, *offered])

    def board(self):
        """Follow a link, set a position up, or go on with whatever the board is doing."""
        chance, replay = self.chance, self.tab.view["replay"] or {"keypad": None, "link": ""}
        game = played(*chance.choice(DEALS), [DEAL][: chance.randrange(2)])
        known = Game.from_cards(game.table, "".join(map(str, game.table.unseen.elements())))
        links = filter(None, (link(game), link(game.table), link(known), replay["link"]))
        offers = [{"type": "link", "query": each} for each in links] + [{"type": "set-up"}] * 3
        if keypad := replay["keypad"]:
            face = chance.choice(keypad["faces"] or ["KS"])
            part, value = chance.choice([("next", 1), ("hidden", 0), ("rows", 2), ("S", 1)])
            offers = [
                *[{"type": "name-card", "face": face, "run": chance.random() < 0.2}] * 3,
                {"type": "pick", "column": chance.randrange(10), "depth": chance.randrange(2)},
                {"type": "reshape", "part": part, "value": value},
                {"type": "erase"},
                *intents_in(replay["buttons"]),
                {"type": "paste", "text": str(game.table)},
            ]
        self.one_of(offers)
        for _ in range(3):
            if (self.tab.view["replay"] or {}).get("plans"):
                self.tab.idle()
                shown = self.tab.view["replay"]
                self.one_of(list(intents_in([shown["plans"], shown["tools"]])))
        if self.tab.view["replay"] and self.tab.view["replay"]["keypad"] and not self.asked:
            self.board()

    def keeping(self):
        name = self.chance.choice(SETTINGS)
        offers = [
            {"type": "choose", "name": name, "value": self.chance.choice(CHOICES[name])},
            {
                "type": "month",
                "month": self.tab.loft["calendar"]["month"] - self.chance.randrange(2),
            },
            {"type": "export"},
            *({"type": "import", "base64": file} for file in self.files[-2:]),
        ]
        self.one_of(offers)

    def stale(self):
        """A press that was made on something that has since gone."""
        if (scene := self.chance.choice(self.scenes)) not in (
            "",
            self.tab.scene,
        ) and "@" not in scene:
            self.press("sync")
            before = self.logs()
            if scene != self.tab.scene:
                self.press(self.chance.choice([*TOOLBAR, "deal", "play-line"]), scene=scene)
                assert self.logs() == before

    def elsewhere(self):
        """A reload, another tab, or another day."""
        self.press("sync")
        reloaded = self.tab.reload()
        assert self.logs(reloaded) == self.logs()
        assert reloaded.loft["ladders"] == self.tab.loft["ladders"]
        self.tabs = self.chance.choice([[reloaded], [reloaded, self.tab], self.tabs[::-1]])
        now = datetime.fromisoformat(reloaded.now) + timedelta(hours=self.chance.choice([1, 20]))
        for tab in self.tabs:
            tab.now = now.isoformat()

    def nearly_win(self):
        self.press("number", suits=1, text="1")
        while self.asked:
            self.press(**self.details(self.asked.pop()["choices"][0]["intent"]))
        session = self.tab.app.session
        if (session.game.number, session.game.line) == (1, []):
            for move in winning_line(1, 1)[:-4]:
                session.game.play(move)
            self.press("sync")
            self.press("move", **winning_line(1, 1)[-4]._asdict())

    def answer(self):
        choices = list(intents_in(self.asked.pop(0)))
        if self.chance.random() < 0.9:
            self.one_of(choices)

    # Pressing, and what must hold afterwards

    def one_of(self, intents):
        """Something that has not been done yet is the likelier choice."""
        if intents:
            weights = [1 if each["type"] in self.obeyed else 8 for each in intents]
            self.press(**self.details(self.chance.choices(intents, weights)[0]))

    def details(self, intent):
        return {"kind" if key == "type" else key: value for key, value in intent.items()}

    def logs(self, tab=None):
        games = (tab or self.tab).app.session.profile.games
        return {slot: (saved.id, list(saved.game.log)) for slot, saved in games.items()}

    def all_state(self):
        """What drawing a view must leave as it is."""
        session = self.tab.app.session
        jobs = {kind: dict(kept) for kind, kept in session.jobs._kept.items()}
        return jobs, session.activity, dict(session.events), set(session.profile.unwritten)

    def press(self, kind, **details):
        tab = self.tab
        tab.app.session.jobs.has_weights = self.has_weights
        self.trail.append((kind, {k: v for k, v in details.items() if k != "base64"}))
        is_current = tab.seen == tab.storage
        before, on_a_copy = self.logs(), tab.view["puzzle"] or tab.view["replay"]
        self.scenes.append(tab.scene)
        game = tab.game
        reply = tab.start(kind, **details)
        if is_current:
            self.check_class(kind, reply, game)
        is_idle = on_a_copy and kind in (*TOOLBAR, "move", "deal")
        if is_current and ("refusal" in reply or is_idle):
            assert self.logs() == before
        if "refusal" not in reply:
            self.obeyed.add(kind)
        for _ in range(SLICES):
            if reply["working"] and (tab.is_waited_for() or self.chance.random() < 0.4):
                reply = {**reply, **tab.start("work")}
            else:
                break
        self.asked += reply.get("ask", [])
        if "file" in reply:
            self.files.append(b64encode(reply["file"]["text"].encode()).decode())
            assert "refusal" not in Tab().import_file(reply["file"]["text"])
        self.check(reply)

    def check_class(self, kind, reply, game):
        """The page trusts an intent's class while Python is arriving, so it must do no other."""
        now, class_ = self.tab.game, CLASSES[kind]
        if reply.get("dealt"):
            assert class_ in ("deal", "aimed"), f"{kind} deals"
        elif (
            game
            and now
            and now["id"] == game["id"]
            and now["table"]["text"] != game["table"]["text"]
        ):
            assert class_ == "action" or kind in NOT_ACTIONS, f"{kind} changes the table"
        # Another tab may have closed the board, and then the press is refused.
        if class_ in ("action", "apart", "shown") and kind != "close" and "refusal" not in reply:
            assert "screen" not in reply, f"{kind} changes the screen"
        if class_ == "deal":
            assert reply.keys() & {"screen", "ask", "refusal", "numberError"}, (
                f"{kind} deals nothing"
            )
        if class_ == "action":
            assert self.tab.app.handlers[kind].scope is Scope.GAME, f"{kind} is not of the table"

    def check(self, reply):
        view, session = self.tab.view, self.tab.app.session
        assert view["menu"]["unreadable"] == []
        before = self.all_state()
        assert self.tab.app.view() == self.tab.app.view() and self.all_state() == before
        assert view["loft"]["stars"] >= self.stars
        self.stars = view["loft"]["stars"]
        said = json.dumps([view["panel"], view["replay"], reply.get("say"), reply.get("ask")])
        assert not re.search(r"\bNone\b|\w  \w|\w [.,]", said)
        for saved in session.profile.games.values():
            if saved.game.hints or saved.practice:
                self.helped.add(saved.deal)
            elif saved.deal in self.helped and not saved.game.over:
                assert not saved.game.unaided
        if (review := session.activity.find(Reviewing)) and session.is_in_play(review.saved.game):
            assert review.origin == "link" and review.saved.deal in session.profile.helped
