"""Games and positions as people write them: a link, the notation, or a column to a line."""

import re

from spider.engine.cards import DECK_SIZE, RANKS, SUITS
from spider.engine.deals import read_number, read_suits
from spider.engine.errors import MalformedError, Typo
from spider.engine.layout import OPENING_HIDDEN, STOCK_ROWS
from spider.engine.links import MOST_MOVES, Played, read_board_link
from spider.engine.moves import COLUMNS, Line, parse_line
from spider.engine.notation import read_cards, tidied
from spider.engine.setup import SetUp
from spider.engine.table import Table

_LONGEST_TEXT = 12 * MOST_MOVES
_SETTING = re.compile(r"\b(SUITS|ROWS|CLEARED|DEAL|UNSEEN)\s*=[ \t]*(\d+(?:,\d{3})+|[^\s,;]*)[,;]?")
_FIRST_MOVE = re.compile(r"\bDEAL\b|\d+\s*>")
_LABEL = re.compile(r"(?:C(?:OL(?:UMN)?)?\.? ?)?(\d+)[:.)]")
_NAMED_COUNT = re.compile(r"^(?:[(\[](\d)[)\]]|(\d) ?(?:FACE.?)?(?:DOWN|HIDDEN))[,:]?")
_BARE_COUNT = re.compile(r"^([0-5])(?:\s+|$)")
_NOTHING = re.compile(r"\(?EMPTY\)?|^-+$")
_WORD = re.compile(r"[^\W\d]{4}")
_FACE_DOWN = re.compile(r"[X?#*]+")
_CARD = re.compile(rf"([{RANKS}])([{SUITS}]?)")
_RANGE = re.compile(rf"{_CARD.pattern}\s*[-–]\s*(?={_CARD.pattern})")


def read_pasted(text: str, suits: int = 1) -> Played | SetUp:
    """Read any of the forms. A position that does not say has at least this many suits, and as many
    rows as make up the deck."""
    if linked := read_board_link(text):
        return linked
    if len(text) > _LONGEST_TEXT:
        raise MalformedError(Typo.TOO_LONG, most=_LONGEST_TEXT)
    said = dict(_SETTING.findall(tidy := tidied(text)))
    rest = _SETTING.sub("", tidy)
    if "DEAL" in said:
        return Played(read_suits(said.get("SUITS", "")), read_number(said["DEAL"]), _moves(rest))
    cut = found.start() if (found := _FIRST_MOVE.search(rest)) else len(rest)
    columns = _columns(rest[:cut])
    shown = set("".join(columns))
    # Ranks with no suits are a game of one.
    suits = suits if set(SUITS) & set(_LABEL.sub("", rest[:cut])) else 1
    suits = max(suits, 4 if shown & {*SUITS[2:]} else 2 if SUITS[1] in shown else 1)
    suits = read_suits(said.get("SUITS", str(suits)))
    if "ROWS" not in said and all(re.fullmatch("0:..", each) for each in columns):
        # Ten single cards are a fresh deal, whose face-down cards go without saying.
        columns = [f"{n}{each[1:]}" for n, each in zip(OPENING_HIDDEN, columns, strict=True)]
    head = f"suits={suits} rows={said.get('ROWS', 0)} cleared={said.get('CLEARED') or '-'}"
    table = Table.parse(" ".join([head, *columns]))
    if "ROWS" not in said:
        spare = DECK_SIZE - table.total
        table = table._replace(rows=min(STOCK_ROWS, spare // COLUMNS))
    unseen = read_cards(said.get("UNSEEN", ""))
    if unseen and len(unseen) != (needed := table.hidden + COLUMNS * table.rows):
        raise MalformedError(Typo.UNSEEN_COUNT, needed=needed, given=len(unseen))
    return SetUp.of(table, unseen, _moves(rest[cut:]))


def _moves(text: str) -> Line:
    words = re.sub(r"\s*([>X])\s*", r"\1", text).replace(",", " ").rstrip(". \n")
    if len(words.split()) > MOST_MOVES:
        raise MalformedError(Typo.TOO_MANY_MOVES, most=MOST_MOVES)
    return parse_line(words.lower())


def _columns(text: str) -> list[str]:
    """Put the columns into the notation. A number in front counts a column's face-down cards,
    unless the numbers go from 1 to 10."""
    lines = _lines(text)
    labels = [_LABEL.match(line) for line in lines]
    if [label and int(label[1]) for label in labels] == list(range(1, COLUMNS + 1)):
        lines = [_LABEL.sub("", line, count=1).strip() for line in lines]
    lines = [_NAMED_COUNT.sub(r"\1\2:", _NOTHING.sub("", line)) for line in lines]
    if all(_BARE_COUNT.match(line) for line in lines if line):
        lines = [_BARE_COUNT.sub(r"\1:", line) for line in lines]
    # Some write a face-down card with two signs, as wide as one that is face up.
    width = 2 if {len(marks) for marks in _FACE_DOWN.findall(" ".join(lines))} == {2} else 1
    # With one suit there is no need to write it.
    has_suits = any(suit for line in lines for _, suit in _CARD.findall(line))
    return [
        _column(number, line, width, has_suits=has_suits) for number, line in enumerate(lines, 1)
    ]


def _lines(text: str) -> list[str]:
    """Cut a text into columns by the first rule that gives ten."""
    text = text.replace("`", "").strip()
    lines = [line.strip() for line in text.splitlines()]
    filled = [line for line in lines if line]
    cuts = [
        lines,
        filled,
        re.split(r"\s*[/;]\s*", text.rstrip(";")),
        re.split(r"\s+(?=\d+:)", text),
    ]
    if len(filled) == 1:
        cuts.append(text.replace(",", " ").split())
    elif filled and _WORD.search(_LABEL.sub("", filled[0])) and not _NAMED_COUNT.match(filled[0]):
        # The first line is a title.
        cuts.append(filled[1:])
    if (nearest := min(cuts, key=lambda cut: abs(len(cut) - COLUMNS))) and len(nearest) == COLUMNS:
        return nearest
    raise MalformedError(Typo.COLUMN_COUNT, given=len(nearest))


def _column(number: int, line: str, width: int, *, has_suits: bool) -> str:
    count, _, faces = line.rpartition(":")
    hidden = count.strip() or str(len("".join(_FACE_DOWN.findall(faces))) // width)
    faces = _RANGE.sub(_whole_run, _FACE_DOWN.sub("", faces).replace("10", "T"))
    cards = _CARD.findall(faces := re.sub(r"[\s,;|\[\]-]", "", faces))
    if "".join(map("".join, cards)) != faces or (has_suits and not all(s for _, s in cards)):
        raise MalformedError(Typo.COLUMN, column=number)
    return f"{hidden}:{''.join(rank + (suit or SUITS[0]) for rank, suit in cards)}"


def _whole_run(ends: re.Match[str]) -> str:
    """Write out a run that is given by its ends. Any other hyphen only stands between two cards."""
    head, suit, end, its_suit = ends.groups()
    ranks = RANKS[RANKS.index(end) + 1 : RANKS.index(head) + 1]
    if not ranks or (suit and its_suit and suit != its_suit):
        return head + suit
    return "".join(rank + (suit or its_suit) for rank in reversed(ranks))
