"""The mark on the compiled kernel that says which source it was made from."""

from hashlib import sha256
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_NAME = b"source"


def stamp() -> bytes:
    """Make a custom section for the end of a WebAssembly module, which every runtime passes
    over."""
    sources = [*sorted(_ROOT.glob("spider/kernel/*.py")), _ROOT / "training/compiling.py"]
    digest = sha256(b"".join(source.read_bytes() for source in sources)).digest()
    content = bytes([len(_NAME)]) + _NAME + digest
    return bytes([0, len(content)]) + content
