"""Apply the teacher's settings to a class and its groups. A refused request changes nothing."""

from typing import Any

from msgspec.structs import replace

from quickpaws.classroom.register import Group, Register, class_options
from quickpaws.classroom.requests import Plan
from quickpaws.games.appearance import Appearance
from quickpaws.room.people import clean_name


def plan(register: Register, request: Plan) -> None:
    register.check_group(request.group)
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
        groups[request.group - 1] = replace(groups[request.group - 1], **own)
    else:
        options = options if request.options is None else request.options
        settings = replace(settings, **_given(request, *Appearance.__struct_fields__))
    if request.groups is not None:
        groups = (groups + [Group(**settings.appearance())] * request.groups)[: request.groups - 1]
    options = class_options(game, options)
    for group in groups:
        class_options(game, {**options, **group.options})

    register.game, register.options, register.groups = game, options, groups
    register.other_games = {name: each[: len(groups) + 1] for name, each in other_games.items()}
    register.settings = replace(settings, **_given(request, "pace", "even_out"))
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


def _given(request: Plan, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(request, name, None)) is not None}
