"""Puts the built site into the wheel."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._folder = tempfile.TemporaryDirectory()
        site = Path(self._folder.name) / "site"
        script = "import sys, pathlib, build; build.build(pathlib.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", script, site], cwd=self.root, check=True)
        build_data["force_include"][str(site)] = "spider/site"
