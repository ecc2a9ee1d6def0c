"""Whole games over bad links, with restarts and failed writes. A seed repeats a run exactly."""

import json
from functools import partial
from random import Random

import msgspec
import pytest

from quickpaws import record
from quickpaws.games import GAMES
from quickpaws.room.messages import encode
from quickpaws.table import log
from quickpaws.table.setup import Setup
from tools.harness.table import LiveTable, TableScreen

TABLES = [
    ("specific", {"target": 3}),
    ("specific", {"target": 3, "variant": "first-steps"}),
    ("specific", {"target": 3, "variant": "intermediate", "keep_hunting": True}),
    ("eeek", {"target": 5, "mice": 30}),
]


class Flaky(TableScreen):
    """A careless player whose messages are delayed, repeated, reordered and dropped."""

    def one_way(self):
        stall = self.stage.odds(0.03) * self.stage.luck.uniform(0, 4000)
        return self.round_trip / 2 * self.stage.luck.uniform(0.5, 1.5) + stall

    def send_raw(self, data):
        storm = self.stage
        if storm.odds(0.05):
            storm.at(storm.now + storm.luck.uniform(0, 5000), partial(super().send_raw, data))
        if not storm.odds(0.05):
            super().send_raw(data)

    def post(self, bodies):
        for body in bodies:
            self.stage.check_stored(json.loads(body))
        super().post(bodies)

    def act(self):
        storm, luck, play = self.stage, self.stage.luck, self.latest.get("play")
        if not play or "table" not in self.latest or not self.seats:
            return
        seat = luck.choice(self.seats)
        if play["picking"]:
            self.send("pick", seat=seat, pick=luck.choice(play["picking"]["picks"]))
        elif play["race"] and play["view"]["game"] == "specific":
            pick = luck.choice([self.right] * 6 + [dict, lambda: {"at": "?"}])()
            self.press(storm.now - play["race"]["show_at"], pick, seat=seat)
        elif play["race"] and luck.random() < 0.2:
            self.pass_look(seat=seat)
        elif play["race"] and luck.random() < 0.2:
            self.press(storm.now - play["race"]["show_at"], seat=seat)
        elif luck.random() < 0.03:
            self.grab(luck.choice([None, luck.randrange(36)]))
        else:
            self.take_turn()


class Storm(LiveTable):
    def __init__(self, seed):
        self.luck, self.raging, self.faults = Random(seed), False, 0
        self._views, self._replayed = [], None
        luck = self.luck
        super().__init__(
            *TABLES[seed % len(TABLES)],
            bots=luck.sample(["random", "normal"], luck.randrange(3)),
            seed=seed,
            absent=luck.choice(["wait", "skip", "bot"]),
            even_out=luck.random() < 0.5,
        )
        self.people = [
            self.seat(seats, round_trip=luck.choice([10, 300, 900])) for seats in (1, 2, 1)
        ]
        for screen in self.people:
            screen.__class__ = Flaky
        self.start()
        self.write_takes = luck.choice([1, 30, 300])

    def odds(self, share):
        return self.raging and self.luck.random() < share

    def live_a_moment(self):
        self.wait(self.luck.uniform(0, 600))
        screen = self.luck.choice(self.people)
        mishaps = [
            screen.close,
            screen.reload,
            partial(setattr, screen, "silent", True),
            partial(screen.send, "pause"),
            partial(setattr, self, "write_fault", self.luck.choice(["lost", "uncertain"])),
            self.restart,
        ]
        if self.odds(0.04):
            self.faults += 1
            self.luck.choice(mishaps)()
        elif self.luck.random() < 0.1:
            self.recover(screen)
        else:
            screen.act()

    def recover(self, screen):
        if screen.silent or screen.connection is None or "play" not in screen.latest:
            screen.silent = False
            screen.reload()
        elif screen.table["paused"]:
            screen.send("resume")

    def stored_views(self):
        """Replay what is stored, through the rules alone, and return the view after each step."""
        logged = next(log.games_newest_first(self.stored.log))
        header = record.decode_header(logged.header)
        game = GAMES[header.game]
        state = self._replayed or game.start(len(header.players), header.first, header.options)
        for line in logged.actions[len(self._views) :]:
            state, _ = game.apply(state, record.decode_action(game, line))
            self._views.append(json.loads(encode(game.view(state))))
        self._replayed = state
        return self._views

    def check_stored(self, message):
        if message["type"] == "play":
            views = self.stored_views()
            assert (message["step"], message["view"]) == (len(views), views[-1])
        elif message["type"] == "table":
            stored = msgspec.json.decode(self.stored.setup, type=Setup).players
            for key in ("id", "head_start", "gone"):
                assert [p[key] for p in message["players"]] == [getattr(p, key) for p in stored]


def weather(seed):
    storm = Storm(seed)
    for moment in range(20_000):
        storm.raging = moment < 1500
        if storm.stored.log[-1].kind == "end":
            break
        storm.live_a_moment()
    storm.raging, storm.write_fault = False, None
    storm.wait(10_000)
    for screen in storm.people:
        storm.recover(screen)
    storm.wait(10_000)
    return storm


@pytest.mark.parametrize("seed", range(40))
def test_a_game_through_a_storm_is_stored_legally_and_ends_the_same_on_every_screen(seed):
    storm = weather(seed)
    logged = next(log.games_newest_first(storm.stored.log))
    last = storm.stored_views()[-1]

    assert logged.finished and last["winners"]
    assert len(list(record.steps(logged.record()))) == 1 + len(logged.actions)
    for screen in (storm.host, *storm.people):
        assert (screen.view, screen.table["status"]) == (last, "over")
        steps = [play["step"] for play in screen.received("play")]
        assert steps == sorted(steps)
    assert [len(screen.seats) for screen in storm.people] == [1, 2, 1]


def test_a_seed_repeats_a_storm_and_a_storm_has_faults():
    first, second = weather(3), weather(3)

    assert first.stored.log == second.stored.log
    assert first.faults > 5 and first.stored.epoch > 1
