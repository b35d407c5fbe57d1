"""What the `spider` command prints."""

from collections.abc import Iterable

from spider.solver.verdict import Verdict
from spider.text import words

NO_SITE = "This copy has no built site. In a checkout, run: python build.py --serve"
BAD_PORT = "a port is a number from 1 to 65535"


def folder_taken(folder: object, names: Iterable[str]) -> str:
    return f"{folder} already has {words.all_of(sorted(names))}. Choose another folder."


def cannot_write(folder: object, error: OSError) -> str:
    return f"Cannot write to {folder}: {error.strerror or error}"


def exported(folder: object) -> str:
    return f"Wrote the site to {folder}"


def no_kernel(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    return f"spider: the search needs a 64-bit Python that can run wasmtime ({cause})"


def verdict(found: Verdict) -> str:
    if found.moves is not None:
        return f"A win in {len(found.moves)} moves:"
    return "No win exists." if found.lost else "No win was found. One may still exist."


def cannot_serve(port: int, error: OSError) -> str:
    return f"Cannot serve on port {port}: {error.strerror}."


def port_busy(port: int, address: str) -> str:
    return (
        f"Port {port} is busy. If the game is already running, it is at {address}\n"
        "Otherwise free the port, or choose another with --port. Saves belong to their port."
    )


def serving(address: str) -> str:
    return f"Spider Loft is at {address} (Ctrl+C stops it)"
