"""Every fact that a hint states is checked against what happens when its moves are played."""

import re
from collections import Counter

from hypothesis import Phase, example, given, settings

from spider import DEAL, Game, advise, words
from spider.engine.cards import SUIT_NAMES
from tests.support import games

WORDS = [words.number(value) for value in range(14)]
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"
JOURNEY = re.compile(
    rf"Mov(?:e|ing) the ({CARD})(?:–{CARD} run)? from column (\d+) "
    rf"(?:onto the ({CARD}) in|into empty) column (\d+)([^.]*)"
)


def named_move(table, head, source, onto, target):
    """The legal move that these words name."""
    source, target = int(source) - 1, int(target) - 1
    [move] = [m for m in table.moves() if m[:2] == (source, target) and table.head(m).name == head]
    assert [card.name for card in table.columns[target].cards[-1:]] == ([onto] if onto else [])
    return move


def check_outcome(text, before, after, move):
    for last, column in re.findall(r"(the last hidden card|a card) in column (\d+)", text):
        old, new = before.columns[int(column) - 1], after.columns[int(column) - 1]
        assert new.hidden == old.hidden - 1
        assert (new.hidden == 0) == (last != "a card")
    for length in re.findall(r"run (?:grows to|of) (\w+)", text):
        assert after.columns[move.target].run == WORDS.index(length)
    for column in re.findall(r"(?:empties|leave) columns? (\d+)", text):
        assert after.columns[int(column) - 1].empty
    if re.search("completes? a", text):
        assert len(after.cleared) > len(before.cleared)
    for name in re.findall(rf"(?:uncovers the ({CARD})|the ({CARD}) is uncovered)", text):
        assert after.columns[move.source].cards[-1].name == "".join(name)


def check_rivals(hint, game, after):
    table, move = game.table, hint.line[0]
    for *names, claim in JOURNEY.findall(hint.risk):
        rival = named_move(table, *names)
        would = game.layout.play(table, rival)
        assert rival != move
        assert ("flip a card" in claim) <= (would.hidden < table.hidden)
        assert ("nothing over" in claim) <= (would.hidden == table.hidden)
        assert ("mix suits" in claim) <= (would.links <= table.links)
        assert ("still there" in claim) <= (rival in after.moves())
        for length in re.findall(r"a run of (\w+)", claim):
            assert would.columns[rival.target].run == WORDS.index(length)
    place = rf"could also go (?:onto the ({CARD}) in|into empty) column (\d+)([^.]*)"
    for onto, column, why in re.findall(place, hint.risk):
        rival = named_move(table, table.head(move).name, move.source + 1, onto, column)
        assert rival.cards == move.cards
        if "stuck" in why:
            assert table.head(move).suit != table.columns[rival.target].cards[-1].suit
            assert SUIT_NAMES[table.head(move).suit] in why


def check_price(hint, table):
    move = hint.line[0]
    onto = table.columns[move.target]
    mixes = bool(onto.cards) and onto.cards[-1].suit != table.head(move).suit
    splits = move.cards < table.columns[move.source].run
    assert ("mixes suits" in hint.risk) == mixes
    assert ("your last empty column" in hint.risk) == (table.gaps == [move.target])
    assert ("splits a run" in hint.risk) == splits
    if hint.risk.startswith("It is safe"):
        assert not (mixes or splits or onto.empty)


def check_counts(hint, game):
    table = game.table
    unseen = Counter(card for row in game.layout.stock[5 - table.rows :] for card in row)
    for column, down in zip(table.columns, game.layout.down, strict=True):
        unseen.update(down[: column.hidden])
    text = f"{hint.reason} {hint.risk}"
    assert {int(n) for n in re.findall(r"of the (\d+) unseen", text)} <= {unseen.total()}
    for some, name in re.findall(rf"(\d+) of the \d+ unseen cards would pin the ({CARD})", text):
        end = table.columns[hint.line[0].source].cards[-1]
        pinning = sum(copies for card, copies in unseen.items() if not card.links(end))
        assert (name, int(some)) == (end.name, pinning)
    for column, some in re.findall(r"bury .* in column (\d+): (\d+|none) of", text):
        end = table.columns[int(column) - 1].cards[-1]
        continuing = sum(copies for card, copies in unseen.items() if card.links(end))
        assert continuing == int(some.replace("none", "0"))


@settings(max_examples=8, phases=[Phase.explicit, Phase.generate])
@given(games(most=60))
@example(Game(1, 2))
def test_what_a_hint_says_is_what_happens(game):
    hint, runs_so_far = None, []
    for _ in range(70):
        table = game.table
        hint = advise(table, game.tables[:-1], hint)
        assert hint.tag and hint.reason and hint.risk
        if not hint.line:
            break
        move = hint.line[0]
        ahead = game.layout.play_all(table, hint.line)
        check_counts(hint, game)
        if move != DEAL:
            assert named_move(table, *JOURNEY.match(hint.reason).groups()[:4]) == move
            now, _, aim = re.sub(r"The \w+ moves", "|", hint.reason).partition("|")
            check_outcome(now, table, ahead[1], move)
            if aim:
                step, steps = map(int, re.findall(r"\d+", hint.tag))
                last = min(steps - step, len(hint.line) - 1 - (hint.line[-1] == DEAL))
                built = re.search(r"build a .*?run of (\w+)", aim)
                if built:
                    targets = (each.target for each in hint.line if each != DEAL)
                    made = [
                        then.columns[at].run for then, at in zip(ahead[1:], targets, strict=False)
                    ]
                    assert WORDS.index(built[1]) in [*made, *runs_so_far[1 - step :]]
                    aim = aim.replace(built[0], "")
                check_outcome(aim, ahead[last], ahead[last + 1], hint.line[last])
            runs_so_far.append(ahead[1].columns[move.target].run)
            check_price(hint, table)
            check_rivals(hint, game, ahead[1])
        game.play(move)


def test_the_flips_that_it_promises_can_be_had():
    game = Game(2, 7)
    hint = advise(game.table)
    promised = WORDS.index(re.search(r"go on to turn over (\w+) more", hint.reason)[1])
    game.play(hint.line[0])
    tables = {game.table}
    for _ in range(promised):
        tables = {game.layout.play(t, m) for t in tables for m in t.moves() if m != DEAL}
    assert promised > 0
    assert min(table.hidden for table in tables) == game.table.hidden - promised
