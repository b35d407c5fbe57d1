"""Tasks of every kind, to the extremes. The page's worker runs this file too, so it imports only
the game."""

from spider import DEAL, Game, Table
from spider.chance import network
from spider.engine.cards import Card
from spider.engine.layout import Layout
from spider.hint.styles import Style, task_in_style
from spider.kernel import protocol
from spider.search.packing import pack_cards, pack_hidden
from spider.search.slices import finish
from spider.search.tasks import Task
from spider.search.weights import shipped_weights
from spider.solver.verdict import beam, proof

SHORT = Style(600, 3, expert=False)
EMPTY = " 0:" * 9
DECK = "".join(rank + suit for suit in "SHDC" * 2 for rank in "A23456789TJQK")
TABLES = {
    "an opening": Game(2, 7).table,
    "a middle game": Table.parse(
        "suits=4 rows=3 cleared=- 4:8D7D9D 4:3C2SAHJH 0:3S2CACKS 5:KHQSJH 4:2SKHQHJCTC9D8D7S6S5C7H "
        "2:3S 4:KCQHJDTH9S8H 0:2DAD5S 4:KC8C7C6H5H9S8C7C 2:AH6D"
    ),
    "gaps to fill": Table.parse(
        "suits=2 rows=1 cleared=SSSHHH 0: 0:3H 0: 0: 0: 0:3S2SAS8S7S 0: "
        "0:QHJHTH9H8H7H6H5H 0: 0:KSQS"
    ),
    "a column of 104 cards": Table.parse(f"suits=4 rows=0 cleared=- 0:{DECK}{EMPTY}"),
    "ten empty columns": Table.parse(f"suits=1 rows=1 cleared=- 0:{EMPTY}"),
    "the most moves": Table.parse(
        f"suits=1 rows=0 cleared=- {'0:QSJSTS9S8S7S6S5S4S3S2SAS ' * 5}{'0: ' * 5}"
    ),
    "the most hidden cards": Table.parse(f"suits=1 rows=4 cleared=- {'5:AS 5:KS ' * 5}"),
}


def _layout(table):
    unseen = sorted(table.unseen.elements(), key=lambda card: (7 * card.rank % 13, card))
    return Layout.under(table, unseen[: table.hidden + 10 * table.rows])


def _all_but_full(task, **given):
    """A search for which the one block that it gets is far too little."""
    game = Game(1, 3)
    game.play(DEAL)
    table = TABLES["the most moves"] if task == protocol.EXPLORE else game.table
    if task in (protocol.BEAM, protocol.PROVE):
        given["hidden"] = pack_hidden(*game.layout)
    elif task == protocol.WEIGH:
        table = TABLES["a middle game"]
    weights = shipped_weights("solver")
    return Task(task, table, weights, nodes=1, network=network.shipped(), **given)


def trying_cards(style):
    """Three cards take turns as the last of the first column."""
    cards = tuple(pack_cards((Card(1, "S"), Card(7, "H"), Card(13, "S"))))
    return task_in_style(protocol.TRY_CARDS, TABLES["a middle game"], style, place=2, cards=cards)


def cases():
    for name, table in TABLES.items():
        after = [table.shift(move) for move in table.moves() if move != DEAL][:2]
        yield f"choose: {name}", task_in_style(protocol.CHOOSE, table, SHORT, after)
        yield f"judge: {name}", task_in_style(protocol.JUDGE, table, SHORT, dealing=True)
        yield f"explore: {name}", task_in_style(protocol.EXPLORE, table, SHORT)
        yield f"beam: {name}", beam(_layout(table), table, 2, shipped_weights("solver"))
        yield f"prove: {name}", proof(_layout(table), table, 150)
    noisy = SHORT._replace(expert=True, noise=300, seed=5)
    yield "weigh", task_in_style(protocol.WEIGH, TABLES["a middle game"], noisy)
    yield "look ahead", task_in_style(protocol.LOOK_AHEAD, TABLES["an opening"], SHORT)
    yield "try cards", trying_cards(SHORT)
    for goal in ((2, 0, 0, 0, 0, 0), (0, 1, 1, 0, 0, 0), (0, 0, 0, 5, 0, 1 << 9)):
        table, weights = TABLES["an opening"], shipped_weights("solver")
        yield (
            f"explore: {goal}",
            Task(protocol.EXPLORE, table, weights, nodes=1, budget=60, goal=goal),
        )
    yield "full: weigh", _all_but_full(protocol.WEIGH, budget=99_999, shortlist=2)
    yield "full: explore", _all_but_full(protocol.EXPLORE, budget=99_999)
    yield "full: beam", _all_but_full(protocol.BEAM, budget=50)
    yield "full: prove", _all_but_full(protocol.PROVE, budget=99_999)


def answers():
    return repr({name: (finish(task.running()), task.tables) for name, task in cases()})
