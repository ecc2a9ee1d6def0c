"""How long does a child wait in Hide and Eeek!, and how many mice does she meet?

python benchmarks/pace.py [--json] [--games N]

A scripted child plays the first level against the easiest rival at a real table, set up as the home
page sets it up. She then plays numbers to 100 against easy bots, at the same pace. Then two to
four such children share a screen, and their taps are counted. The table's clock is simulated, so
the figures are the same on any machine.
"""

import re
from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from itertools import pairwise
from random import Random
from statistics import mean, quantiles
from typing import Any, NamedTuple

import common

from tools.harness.table import LiveTable

# The child's times to roll, to choose a move and to pass, in ms.
ROLL, CHOICE, PASS = 1200, 2000, 1500
SETTINGS = {"pace": "gentle", "camouflage": "easy", "absent": "wait"}
SPOTS = 0.5  # The share of mice that the child spots.
STEP, LONGEST_WALK = 190, 750  # How long the board shows the figurine's walk, in ms.


class Habits(NamedTuple):
    passes: bool = True
    watches: bool = False  # True if the child waits for each animation to end before reacting.
    content_with: int = 2  # The child stops flipping once this many cards are in hand.


class Controls(NamedTuple):
    """The taps that the board saves. The defaults are those of web/games/eeek/board/."""

    one_tap_walk: bool = True  # One tap on a card walks the figurine to it and flips it.
    self_rolling_from: int = 3  # With this many at one screen, only the first roll needs a tap.


TODAY = Controls()
EVERY_TAP = Controls(one_tap_walk=False, self_rolling_from=7)  # As in release 0.2.0.


CHILDREN = {
    "child": Habits(),
    "watching": Habits(watches=True),
    "never_passing": Habits(passes=False),
}


def home_page_options(level: str) -> dict[str, int]:
    """Return the options that the browser gives a new table at `level`."""
    listing = files("quickpaws").joinpath("web/games/eeek/listing.js").read_text(encoding="utf-8")
    constants = dict(re.findall(r"const (\w+) = (\d+);", listing))
    [row] = re.findall(rf'value: "{level}",.*', listing)
    options = re.findall(r"(highest|target|mice): (\w+)", row)
    return {key: int(constants.get(value, value)) for key, value in options}


class Children:
    """Scripted children at one screen, who respond to each turn and race after a fixed delay."""

    def __init__(
        self,
        table: LiveTable,
        rng: Random,
        habits: Habits,
        controls: Controls = TODAY,
        sizes: Sequence[str | None] = (None,),
    ) -> None:
        self.table, self.rng, self.habits, self.controls = table, rng, habits, controls
        self.screen = table.watch()
        for size in sizes:
            self.screen.sit(size=size)
        self.screen.on_message = self.see
        self.mice: set[int] = set()
        self.looked_at: list[int] = []
        self.taps = 0
        # For each of the children's turns: the time and `taps` at its start, and their moves in it.
        self.turns: list[tuple[float, int, list[str]]] = []
        self._step = self._race = None

    def see(self, message: dict[str, Any]) -> None:
        if message["type"] != "play":
            return
        race = message["race"]
        if race and race["id"] != self._race:
            self._race = race["id"]
            self._look(message)
        elif (message["roller"] is not None or message["moves"]) and message["step"] != self._step:
            self._step = message["step"]
            self._take_turn(message)

    def _look(self, play: dict[str, Any]) -> None:
        card = play["view"]["grid"][play["view"]["look"]]
        self.looked_at.append(card)
        for seat in self.screen.seats:
            if card in self.mice and self.rng.random() < SPOTS:
                self.screen.press(PASS, seat=seat)
                self.taps += 1
            elif self.habits.passes:
                self.screen.pass_look(PASS, seat=seat)
                self.taps += 1

    def _take_turn(self, play: dict[str, Any]) -> None:
        now, view, seats = self.table.now, play["view"], self.screen.seats
        if view["turn"] not in seats:
            return
        begins = max(now, play["ready_at"]) if self.habits.watches else now
        if play["roller"] is not None:
            tapped = not self.turns or len(seats) < self.controls.self_rolling_from
            self.turns.append((now, self.taps, []))
            self.taps += tapped
            self._send(begins + ROLL if tapped else now, "throw", play)
            return
        stops = len(view["hand"]) >= self.habits.content_with
        wanted = [at for at, move in enumerate(play["moves"]) if (move["do"] == "stop") == stops]
        index = self.rng.choice(wanted or [0])
        tapped = not (view["phase"] == "flip" and self.controls.one_tap_walk)
        self.turns[-1][2].append(play["moves"][index]["do"])
        self.taps += tapped
        walk = min(STEP * view["dice"]["steps"], LONGEST_WALK)
        self._send(begins + CHOICE if tapped else now + walk, "move", play, index=index)

    def _send(self, at: float, kind: str, play: dict[str, Any], **keys: Any) -> None:
        keys |= {"step": play["step"], "seat": play["view"]["turn"]}
        self.table.at(at, partial(self.screen.send, kind, **keys))

    def play(self) -> float:
        """Play the table's game to its end, and return how many seconds it took."""
        began = self.table.now
        self.table.start()
        self.mice = set(self.table.actions[0]["mice"])
        self.table.until(lambda: self.screen.view["winners"], within=7_200_000)
        return (self.table.now - began) / 1000


