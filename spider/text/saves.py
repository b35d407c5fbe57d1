"""What an import did, and what is wrong with a save."""

from spider.loft.overlap import Overlap
from spider.saves.fields import Damage
from spider.saves.game import SLOTS, SavedGame
from spider.saves.history import PAGES
from spider.saves.importing import Added, Imported
from spider.saves.keys import Unreadable
from spider.saves.profile import CARRIED, SETTINGS
from spider.text import game, words
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.questions import Wording
from spider.text.refusals import SENTENCES, refusal

RESTORED = Message("A damaged save was restored whole from its second copy.")


def caught_up(saved: SavedGame) -> str:
    """Tell of a mirror that answered late, and has changed the game on the table."""
    return _(
        "The second copy of your saves was further on. Here is your {game} as it stands there.",
        game=game.long_name(saved),
    )


def added(more: Added) -> str:
    named = (
        (more.games, ngettext("{count:,} game", "{count:,} games", more.games)),
        (more.wins, words.wins(more.wins)),
        (more.stars, words.stars(more.stars)),
    )
    if not any(more):
        return _("Imported: it had no new game or star.")
    return _("Imported: it added {all}.", all=words.all_of(name for count, name in named if count))


def doubt(overlap: Overlap) -> tuple[Wording, list[str]]:
    """Give the question about totals that may be counted already, and a label for each answer."""
    labels: list[str]
    if overlap.new_wins is None:
        title = _("Are these games counted already?")
        labels = [_("Count them once"), _("Add them up")]
        text = _(
            "This file is from an early version, which kept only totals. If it is a backup of "
            "your own loft at another time, count them once. If you played them separately, on "
            "another device, add them up."
        )
    else:
        title, (least, most) = _("How many stars are new?"), overlap.new_stars
        labels = [ngettext("Add {count} star", "Add {count} stars", n) for n in overlap.new_stars]
        text = _(
            "This file shares some games with your loft, and has {wins} of its own. It is from an "
            "early version, which kept only totals, so all that is known is that it adds between "
            "{least} and {most} stars.",
            wins=words.wins(overlap.new_wins),
            least=least,
            most=most,
        )
    return Wording(title, text, labels[0], _("Not now")), labels


def imported(result: Imported) -> str:
    adopted = Message("Its {game} is on the menu to play on.")
    closed = Message("Your {game} was finished there.")
    said = [added(result.added) if any(result.added) or not result.doubts else ""]
    said += [adopted(game=game.long_name(saved)) for saved in result.adopted]
    said += [closed(game=game.long_name(saved)) for saved in result.closed]
    said += [SENTENCES[Damage.SETTING](name=name) for name in result.unknown]
    return paragraph(said)


def unreadable(bad: Unreadable) -> str:
    what, kept = _("A save cannot be opened."), _("It is kept untouched.")
    if bad.name in (CARRIED, *PAGES):
        what = _("Part of your loft cannot be opened.")
        if bad.error.cause is not Damage.NEWER:
            what = _("Part of your loft is damaged.")
            kept = _("What could be read of it still counts.")
    elif bad.name in SLOTS:
        what = _("A saved game cannot be opened.")
    elif bad.name == SETTINGS:
        what = _("A save of your settings cannot be opened.")
    return paragraph([what, refusal(bad.error), kept])
