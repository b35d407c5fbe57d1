"""A game's moves, with the side lines that were tried from them."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.engine.moves import Move
from spider.engine.table import Table


class Node(NamedTuple):
    """Nodes name each other by their places in the tree, so that a long game is no deep chain."""

    id: int
    table: Table
    moves: int
    """This many moves lead to it."""
    move: Move | None
    parent: int | None
    children: dict[Move, int]


Path = list[Node]
"""The nodes along one line, from the start."""


class Tree:
    def __init__(self, tables: Sequence[Table], line: Sequence[Move]) -> None:
        self.nodes = [Node(0, tables[0], 0, None, None, {})]
        for move, table in zip(line, tables[1:], strict=True):
            self.add(self.nodes[-1], move, table)
        self.main: Path = list(self.nodes)
        """The game's own line."""

    def add(self, parent: Node, move: Move, table: Table) -> Node:
        """Give the node after a move, which is new only if that move was not tried before."""
        if move not in parent.children:
            parent.children[move] = len(self.nodes)
            self.nodes.append(Node(len(self.nodes), table, parent.moves + 1, move, parent.id, {}))
        return self.nodes[parent.children[move]]

    def is_main(self, node: Node) -> bool:
        return node.moves < len(self.main) and self.main[node.moves] is node

    def fork(self, node: Node) -> Node:
        """Find the last node of the game's own line on the way to this one."""
        while node.parent is not None and not self.is_main(node):
            node = self.nodes[node.parent]
        return node

    def path_to(self, node: Node) -> Path:
        side = []
        while node.parent is not None and not self.is_main(node):
            side.append(node)
            node = self.nodes[node.parent]
        return [*self.main[: node.moves + 1], *reversed(side)]

    def path_through(self, node: Node) -> Path:
        """Give the game's own line, or else a side line as it was last continued."""
        if self.is_main(node):
            return self.main
        path = self.path_to(node)
        while children := path[-1].children:
            path.append(self.nodes[max(children.values())])
        return path


def line_of(path: Path) -> tuple[Move, ...]:
    return tuple(node.move for node in path if node.move)
