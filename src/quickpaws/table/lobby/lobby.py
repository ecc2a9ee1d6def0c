"""Change a table's players, game and options. A refused request changes nothing."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from quickpaws.bots import Level
from quickpaws.decks.outline import game_with
from quickpaws.games import GAMES, game_named
from quickpaws.games.appearance import USUAL_DECK, Appearance, Outline
from quickpaws.games.game import RuleError
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import COLOURS, FACES, Gone, PlayerId, clean_name, hashed
from quickpaws.table.limits import MAX_REMOVED
from quickpaws.table.race import head_starts
from quickpaws.table.race.estimates import level_of
from quickpaws.table.requests import Arrange, Dress, GiveHeadStart, Sit
from quickpaws.table.setup import Learned, Player, Settings, Setup, Sitting

_Choice = TypeVar("_Choice")


def new_setup(
    game: str,
    options: dict[str, Any],
    bots: Sequence[Level],
    host_token: str,
    deck: str = USUAL_DECK,
    outline: Outline | UnsetType = UNSET,
) -> Setup:
    check_options(game, options)
    settings = Settings(deck=deck, outline=outline)
    setup = Setup(
        game, options_for_deck(game, options, settings), settings, host=hashed(host_token)
    )
    for level in bots:
        add_bot(setup, level)
    check_options(game, options, len(bots))
    return setup


def check_options(game: str, options: dict[str, Any], players: int = 0) -> None:
    try:
        rules = game_named(game)
        rules.start(max(players, rules.players[0]), 0, options)
    except RuleError as error:
        raise RefusalError("bad-options", str(error)) from None


def options_for_deck(game: str, options: dict[str, Any], appearance: Appearance) -> dict[str, Any]:
    """Return the valid `options` of a request, with a level that the deck allows.

    A level that the request names is never lowered. It is refused if it needs a missing die.
    """
    rules = game_with(game, appearance)
    options = {**rules.fit_options(options), **options}
    try:
        rules.start(rules.players[0], 0, options)
    except RuleError as error:
        raise RefusalError("missing-die", str(error)) from None
    return options


def check_ready(setup: Setup) -> None:
    game, count = GAMES[setup.game], len(setup.seated())
    if count not in game.players:
        reason = f"{game.title} is for {game.players[0]} to {game.players[-1]} players, not {count}"
        raise RefusalError("too-few" if count < game.players[0] else "too-many", reason)
    check_options(setup.game, setup.options, count)


def find(setup: Setup, player: PlayerId) -> Player:
    for candidate in setup.players:
        if candidate.id == player:
            return candidate
    raise RefusalError("stale", f"there is no player {player} at this table")


def sit(setup: Setup, request: Sit) -> None:
    token = hashed(request.token)
    known = next((player for player in setup.players if player.token == token), None)
    if known and known.gone is None:
        return
    if known and known.gone == "removed":
        raise RefusalError("removed", "the host removed this player, and can let them back in")
    if any(player.invite == token for player in setup.players):
        raise RefusalError("taken", "that token belongs to another seat")
    if setup.locked:
        raise RefusalError("locked", "the host has locked this table")
    if known:
        _check_room(setup)
        known.face, known.colour = request.face or known.face, request.colour or known.colour
        readmit(setup, known)
        player = known
    else:
        player = _add(setup, request)
        player.token, player.program = token, request.program
    player.name = clean_name(request.name) or player.name
    if request.size:
        player.size, player.learned = request.size, _parse_learned(request.learned)
    _fit_head_starts_to(setup, player, newly_sized=request.size is not None)


def add_bot(setup: Setup, level: Level) -> None:
    _add(setup, None).level = level


def dress(setup: Setup, request: Dress) -> None:
    player = find(setup, request.player)
    for other in setup.seated():
        same_face = other.face == request.face and other.level is None
        if other is not player and (same_face or other.colour == request.colour):
            raise RefusalError("taken", "another player has that picture or colour")
    player.face = request.face or player.face
    player.colour = request.colour or player.colour
    if request.name is not None:
        player.name = clean_name(request.name)
    if request.size is not UNSET and request.size != player.size:
        player.size, player.learned, player.head_start, player.spare = request.size, {}, 0, 0
        _fit_head_starts_to(setup, player, newly_sized=True)


def give_head_start(setup: Setup, request: GiveHeadStart) -> None:
    player = find(setup, request.player)
    head_starts.set_by_hand(setup, player, request.ms)


def unseat(setup: Setup, player: Player, how: Gone) -> None:
    # A bot cannot be banned or readmitted, so it always counts as having left.
    player.gone = "left" if player.level else how
    player.invite = None
    if setup.first == player.id:
        setup.first = None
    if setup.deputy == player.id:
        setup.deputy = None
    drop_departed(setup)
    _fit_head_starts_to(setup, player)


def set_sitting(setup: Setup, sitting: Sitting | None) -> None:
    """Set or clear the current game's seating, and refit head starts if that changes the level."""
    level, setup.sitting = level_of(setup), sitting
    if level_of(setup) != level:
        head_starts.fit(setup)
    drop_departed(setup)


