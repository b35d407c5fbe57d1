"""What an import did, and what is wrong with a save."""

from spider.loft.overlap import Overlap
from spider.saves.fields import Damage
from spider.saves.game import SLOTS
from spider.saves.history import PAGES
from spider.saves.importing import Added, Imported
from spider.saves.keys import Unreadable
from spider.saves.migration import LOFT
from spider.saves.profile import CARRIED, SETTINGS
from spider.text import game, words
from spider.text.questions import Wording

RESTORED = "A damaged save was restored whole from its second copy."


def added(more: Added) -> str:
    counts = ((more.games, "game"), (more.wins, "win"), (more.stars, "star"))
    named = words.listing(words.tally(count, noun) for count, noun in counts if count)
    return f"Imported: it added {named}." if named else "Imported: it had no new game or star."


def doubt(overlap: Overlap) -> tuple[Wording, list[str]]:
    """The question about an old loft, and a label for each of its readings."""
    if overlap.new_wins is None:
        title, labels = "Are these games counted already?", ["Count them once", "Add them up"]
        text = (
            "This file is from an early version, which kept only totals. If it is a backup of "
            "your own loft at another time, count them once. If you played them separately, on "
            "another device, add them up."
        )
    else:
        (least, most), wins = overlap.new_stars, words.tally(overlap.new_wins, "win")
        title = "How many stars are new?"
        labels = [f"Add {words.tally(stars, 'star')}" for stars in overlap.new_stars]
        text = (
            f"This file shares some games with your loft, and has {wins} "
            "of its own. It is from an early version, which kept only totals, so all that is "
            f"known is that it adds between {least} and {most} stars."
        )
    return Wording(title, text, labels[0], "Not now"), labels


def imported(result: Imported) -> str:
    said = [added(result.added) if any(result.added) or not result.doubts else ""]
    said += [f"Its {game.long_name(saved)} is on the menu to play on." for saved in result.adopted]
    said += [f"Your {game.long_name(saved)} was finished there." for saved in result.closed]
    return words.paragraph(said)


def unreadable(bad: Unreadable) -> str:
    if bad.name in (LOFT, CARRIED, *PAGES):
        if bad.error.cause is Damage.NEWER:
            return f"Part of your loft cannot be opened. {bad.error} It is kept untouched."
        return f"Part of your loft is damaged. {bad.error} What could be read of it still counts."
    if bad.name in SLOTS:
        return f"A saved game cannot be opened. {bad.error} It is kept untouched."
    if bad.name == SETTINGS:
        return f"A save of your settings cannot be opened. {bad.error} It is kept untouched."
    return f"A save cannot be opened. {bad.error} It is kept untouched."
