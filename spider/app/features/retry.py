"""Trying a mistake again, from its review."""

from spider.app.activity import Activity
from spider.app.drawing import button, panel
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.puzzling import Mending, begin
from spider.app.features.review_screen import Reviewing
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.mistakes import Mistake
from spider.text import puzzles as text
from spider.text import review as review_text


class _Retrying(Mending):
    def __init__(self, review: Reviewing, mistake: Mistake) -> None:
        super().__init__(review.session, mistake.correction, mistake.cost)
        self._review, self._at = review, mistake.at

    @property
    def back(self) -> Activity:
        return self._review

    def title(self) -> str:
        return review_text.TRY_AGAIN()

    def note_try(self, *, right: bool) -> None:
        if right:
            self._review.revealed.add(self._at)

    def solved(self, said: str) -> views.Panel:
        buttons = [
            button(text.TO_REVIEW(), {"type": "close"}),
            button(review_text.PLAY_ON(), {"type": "play-on", "at": self._at}),
        ]
        return panel("right", text.RIGHT(), said, buttons)


def retry(session: Session, intent: intents.GoTo) -> None:
    doing = session.activity.find(Reviewing)
    if doing and (mistake := doing.review.mark_at(intent["at"])):
        doing.go_to(mistake.at)
        session.enter(begin(_Retrying(doing, mistake)))


FEATURE = Feature(intents={"retry": Handler(retry, Scope.SCENE)})
