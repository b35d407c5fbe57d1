"""What the page must be able to say without Python. The build puts these into it."""

from spider.engine import scoring
from spider.loft import ladders
from spider.text import words
from spider.text.loft import RUNGS
from spider.text.messages import LETTERS, Message, _

SENTENCES = {
    "waking": Message("Waking the spider…"),
    "dealing": Message("Your deal is on its way…"),
    "slowStart": Message("The game is taking too long to start."),
    "noStart": Message(
        "The game could not start. Check your connection; your saves are untouched."
    ),
    "failed": Message("Something went wrong. Your game is saved up to its last move."),
    "noData": Message("The hint and the coach could not be fetched. Check your connection."),
    "cannotMove": Message(
        "A run of one suit goes onto a card one rank higher, or into an empty column."
    ),
    "cannotDeal": Message("A row is dealt only while the stock lasts and no column is empty."),
    "retry": Message("Retry"),
    "update": Message("Update"),
    "updateAnyway": Message("Update anyway"),
    "updateReady": Message("A new version is ready. Your game is kept."),
    "updateUnsaved": Message(
        "A new version is ready. Your last moves are not saved, so export them first."
    ),
    "unsaved": Message("Your game is not being saved: storage is blocked or full."),
    "export": Message("Export"),
    "import": Message("Import"),
    "download": Message("Download"),
    "fileReady": Message("Your file is ready."),
    "saveFile": Message("Save it"),
    "putAway": Message("Put away"),
    "unreadFile": Message("That file could not be read. Nothing changed."),
    "install": Message(
        "Safari erases your stars after a week away. Install the game to keep them."
    ),
    "installHow": Message("Show me how"),
    "installed": Message(
        "Played in Safari before? This app has its own storage: import your loft."
    ),
    "dismiss": Message("Dismiss"),
    "copyByHand": Message("Copy this by hand: {text}"),
    "linkCopied": Message("Link to this deal copied."),
    "gameLinkCopied": Message("Link copied. It opens these moves on the board."),
    "copyLink": Message("Copy a link"),
    "copyGame": Message("Copy a link to this game"),
    "copyResult": Message("Copy result"),
    "copied": Message("Copied"),
    "putBack": Message("Put back."),
    "when": Message("{day} at {time}"),
    "atMidnight": Message("{day} at midnight"),
    "today": Message("today"),
    "tomorrow": Message("tomorrow"),
    "play": Message("Play the moves"),
    "pause": Message("Pause"),
    "letters": LETTERS,
    "noLanguage": Message("That language could not be fetched. Check your connection."),
    "speed": Message("Speed {times}×"),
}


def sentences() -> dict[str, str]:
    return {name: message.unfilled for name, message in SENTENCES.items()}


def figures() -> dict[str, object]:
    """Give the rules' numbers, for the help's `{{start}}` and the like."""
    rungs = (
        _("{rung} at {wins}", rung=RUNGS[rung.key](), wins=words.wins(rung.wins))
        for rung in ladders.RUNGS
    )
    return {
        "start": scoring.START,
        "per_run": scoring.PER_RUN,
        "hint_price": scoring.HINT_PRICE,
        "pars": words.one_of(map(str, scoring.PAR.values())),
        "rungs": words.all_of(rungs),
    }
