"""How long does a child wait in Hide and Eeek!, and how many mice does she meet?

python benchmarks/pace.py [--json] [--games N]

A scripted child plays easy bots at a real table, set up as the home page sets it up. The table's
clock is simulated, so the figures are the same on any machine.
"""

import re
from functools import partial
from importlib.resources import files
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import common

from tools.harness.table import LiveTable

# The child's times to roll, to choose a move and to pass, in ms.
ROLL, CHOICE, PASS = 1200, 2000, 1500
SPOTS = 0.5  # The share of mice that the child spots.
CONTENT_WITH = 2  # The child stops flipping once this many cards are in hand.


class Habits(NamedTuple):
    passes: bool = True
    watches: bool = False  # True if the child waits for each animation to end before reacting.


CHILDREN = {
    "child": Habits(),
    "watching": Habits(watches=True),
    "never_passing": Habits(passes=False),
}


def home_page_options() -> dict[str, int]:
    """Return the options that the browser gives a new table."""
    listing = files("quickpaws").joinpath("web/games/eeek/listing.js").read_text(encoding="utf-8")
    [mice] = re.findall(r"startingOptions: \{ mice: (\d+) \}", listing)
    return {"mice": int(mice)}


class Child:
    """A scripted child who responds to each turn and race after a fixed delay."""

    def __init__(self, table: LiveTable, rng: Random, habits: Habits) -> None:
        self.table, self.rng, self.habits = table, rng, habits
        self.screen = table.seat()
        self.mice: set[int] = set()
        self.looked_at: list[int] = []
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
        race, card = play["race"], play["view"]["grid"][play["view"]["look"]]
        self.looked_at.append(card)
        if card in self.mice and self.rng.random() < SPOTS:
            self.screen.press(PASS)
        elif self.habits.passes:
            self._send(race["show_at"] + PASS, "pass", play, race=race["id"])

    def _take_turn(self, play: dict[str, Any]) -> None:
        if play["view"]["turn"] != self.screen.seat:
            return
        begins = max(self.table.now, play["ready_at"]) if self.habits.watches else self.table.now
        if play["roller"] is not None:
            self._send(begins + ROLL, "throw", play)
            return
        stops = len(play["view"]["hand"]) >= CONTENT_WITH
        wanted = [at for at, move in enumerate(play["moves"]) if (move["do"] == "stop") == stops]
        self._send(begins + CHOICE, "move", play, index=self.rng.choice(wanted or [0]))

    def _send(self, at: float, kind: str, play: dict[str, Any], **keys: Any) -> None:
        screen = self.screen
        self.table.at(at, partial(screen.send, kind, step=play["step"], seat=screen.seat, **keys))


def play_game(players: int, seed: int, options: dict[str, int], habits: Habits) -> dict[str, float]:
    settings = {"pace": "gentle", "camouflage": "easy", "absent": "wait"}
    table = LiveTable("eeek", options, bots=["easy"] * (players - 1), seed=seed, **settings)
    child = Child(table, Random(seed), habits)
    child.screen.on_message = child.see
    began = table.now
    table.start()
    child.mice = set(table.actions[0]["mice"])
    table.until(lambda: child.screen.view["winners"], within=7_200_000)
    return {
        "seconds": (table.now - began) / 1000,
        "flips": len(child.looked_at),
        "mice": len(child.mice.intersection(child.looked_at)),
    }


def measure(players: int, games: int, habits: Habits) -> dict[str, float]:
    options = home_page_options()
    played = [play_game(players, seed, options, habits) for seed in range(games)]
    seconds, flips, mice = (mean(game[key] for game in played) for key in played[0])
    return {
        "seconds_a_flip": round(seconds / flips, 2),
        "seconds_a_game": round(seconds),
        "mice_a_game": round(mice, 1),
        "games_with_under_two_mice": round(mean(game["mice"] < 2 for game in played), 3),
    }


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    arguments = parser.parse_args()
    figures = {
        name: {f"{count}_players": measure(count, arguments.games, habits) for count in (2, 4)}
        for name, habits in CHILDREN.items()
    }
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
