"""The board's list of moves. It has one page of them at a time, with a way to every row, so that a
long game is as quick to step through as a short one."""

from collections.abc import Mapping

from spider.app.drawing import prose
from spider.app.protocol import views
from spider.engine.moves import DEAL
from spider.engine.tree import Node, Path, Tree
from spider.text import board as text

PAGE = 60
BRANCHES = 2
"""The latest side lines from each table are listed. An older one is reached by its move."""


def page_of(at: int) -> range:
    """Give the places that are listed. Each end is also on the next page, and leads there."""
    first = at - at % PAGE
    return range(first - 1, first + PAGE + 1)


def listed(
    tree: Tree, path: Path, page: range, marks: Mapping[int, views.MarkKind]
) -> list[views.ListedMove]:
    moves: list[views.ListedMove] = []
    for node in path:
        if node.moves in page or node.move in (DEAL, None):
            moves.append(_listed(tree, node, marks))
        if node.moves - 1 in page:
            # The other moves from a table follow the one that this line took.
            moves += _branches(tree, path, node.moves - 1)
    return moves + _branches(tree, path, len(path) - 1)


def other_moves(tree: Tree, path: Path, at: int) -> list[Node]:
    """List the first move of each other line from a table."""
    onward = path[at + 1].id if at + 1 < len(path) else None
    return [tree.nodes[each] for each in path[at].children.values() if each != onward]


def _branches(tree: Tree, path: Path, at: int) -> list[views.ListedMove]:
    def branch(node: Node) -> views.ListedMove:
        listed = _listed(tree, node, {})
        label = prose(text.TO_THE_GAME()) if tree.is_main(node) else listed["label"]
        return {**listed, "kind": "branch", "label": label}

    others = sorted(other_moves(tree, path, at), key=lambda node: (tree.is_main(node), node.id))
    return [branch(node) for node in others[-BRANCHES:]]


def _listed(tree: Tree, node: Node, marks: Mapping[int, views.MarkKind]) -> views.ListedMove:
    before = None if node.parent is None else tree.nodes[node.parent].table
    is_main, begins_a_row = tree.is_main(node), node.move in (DEAL, None)
    return {
        "node": node.id,
        "number": node.moves,
        "label": prose(text.listed(before, node.move)),
        "kind": "row" if begins_a_row else "move" if is_main else "side",
        "mark": marks.get(node.moves - 1) if is_main else None,
    }
