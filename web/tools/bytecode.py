"""Runs inside the pinned Pyodide, so that the bytecode is the browser's own.

It imports all that the game and PyScript import, and zips just those modules, compiled. That
halves both the download and the time that Python takes to start.
"""

import ast
import base64
import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path("/project")
# Imported only when first used: by zipfile, by json for a file's encoding, and for tracebacks.
LAZY = (
    *(f"encodings.{name}" for name in ("cp437", "ascii", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "_colorize",
)
# Imported only in case they are wanted, by modules that do without them.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
# Imported for what no game does: a stand-in gives None for any of their names.
HOLLOW = ("html/entities.py", "subprocess.py", "ipaddress.py")
STAND_IN = b"def __getattr__(name): return None"


def import_everything() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(ROOT))
    names = [*LAZY, "spider.app.app", "spider.app.registry"]
    pyscript = ROOT / "web/node_modules/@pyscript/core/src/stdlib/pyscript"
    for source in (*sorted(pyscript.glob("*.py")), ROOT / "web/worker.py"):
        names += imports_of(source)
    for name in names:
        importlib.import_module(name)


def imports_of(source: Path) -> Iterable[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (
                [node.module or ""]
                if isinstance(node, ast.ImportFrom)
                else [n.name for n in node.names]
            )
            shipped = {*sys.stdlib_module_names, "pyodide"}
            yield from (name for name in names if name.partition(".")[0] in shipped)


def compiled(path: str, source: bytes) -> tuple[str, bytes]:
    # Without docstrings, and with a header that says not to look for the source.
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return f"{path}c", header + marshal.dumps(code)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for path, content in files:
            # ZipInfo's fixed date keeps the archive, and so its name, the same from build to build.
            writer.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()


def loaded_from(folder: str) -> list[str]:
    files = {getattr(module, "__file__", None) or "" for module in [*sys.modules.values()]}
    return sorted(
        file.removeprefix(f"{folder}/") for file in files if file.startswith(f"{folder}/")
    )


def standard_library() -> bytes:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(path) as stock:
        names = [name for name in loaded_from(path) if not name.startswith(OPTIONAL)]
        sources = {name: STAND_IN if name in HOLLOW else stock.read(name) for name in names}
    sources["sitecustomize.py"] = (ROOT / "web/sitecustomize.py").read_bytes()
    return zipped(compiled(*each) for each in sources.items())


def game() -> bytes:
    code = [compiled(name, (ROOT / name).read_bytes()) for name in loaded_from(str(ROOT))]
    small = sorted([*ROOT.glob("spider/data/*.json"), ROOT / "spider/data/kernel.wasm"])
    return zipped([*code, *((f"spider/data/{path.name}", path.read_bytes()) for path in small)])


def data() -> bytes:
    """Make an archive of the one large file, as a host may not compress a kind that it does not
    know."""
    from spider.data import LATE, read

    return zipped([(LATE, read(LATE))])


def for_the_page() -> str:
    from spider.app.registry import intent_classes
    from spider.locale import ENGLISH, NAMES
    from spider.saves.backup import LARGEST_FILE
    from spider.saves.settings import DEFAULTS

    constants = {
        "DEFAULT_SETTINGS": DEFAULTS,
        "LARGEST_FILE": LARGEST_FILE,
        "INTENT_CLASSES": intent_classes(),
    }
    return json.dumps({"constants": constants, "english": ENGLISH, "names": NAMES})


def in_language(code: str, catalogue: str) -> str:
    """Give what the page says without Python. `catalogue` is as the page would send it."""
    from spider.app.openings import prepared
    from spider.text import language, page

    translations = language.translations_of(base64.b64decode(catalogue))
    with language.speaking(language.Language(code, translations)):
        words = {"sentences": page.sentences(), "figures": page.figures()}
        return json.dumps({"openings": prepared(), **words})
