"""What the page must be able to say without Python. The build puts these into it."""

from spider.engine import scoring
from spider.loft import ladders
from spider.text import words
from spider.text.loft import RUNGS

SENTENCES = {
    "waking": "Waking the spider…",
    "dealing": "Your deal is on its way…",
    "slowStart": "The game is taking too long to start.",
    "noStart": "The game could not start. Check your connection; your saves are untouched.",
    "failed": "Something went wrong. Your game is saved up to its last move.",
    "noData": "The hint and the coach could not be fetched. Check your connection.",
    "cannotMove": "A run of one suit goes onto a card one rank higher, or into an empty column.",
    "cannotDeal": "A row is dealt only while the stock lasts and no column is empty.",
    "retry": "Retry",
    "update": "Update",
    "updateAnyway": "Update anyway",
    "updateReady": "A new version is ready. Your game is kept.",
    "updateUnsaved": "A new version is ready. Your last moves are not saved, so export them first.",
    "unsaved": "Your game is not being saved: storage is blocked or full.",
    "export": "Export",
    "import": "Import",
    "download": "Download",
    "fileReady": "Your file is ready.",
    "saveFile": "Save it",
    "putAway": "Put away",
    "unreadFile": "That file could not be read. Nothing changed.",
    "install": "Safari erases your stars after a week away. Install the game to keep them.",
    "installHow": "Show me how",
    "installed": "Played in Safari before? This app has its own storage: import your loft.",
    "dismiss": "Dismiss",
    "copyByHand": "Copy this by hand: {text}",
    "linkCopied": "Link to this deal copied.",
    "copyResult": "Copy result",
    "copied": "Copied",
    "putBack": "Put back.",
    "when": "{day} at {time}",
    "today": "today",
    "tomorrow": "tomorrow",
    "play": "Play",
    "pause": "Pause",
    "speed": "Speed {times}×",
}

FIGURES = {
    "start": scoring.START,
    "per_run": scoring.PER_RUN,
    "hint_price": scoring.HINT_PRICE,
    "pars": words.listing(map(str, scoring.PAR.values()), "or"),
    "rungs": words.listing(
        f"{RUNGS[r.key]} at {words.tally(r.wins, 'win')}" for r in ladders.RUNGS
    ),
}
"""The rules' numbers, for the help's `{{start}}` and the like."""
