"""Hypothesis's strategies. They are apart from `support.py`, which must run in Pyodide too."""

from hypothesis import strategies as st

from spider import Game
from tests.support import wander

suit_counts = st.sampled_from([1, 2, 4])
deal_numbers = st.integers(1, 999_999_999)


@st.composite
def games(draw, most=120):
    game = Game(draw(suit_counts), draw(deal_numbers))
    return wander(game, draw(st.integers(0, most)), draw(st.integers(0, 1000)))
