"""What the pictures must agree with, read from the game's specs."""

from typing import Any

import yaml  # type: ignore[import]

from helpers import ASSETS

RULES = ASSETS.parents[2] / "specs" / "gallery" / "rules"


def spec(name: str) -> Any:
    return yaml.safe_load((RULES / f"{name}.layout.yaml").read_text())


def constant(name: str) -> int:
    return int((spec("targets")["constants"] | spec("endless")["constants"])[name])


def stage(name: str) -> Any:
    return spec("stages")["tables"]["stages"]["rows"][name]
