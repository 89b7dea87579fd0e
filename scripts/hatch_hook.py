"""Puts the built web app into every wheel, so that installing needs no second step."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbour cannot be imported by name.
_web = runpy.run_path(str(Path(__file__).with_name("web_build.py")))


class WebAppHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return list(_web["requirements"]())

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _web["build"]()
