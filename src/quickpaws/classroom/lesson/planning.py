"""Apply the teacher's settings to a class and its groups. A refused request changes nothing."""

from typing import Any

from msgspec import UnsetType, to_builtins
from msgspec.structs import replace

from quickpaws.classroom.register import Group, Register, class_options
from quickpaws.classroom.requests import Plan
from quickpaws.decks.outline import game_with
from quickpaws.games import GAMES
from quickpaws.games.appearance import Appearance, Outline
from quickpaws.room.people import clean_name
from quickpaws.table.lobby.lobby import options_for_deck


def plan(register: Register, request: Plan, outline: Outline | UnsetType) -> None:
    """Apply `request` to a group that exists. `outline` is that of the deck it will then have."""
    game = register.game if request.game is None else request.game
    options, settings, groups = register.options, register.settings, list(register.groups)
    other_games = dict(register.other_games)
    if game != register.game:
        other_games[register.game] = [options, *(group.options for group in groups)]
        kept = iter(other_games.pop(game, ()))
        options = next(kept, {})
        groups = [replace(group, options=next(kept, {})) for group in groups]
    if request.group:
        own = _given(request, "options", *Appearance.__struct_fields__)
        groups[request.group - 1] = replace(groups[request.group - 1], **own, outline=outline)
    else:
        options = options if request.options is None else request.options
        settings = replace(
            settings, **_given(request, *Appearance.__struct_fields__), outline=outline
        )
    planned = [settings, *groups][request.group]
    if request.groups is not None:
        groups = (groups + [Group(**settings.appearance())] * request.groups)[: request.groups - 1]
    options = class_options(game, options)
    for group in groups:
        class_options(game, {**options, **group.options})
    if request.options:
        class_options(game, request.options)
        options_for_deck(game, request.options, planned)

    register.game, register.options, register.groups = game, options, groups
    register.other_games = {name: each[: len(groups) + 1] for name, each in other_games.items()}
    register.settings = replace(settings, **_given(request, "pace", "even_out"))
    fit_levels(register)
    for pupil in register.pupils:
        if pupil.group > len(groups):
            pupil.group = 0
    if request.title is not None:
        register.title = clean_name(request.title)
    if request.locked is not None:
        register.locked = request.locked
        for pupil in register.pupils:
            pupil.invited = False
    if request.frozen is not None:
        register.frozen = request.frozen


def fit_levels(register: Register) -> None:
    """Lower each group's level to one that its deck allows, and leave the other groups' levels.

    A later group inherits the first group's options, so it gets overrides where they now differ.
    """

    def fitted(group: int) -> dict[str, Any]:
        options, appearance = register.level(group)
        return game_with(register.game, appearance).fit_options(options)

    def in_full(options: dict[str, Any]) -> dict[str, Any]:
        return dict(to_builtins(GAMES[register.game].read_options(options)))

    first, *later = map(fitted, range(len(register.groups) + 1))
    register.options, inherited = first, in_full(first)
    for at, (group, options) in enumerate(zip(register.groups, later, strict=True)):
        own = {k: v for k, v in in_full(options).items() if k in group.options or v != inherited[k]}
        register.groups[at] = replace(group, options=own)


def _given(request: Plan, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(request, name, None)) is not None}