def play_game(players: int, seed: int, options: dict[str, int], habits: Habits) -> dict[str, float]:
    table = LiveTable("eeek", options, bots=["easy"] * (players - 1), seed=seed, **SETTINGS)
    child = Children(table, Random(seed), habits)
    return {
        "seconds": child.play(),
        "flips": len(child.looked_at),
        "mice": len(child.mice.intersection(child.looked_at)),
    }


def measure(players: int, games: int, habits: Habits) -> dict[str, float]:
    options = home_page_options("full")
    played = [play_game(players, seed, options, habits) for seed in range(games)]
    seconds, flips, mice = (mean(game[key] for game in played) for key in played[0])
    return {
        "seconds_a_flip": round(seconds / flips, 2),
        "seconds_a_game": round(seconds),
        "mice_a_game": round(mice, 1),
        "games_with_under_two_mice": round(mean(game["mice"] < 2 for game in played), 3),
    }


def measure_first_level(games: int, habits: Habits) -> dict[str, float]:
    """Measure Play a bot on a new device: the child starts, against the easiest rival."""
    options, seconds, mice, wins = home_page_options("to-10"), [], [], []
    for seed in range(games):
        table = LiveTable("eeek", options, seed=seed, **SETTINGS)
        child = Children(table, Random(seed), habits)
        table.host.send("add-bot", level="random")
        seconds.append(child.play())
        mice.append(len(child.mice.intersection(child.looked_at)))
        wins.append(child.screen.seat in child.screen.view["winners"])
    brief, enough = [each < 120 for each in seconds], [count >= 3 for count in mice]
    tenths = quantiles(seconds, n=10)
    return {
        **{f"seconds_p{n}0": round(tenths[n - 1]) for n in (1, 5, 9)},
        "mice_a_game": round(mean(mice), 1),
        "games_under_two_minutes": round(mean(brief), 3),
        "games_with_three_mice": round(mean(enough), 3),
        "games_with_both": round(mean(map(min, brief, enough)), 3),
        "games_with_no_mouse": round(mice.count(0) / games, 3),
        "games_won": round(mean(wins), 3),
    }


def turns_together(
    sizes: Sequence[str | None], games: int, habits: Habits, controls: Controls
) -> list[tuple[float, int, list[str]]]:
    """Return the seconds, taps and moves of each finished turn of children who share a screen."""
    turns = []
    for seed in range(games):
        table = LiveTable("eeek", {"mice": 36}, seed=seed, **SETTINGS)
        children = Children(table, Random(seed), habits, controls, sizes)
        children.play()
        for (began, taps, moves), (ended, taps_after, _) in pairwise(children.turns):
            turns.append(((ended - began) / 1000, taps_after - taps, moves))
    return turns


def measure_together(
    sizes: Sequence[str | None], games: int, controls: Controls
) -> dict[str, float]:
    """Measure the usual turn, and a plain turn: one card is flipped, matches and is kept."""
    usual = turns_together(sizes, games, Habits(), controls)
    careful = turns_together(sizes, games, Habits(content_with=1), controls)
    plain = [turn for turn in careful if turn[2] == ["move", "flip", "stop"]]
    return {
        "taps_a_plain_turn": round(mean(taps for _, taps, _ in plain), 1),
        "seconds_a_plain_turn": round(mean(seconds for seconds, _, _ in plain), 1),
        "taps_a_turn": round(mean(taps for _, taps, _ in usual), 1),
        "seconds_a_turn": round(mean(seconds for seconds, _, _ in usual), 1),
    }


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    arguments = parser.parse_args()
    figures: dict[str, Any] = {
        name: {f"{count}_players": measure(count, arguments.games, habits) for count in (2, 4)}
        for name, habits in CHILDREN.items()
    }
    figures["first_level"] = {
        name: measure_first_level(arguments.games, habits) for name, habits in CHILDREN.items()
    }
    families = {"2_children": ("little", "big"), "3_children": [None] * 3, "4_children": [None] * 4}
    games = max(arguments.games // 4, 1)  # A game has many turns.
    for name, controls in {"one_screen": TODAY, "one_screen_every_tap": EVERY_TAP}.items():
        figures[name] = {
            family: measure_together(sizes, games, controls) for family, sizes in families.items()
        }
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
