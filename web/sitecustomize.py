"""Python runs this first, before Pyodide's and PyScript's imports and the game's."""

import gc
from zipimport import zipimporter

# Starting makes next to no garbage. The worker turns collection on again.
gc.disable()


def _filename(self: zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


# The original unpacks and loads a whole module just to name its file. Ours are all compiled.
zipimporter.get_filename = _filename  # type: ignore[method-assign]
