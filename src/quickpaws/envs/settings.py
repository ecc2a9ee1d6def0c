"""Validate the arguments that every environment takes. Private."""

from typing import get_args

from quickpaws.games.appearance import Camouflage


def check_settings(camouflage: Camouflage, max_steps: int, render_mode: str | None) -> None:
    if camouflage not in get_args(Camouflage):
        raise ValueError(f"camouflage is easy, medium or hard, not {camouflage!r}")
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode is ansi, human or None, not {render_mode!r}")
    if max_steps < 1:
        raise ValueError(f"max_steps must be at least 1, not {max_steps}")
