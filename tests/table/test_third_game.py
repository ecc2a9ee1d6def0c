"""A game that nothing in the source knows plays at a live table, once it is in the registries.

Pounce: a die is thrown, and the first to pounce scores if it shows a mouse. Nobody has moves.
"""

import pytest
from msgspec import Struct
from msgspec.structs import replace

import quickpaws
from quickpaws import bots
from quickpaws.bots import LEVELS, Bot, Reaction
from quickpaws.games import GAMES
from quickpaws.games.game import Action, Awaiting, Event, Game, Pick, RuleError, TimeUp, Won, put
from quickpaws.games.race_policy import RacePolicy
from quickpaws.table import log
from tools.harness.table import LiveTable


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    target: int = 2


class State(Struct, frozen=True, tag_field="game", tag="pounce"):
    """Nothing is secret, so the state is also the view."""

    phase: str
    turn: int
    target: int
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    face: str | None = None


class Deal(Action, frozen=True, tag="deal"):
    pass


class Throw(Action, frozen=True, tag="roll"):
    face: str


class Pounce(Action, frozen=True, tag="pounce"):
    seat: int
    ms: int | None = None


class Scored(Event, frozen=True, tag="scored"):
    seat: int


def apply(state, action):
    match state.phase, action:
        case "deal", Deal():
            return replace(state, phase="roll"), ()
        case "roll", Throw():
            return replace(state, phase="race", face=action.face), ()
        case "race", Pounce() if state.face == "mouse":
            scores = put(state.scores, action.seat, state.scores[action.seat] + 1)
            if max(scores) < state.target:
                return next_turn(replace(state, scores=scores)), (Scored(action.seat),)
            over = replace(state, phase="over", scores=scores, winners=(action.seat,))
            return over, (Scored(action.seat), Won(over.winners))
        case "race", Pounce() | TimeUp():
            return next_turn(state), ()
    raise RuleError(f"that cannot be done in the phase {state.phase}")


def next_turn(state):
    return replace(state, phase="roll", turn=(state.turn + 1) % len(state.scores))


def awaiting(state):
    return {
        "deal": Awaiting(chance=True),
        "roll": Awaiting(chance=True, roller=state.turn),
        "race": Awaiting(race=True, claimers=tuple(range(len(state.scores)))),
        "over": Awaiting(),
    }[state.phase]


def claims(state, seat):
    return (Pounce(seat),) if state.phase == "race" else ()


POUNCE = Game(
    name="pounce",
    title="Pounce",
    players=range(2, 4),
    options_type=Options,
    view_type=State,
    actions=(Deal, Throw, Pounce, TimeUp),
    events=(Scored, Won),
    # Unlike either real game, it may be empty and yet is called off by a break.
    race=RacePolicy(
        lasts=dict.fromkeys(("quick", "normal", "gentle", "untimed"), 1234),
        may_be_empty=True,
        first_head_starts={"little": 777},
    ),
    targets=lambda players: range(1, 10),
    usual_target=lambda players: 2,
    begin=lambda players, first, options: State("deal", first, options.target, (0,) * players),
    apply=apply,
    awaiting=awaiting,
    sample=lambda state, rng: (
        Deal() if state.phase == "deal" else Throw(rng.choice(["mouse", "cat"]))
    ),
    moves=lambda state, seat: (),
    claims=claims,
    winners=lambda state: state.winners,
    view=lambda state: state,
    guess=lambda view, options, known, rng: view,
    options_seen=lambda view: {"target": view.target},
    players_seen=lambda view: len(view.scores),
    summary=lambda state: {"game": "pounce", "winners": state.winners},
    picks=lambda state, pick: (),
    claim=lambda state, seat, pick, ms: Pounce(seat, ms),
    claims_seen=claims,
    pick_of=lambda action: Pick(),
    worth=lambda events: sum(isinstance(event, Scored) for event in events),
    linger=lambda events: 500,
    class_options={},
    mark=lambda state, action: None,
    scores=lambda state: state.scores,
    tell=lambda event, action, names: None,
)


class Cat(Bot):
    def react(self, view, claims):
        return Reaction(claims[0], 900) if view.face == "mouse" else None


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pounce", POUNCE)
    monkeypatch.setitem(bots.BOTS, "pounce", dict.fromkeys(LEVELS, Cat))


def test_it_plays_to_the_end_with_lag_a_bot_and_a_restart_and_its_record_opens(tmp_path):
    table = LiveTable("pounce")
    near, far = table.seat(), table.seat(round_trip=300)
    table.host.send("add-bot", level="easy")
    table.start()
    table.cue("mouse")
    far.press(500)
    near.press(530)
    table.settle()
    table.restart()
    table.until(lambda: "play" in near.latest and not near.table["paused"])
    while not near.view["winners"]:
        table.cue("mouse")
        table.settle()

    assert (near.view["scores"], near.table["status"]) == ([0, 1, 2], "over")
    record = tmp_path / "pounce.jsonl"
    record.write_bytes(next(log.games_newest_first(table.stored.log)).record())
    assert quickpaws.read(record).winners == (2,)


def test_its_own_policy_runs_its_races():
    table = LiveTable("pounce")
    child, adult = table.seat(size="little"), table.seat(size="grown-up")
    table.start()
    show_at = table.cue("cat")
    assert child.play["race"]["ends_at"] - show_at == 1234 + 777

    child.pass_look(300)
    adult.pass_look(400)
    assert table.settle() == 400

    table.cue("mouse")
    adult.send("pause")
    assert table.actions[-1] == {"do": "time-up"}


@pytest.mark.parametrize("name", ["specific", "eeek", "pounce"])
def test_every_view_has_the_common_fields(name):
    table = LiveTable(name)
    ana, _ = table.seat(), table.seat()
    table.start()

    assert ana.view["game"] == name
    assert {"phase", "turn", "target", "winners"} <= ana.view.keys()
