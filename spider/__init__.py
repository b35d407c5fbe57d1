"""Spider Solitaire: the rules, a hint that never peeks, and a solver that does."""

from spider.api import Hint, advise, backup_games, chance, link, puzzle, review
from spider.engine.errors import IllegalError, MalformedError, RefusedError
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.loft.grades import graded_deals
from spider.solver.verdict import Verdict, solve
from spider.text.refusals import refusal

RefusedError.in_words = refusal

__all__ = [
    "DEAL",
    "Game",
    "Hint",
    "IllegalError",
    "MalformedError",
    "Move",
    "Table",
    "Verdict",
    "advise",
    "backup_games",
    "chance",
    "graded_deals",
    "link",
    "puzzle",
    "review",
    "solve",
]
