"""What the hint says when it points at the stock, or has nothing to offer."""

from spider import words
from spider.engine.cards import ACE, SUIT_NAMES, Card
from spider.engine.table import Table
from spider.hint import phrases
from spider.hint.effects import effects
from spider.hint.planner import Plan


def searched(plan: Plan) -> str:
    """What was ruled out, and no more than that."""
    swept, table = plan.sweep, plan.tables[0]
    assert swept
    if not effects(table):
        return "No card can move."
    lead = "Before the gaps were filled, a" if len(plan.moves) > 1 else "A"
    way = "new way" if plan.earlier else "way"
    goal = "add a card to your runs" if table.suits == 1 else "get more cards in suit"
    but = ", short of emptying a column that must then be filled" if swept.link_for_a_gap else ""
    return (
        f"{lead} search of {words.tally(swept.tables, 'table')} found no {way} to flip a card or "
        f"{goal} within {words.count(swept.moves, 'move')}{but}."
    )


def buries(table: Table) -> str:
    """The run that has most to lose from the row."""
    at = max(range(len(table.columns)), key=lambda at: table.columns[at].run)
    column = table.columns[at]
    if not column.cards:
        return ""
    last = column.cards[-1]
    suit = "" if table.suits == 1 else f"{SUIT_NAMES[last.suit]} "
    what = f"your {suit}run of {words.number(column.run)}" if column.run > 1 else f"the {last.name}"
    if last.rank == ACE:
        return f"The row will bury {what} in column {at + 1}, as nothing fits on its Ace."
    some = phrases.share(phrases.unseen(table)[Card(last.rank - 1, last.suit)], table)
    return f"The row may bury {what} in column {at + 1}: {some} would continue it."


def row_price(table: Table) -> str:
    if table.rows == 1:
        return "It has a price: this is the last row, so no later one can break a deadlock."
    left = words.count(table.rows - 1, "row")
    return f"It has a price: every column gains a card, and only {left} will be left."
