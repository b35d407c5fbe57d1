"""The list of features. They draw in this order, so each can add to the parts of those above it."""

from spider.app.feature import ROUTINE, Early, Scope
from spider.app.features import (
    backups,
    board,
    coach,
    contest,
    counter,
    dealing,
    drills,
    editor,
    finish,
    five,
    hint,
    lessons,
    loft,
    menu,
    mixed_piles,
    play,
    practice,
    prompts,
    puzzling,
    result,
    retry,
    review,
    set_up,
    settings,
    solver,
    statistics,
    timeline,
)

FEATURES = (
    play.FEATURE,
    mixed_piles.FEATURE,
    result.FEATURE,
    finish.FEATURE,
    counter.FEATURE,
    dealing.FEATURE,
    board.FEATURE,
    set_up.FEATURE,
    editor.FEATURE,
    timeline.FEATURE,
    solver.FEATURE,
    hint.FEATURE,
    review.FEATURE,
    contest.FEATURE,
    practice.FEATURE,
    puzzling.FEATURE,
    retry.FEATURE,
    lessons.FEATURE,
    five.FEATURE,
    drills.FEATURE,
    prompts.FEATURE,
    coach.FEATURE,
    statistics.FEATURE,
    loft.FEATURE,
    settings.FEATURE,
    menu.FEATURE,
    backups.FEATURE,
)


def intent_classes() -> dict[str, str]:
    """Give each intent's class for the page: its `Early`, or else "routine" or "aimed". An aimed
    request is about the table as it stands, and so cannot wait behind an action."""
    classes = dict.fromkeys(ROUTINE, "routine")
    for feature in FEATURES:
        for kind, handler in feature.intents.items():
            is_aimed = handler.early is Early.REQUEST and handler.scope is not Scope.ANYWHERE
            classes[kind] = "aimed" if is_aimed else handler.early
    return classes
