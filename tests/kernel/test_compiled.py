"""The compiled kernel is its source: uncompiled, where every index is checked, it does the same."""

import ast
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zlib import crc32

import pytest
import wasmtime

import build
from spider import Game, MalformedError, advise, chance, data, kernel
from spider.engine.table import Column
from spider.hint.styles import EXPERT, task_in_style
from spider.kernel import protocol
from spider.search import tasks
from spider.search.hosts import STACK, Wasmtime
from spider.search.slices import finish
from spider.search.weights import shipped_weights
from spider.solver.verdict import beam, proof
from tests.kernel.cases import TABLES, answers, cases, trying_cards
from training.stamp import stamp

SIGNATURE = "31f8db5d"
"""This sums up the kernel's answers, so that a change which alters any of them is noticed."""


def test_it_was_compiled_from_todays_source():
    assert data.read("kernel.wasm").endswith(stamp()), "Run `python -m training kernel`."


def test_its_answers_have_not_changed():
    signature = f"{crc32(answers().encode()):08x}"
    assert signature == SIGNATURE, "If the search or its weights are meant to differ, update this."


@pytest.mark.parametrize(
    ("module", "helper"),
    [("numba.core.cgutils", "pointer_add"), ("numba.np.arrayobj", "fix_integer_index")],
)
def test_the_compiler_says_so_when_numba_has_lost_a_helper_that_it_replaces(module, helper):
    # The compiler changes numba and the kernel's modules for good, so it gets its own process.
    program = f"import training.compiling as c, {module} as m; del m.{helper}; c.compiled_kernel()"
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, cwd=build.ROOT
    )
    assert f"has no {module}.{helper}" in ran.stderr.splitlines()[-1]


def test_it_needs_no_simd_which_some_devices_that_run_python_lack():
    config = wasmtime.Config()
    config.wasm_relaxed_simd = config.wasm_simd = False
    assert wasmtime.Module(wasmtime.Engine(config), data.read("kernel.wasm")).exports


def test_its_source_imports_only_the_standard_library():
    for source in Path(kernel.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", None) or node.names[0].name
                assert (
                    name.startswith("spider.kernel")
                    or name.split(".")[0] in sys.stdlib_module_names
                )


@pytest.mark.parametrize(
    "kind",
    [
        "choose",
        "judge",
        "explore",
        "beam",
        "prove",
        "weigh",
        "look",
        pytest.param("full", marks=pytest.mark.sweep),
    ],
)
def test_uncompiled_it_gives_the_same_answers_and_leaves_the_same_memory(uncompiled, kind):
    def run(host):
        tasks.run_on(lambda: host)
        ran = [
            (finish(task.running()), task.tables) for name, task in cases() if name.startswith(kind)
        ]
        # A store that overran its blocks would show beyond them.
        host.reserve(size := 1 << 22)
        return ran, host.read(STACK, size - STACK)

    (plain, plain_memory), (compiled, memory) = run(uncompiled), run(Wasmtime())
    assert plain == compiled != []
    is_the_same = plain_memory == memory
    assert is_the_same


def test_a_task_keeps_within_its_blocks_when_they_are_full():
    for name, task in cases():
        if name.startswith("full"):
            tasks.run_on(Wasmtime)
            answer = finish(task.running())
            host = tasks.kernel().host
            assert (task.tables > 1000, answer.complete) == (True, False), name
            host.reserve(1 << 22)
            assert not any(host.read(3 << 20, 1 << 20)), name


GAME = Game(4, 7)
LONG_TASKS = {
    "hint": lambda: task_in_style(protocol.WEIGH, TABLES["a middle game"], EXPERT),
    "filling": lambda: task_in_style(protocol.WEIGH, TABLES["gaps to fill"], EXPERT),
    "explore": lambda: task_in_style(protocol.EXPLORE, TABLES["gaps to fill"], EXPERT),
    "cards": lambda: trying_cards(EXPERT._replace(budget=5000)),
    "beam": lambda: beam(GAME.layout, GAME.table, 40, shipped_weights("solver")),
    "proof": lambda: proof(GAME.layout, GAME.table, 20_000),
}


@pytest.mark.parametrize("name", LONG_TASKS)
def test_neither_a_pause_nor_another_task_in_between_changes_an_answer(name):
    whole, parts, pauses = LONG_TASKS[name](), LONG_TASKS[name](), 0
    expected = finish(whole.running())
    while not (answer := parts.advance(777)):
        pauses += 1
        if pauses % 9 == 0 and pauses < 30:
            chance(GAME.table)
    assert (answer, parts.tables) == (expected, whole.tables)
    assert pauses > 9


def test_threads_do_not_share_a_kernel():
    tables = [Game(4, number).table for number in range(1, 13)]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(advise, tables)) == list(map(advise, tables))


@pytest.mark.parametrize(
    "column", [Column(9, GAME.table.columns[0].cards), Column(0, GAME.layout.stock[0] * 11)]
)
def test_a_table_made_by_hand_that_would_not_fit_is_refused(column):
    with pytest.raises(MalformedError):
        chance(GAME.table._replace(columns=(column, *GAME.table.columns[1:])))
