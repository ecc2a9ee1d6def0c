"""The public API, used as a programmer would."""

import pickle
import subprocess
import sys
from random import Random
from types import MappingProxyType

import numpy as np
import pytest

import quickpaws
from quickpaws import Chance, RecordError, RuleError, TimeUp, eeek, record, specific
from quickpaws.games import GAMES
from tests.support.play import SETUPS, listed, play


def played(game, seed, steps=300):
    match, rng = quickpaws.start(game, 3, seed=seed), Random(0)
    while not match.winners and len(match.actions) < steps:
        match.apply(rng.choice(match.legal_actions()))
    return match


def about_to_move():
    match = quickpaws.start("eeek", deal=eeek.Deal(range(1, 101), list(range(1, 13)), 14))
    match.apply(eeek.Roll(1, "up", "odd"))
    return match


def test_importing_the_package_loads_no_server_command_line_or_extra():
    code = "import sys, quickpaws; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    assert "quickpaws" in loaded
    assert not {"aiohttp", "asyncio", "numpy", "pettingzoo", "rich", "typer"} & set(loaded)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_game_and_no_seed_does_not(game):
    assert played(game, 1).record() == played(game, 1).record() != played(game, 2).record()
    assert quickpaws.start(game).actions != quickpaws.start(game).actions


@pytest.mark.parametrize(("game", "players", "options"), SETUPS, ids=str)
def test_a_match_lists_what_the_rules_allow_and_gives_their_view(game, players, options):
    rules, ((_, deal, _, _), *steps) = GAMES[game], play(game, players, options, 0)
    match = quickpaws.start(game, players, options=options, deal=deal)
    for before, action, after, events in steps:
        chance = [Chance()] if rules.awaiting(before).chance else []
        assert list(match.legal_actions()) == chance + listed(rules, before)
        by_seat = {each for seat in range(players) for each in match.legal_actions(seat)}
        assert by_seat == set(match.legal_actions()) - {Chance(), TimeUp()}
        assert (match.apply(action), match.view) == (events, rules.view(after))
    assert match.winners and match.legal_actions() == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_record_is_read_back_wherever_it_stops(game, tmp_path):
    for steps in range(1, 30):
        match = played(game, 1, steps)
        match.write(tmp_path / "game.jsonl")

        again = quickpaws.read(tmp_path / "game.jsonl")

        assert (again.view, again.legal_actions()) == (match.view, match.legal_actions())
        assert again.record() == match.record()


def test_a_header_alone_is_read_and_can_be_played_on():
    started = quickpaws.start("eeek", ["Zoé", "\n"], first=1, options={"target": 3})
    match = quickpaws.read(started.record().split(b"\n")[0], seed=1)
    assert match.legal_actions() == (Chance(),)

    match.apply(Chance())

    assert (match.players, match.first, match.options) == (("Zoé", "\n"), 1, {"target": 3})
    assert match.view.phase == "roll"


def test_a_bad_file_raises_with_its_name_line_and_cause(tmp_path):
    file = tmp_path / "game.jsonl"
    file.write_bytes(quickpaws.start("eeek").record() + b"{}")

    with pytest.raises(RecordError) as caught:
        quickpaws.read(file)

    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.cause) == (str(file), 3, 'the key "do" is missing')
    assert str(error) == f'{file}, line 3: the key "do" is missing'


def test_a_record_too_large_to_read_is_not_written_over_a_file(tmp_path):
    file = tmp_path / "game.jsonl"
    file.write_bytes(b"kept")

    with pytest.raises(RecordError, match="16 MiB"):
        quickpaws.start("eeek", ["Ana", "n" * record.MAX_BYTES]).write(file)

    assert file.read_bytes() == b"kept"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (7, "7 is not an action of Hide and Eeek!"),
        ({"do": "stop", "seat": 0}, "not an action"),
        (eeek.Stop, "not an action"),
        (specific.Roll("4"), "not an action"),
        (eeek.Move(0, 15.0), '"to" must be a whole number, not a decimal number'),
        (eeek.Move(False, 15), '"seat" must be a whole number'),
        (eeek.Move(0, "15"), '"to" must be a whole number, not text'),
        (eeek.Move(0, object()), "cannot go in a record"),
        (eeek.Move(0, 10**5000), "cannot go in a record"),
        (eeek.Grab(0, ms="fast"), '"ms" must be a number'),
        (eeek.Roll(1, "left", "odd"), "cannot be 'left'"),
        (eeek.Move(0, 16), "cannot take the figurine"),
        (Chance(), "no roll or deal is due"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_action_is_explained_and_changes_nothing(action, cause):
    match = about_to_move()

    with pytest.raises(RuleError, match=cause):
        match.apply(action)

    assert (match.record(), match.view) == (about_to_move().record(), about_to_move().view)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"players": 10**12}, "2 to 6 players"),
        ({"players": "Ana"}, '"players" must be a list'),
        ({"players": ["Ana", None]}, "must be text"),
        ({"players": ["Ana", "\ud800"]}, "cannot go in a record"),
        ({"first": 1.0}, '"first" must be a whole number'),
        ({"options": {"pace": 2}}, 'no option "pace"'),
        ({"seed": "one"}, "the seed must be a whole number"),
        ({"deal": eeek.Stop(0)}, "not been dealt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_start_is_explained(arguments, cause):
    with pytest.raises(RuleError, match=cause):
        quickpaws.start(**{"game": "eeek", **arguments})


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    with pytest.raises(RuleError, match="seat"):
        about_to_move().legal_actions(seat)


def test_numpy_values_are_taken_as_plain_ones():
    options = MappingProxyType({"target": np.int8(4)})
    match = quickpaws.start("specific", np.int64(3), options=options, seed=np.int64(1))
    match.apply(specific.Roll("4", "land", "herbivore"))

    match.apply(specific.Touch(np.int64(2), np.str_("cow"), ms=np.float32(1.5)))

    assert match.record().endswith(b'{"do":"touch","seat":2,"tile":"cow","ms":1.5}\n')


@pytest.mark.parametrize("clone", [quickpaws.Match.copy, lambda m: pickle.loads(pickle.dumps(m))])
def test_a_copy_goes_its_own_way_with_the_same_dice(clone):
    match = quickpaws.start("eeek", seed=1)
    twin = clone(match)

    events = twin.apply(Chance())

    assert (len(match.actions), match.view.phase) == (1, "roll")
    assert match.apply(Chance()) == events


def test_a_copy_with_a_seed_rolls_other_dice():
    match = quickpaws.start("eeek", seed=1)

    assert len({match.copy(seed=seed).apply(Chance()) for seed in range(9)}) > 1