def drop_departed(setup: Setup) -> None:
    playing = setup.sitting.players if setup.sitting else ()
    removed = [player.id for player in setup.players if player.gone == "removed"][-MAX_REMOVED:]
    setup.players = [p for p in setup.players if not p.gone or p.id in playing or p.id in removed]


def readmit(setup: Setup, player: Player) -> None:
    if player.gone:
        _check_room(setup)
        others = setup.seated()
        player.face = _free(player.face, FACES, [o.face for o in others if o.level is None])
        player.colour = _free(player.colour, COLOURS, [other.colour for other in others])
        player.gone = None
        _fit_target(setup)
        _fit_head_starts_to(setup, player)


def arrange(setup: Setup, request: Arrange, outline: Outline | UnsetType, *, playing: bool) -> None:
    """Apply the host's settings. `outline` is that of the deck which the table will then have."""
    game = setup.game if request.game is None else request.game
    options = request.options
    if options is None:
        options = setup.options if game == setup.game else {}
    if (game != setup.game and setup.sitting) or (options != setup.options and playing):
        raise RefusalError("not-now", "go back to the lobby to change the game or its options")
    if playing and request.deck not in (None, setup.settings.deck):
        raise RefusalError("not-now", "the deck changes only between games")
    check_options(game, options)
    given = {name: getattr(request, name, None) for name in Settings.__struct_fields__}
    given = {name: value for name, value in given.items() if value is not None}
    settings = replace(setup.settings, **given, outline=outline)
    if request.options is None:
        options = game_with(game, settings).fit_options(options)
    options = options_for_deck(game, options, settings)
    if request.first is not UNSET:
        setup.first = None if request.first is None else find(setup, request.first).id
    level = level_of(setup)
    setup.game, setup.options, setup.settings = game, options, settings
    if request.locked is not None:
        setup.locked = request.locked
    if level_of(setup) != level:
        head_starts.fit(setup)


def _check_room(setup: Setup) -> None:
    game = GAMES[setup.game]
    if len(setup.seated()) >= game.players[-1]:
        raise RefusalError("full", f"{game.title} has only {game.players[-1]} seats")


def _add(setup: Setup, request: Sit | None) -> Player:
    _check_room(setup)
    others = setup.seated()
    face = _free(
        request.face if request else None, FACES, [o.face for o in others if o.level is None]
    )
    # Bots take colours from the end of the list, which leaves the bright colours for people.
    colours = COLOURS if request else COLOURS[::-1]
    colour = _free(request.colour if request else None, colours, [other.colour for other in others])
    player = Player(PlayerId(setup.next_id), face, colour)
    setup.next_id += 1
    setup.players.append(player)
    _fit_target(setup)
    return player


def _fit_target(setup: Setup) -> None:
    """Lower the winning score, if it is too high to reach with this number of players."""
    game, target = GAMES[setup.game], setup.options.get("target")
    highest = game.targets(max(len(setup.seated()), game.players[0]))[-1]
    if target is not None and target > highest:
        setup.options = {**setup.options, "target": highest}


def _fit_head_starts_to(setup: Setup, changed: Player, *, newly_sized: bool = False) -> None:
    """Recompute head starts after the player `changed` joins, leaves or changes age group.

    Do nothing if that player is a bot.
    """
    if not changed.person:
        return
    head_starts.fit(setup)
    if newly_sized and head_starts.needs_differ(setup):
        setup.settings = replace(setup.settings, even_out=True)


def _parse_learned(learned: object) -> dict[str, Learned]:
    """Parse the saved head start data that a device sent with its request for a seat.

    Return an empty dict if the data is invalid, so that the player can still join.
    """
    try:
        by_game = msgspec.convert(learned, dict[str, Learned])
    except msgspec.ValidationError:
        return {}
    return {
        game: each
        for game, each in by_game.items()
        if game in GAMES and each.levels.keys() <= {*GAMES[game].race.levels}
    }


def _free(wanted: _Choice | None, choices: Sequence[_Choice], taken: list[_Choice]) -> _Choice:
    return next(choice for choice in (wanted, *choices) if choice and choice not in taken)
