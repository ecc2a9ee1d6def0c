"""Model people playing Specific at a real table. `python -m tests.table.family` prints the figures.

A person's time from the cue to the tile is log-normal, and its last 600 ms are the reach.
"""

from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from tests.table.harness import LiveTable

REACH = 600
LONGEST_GAME = 200  # Actions. One person who presses and never finds the tile can block a game.


class Person(NamedTuple):
    median: float
    slips: float
    spread: float = 0.35  # The standard deviation of the time's logarithm.
    presses_by: float = inf  # Presses the pad by then, tile found or not.
    mist: float = 1  # How many times slower the search goes on a misty board.


CHILD, ADULT = Person(4000, 0.15), Person(1500, 0.03)


class Family:
    """Two people at one table, on a device each or round one tablet."""

    def __init__(self, people, seed, *, one_screen=False, head_starts=(0, 0), **settings):
        self.table = LiveTable("specific", seed=seed, **settings)
        self._people, self._rng, self._one_screen = people, Random(f"people {seed}"), one_screen
        self._found = {}  # By seat: when the tile is found, and the pick then made.
        for screen in [self.table.seat(2)] if one_screen else [self.table.seat() for _ in people]:
            screen.on_message = partial(self._see, screen)
        for player, ms in enumerate(head_starts):
            self.table.host.send("head-start", player=player, ms=ms)

    def first_person_wins(self):
        host = self.table.host
        host.send("to-lobby")
        host.send("start")
        self.table.until(lambda: host.view["winners"] or host.play["step"] > LONGEST_GAME, inf)
        return host.view["winners"] == [0]

    def _see(self, screen, play):
        if play["type"] != "play":
            return
        if play["picking"]:
            self._pick(screen, play["picking"])
        elif play["race"]:
            for seat in screen.seats:
                self._hunt(screen, seat)
        else:
            screen.take_turn()

    def _hunt(self, screen, seat):
        person = self._people[seat]
        ms = person.median * self._rng.lognormvariate(0, person.spread)
        pick = screen.wrong() if self._rng.random() < person.slips else screen.right()
        if self._one_screen:
            search = max(ms - REACH, 0)
            self._found[seat] = screen.play["race"]["show_at"] + search, pick
            screen.press(min(search, person.presses_by), seat=seat)
        else:
            screen.press(ms, pick)

    def _pick(self, screen, picking):
        seat, now, step = picking["seat"], self.table.now, screen.play["step"]
        found_at, pick = self._found[seat]
        slowdown = self._people[seat].mist if picking["misty"] else 1
        pick = pick if pick in picking["picks"] else {"at": pick["at"]}
        self.table.at(
            now + max(found_at - now, 0) * slowdown + REACH,
            lambda: screen.play["step"] == step and screen.send("pick", seat=seat, pick=pick),
        )


def share_won(people, tables, games=range(1, 2), **keys):
    """Return the share that the first person wins of these games, counted from 1 at each table."""
    wins = 0
    for seed in range(tables):
        family = Family(people, seed, **keys)
        wins += sum([family.first_person_wins() for _ in range(games[-1])][games[0] - 1 :])
    return wins / (tables * len(games))


def child_wins(tables, spread=0.35, games=range(4, 9), **keys):
    people = CHILD._replace(spread=spread), ADULT._replace(spread=spread)
    return share_won(people, tables, games, **keys)


def pressing_first_wins(tables, person, rival, presses_by, mist, head_starts=(0, 0)):
    people = person._replace(presses_by=presses_by, mist=mist), rival
    return share_won(people, tables, one_screen=True, head_starts=head_starts)


def main():
    print("Games 4 to 8 won by the child: spread, without, with, with on one screen, game 1 with")
    for spread in (0.2, 0.35, 0.5, 0.7):
        shares = (
            child_wins(20, spread),
            child_wins(100, spread, even_out=True),
            child_wins(60, spread, even_out=True, one_screen=True),
            child_wins(100, spread, range(1, 2), even_out=True),
        )
        print(spread, *(f"{share:.0%}" for share in shares), flush=True)
    moments = (200, 600, 1000, 2000)
    print(f"Games won by pressing the pad at the latest {moments} ms after the cue")
    for name, person, rival, head_starts in (
        ("adult v adult", ADULT, ADULT, (0, 0)),
        ("child with 2.5 s v adult", CHILD, ADULT, (2500, 0)),
        ("adult v child with 2.5 s", ADULT, CHILD, (0, 2500)),
    ):
        wins = partial(pressing_first_wins, 100, person, rival, head_starts=head_starts)
        print(f"{name}, honestly: {wins(inf, 1):.0%}")
        for mist in (1, 3):
            shares = [f"{wins(moment, mist):.0%}" for moment in moments]
            print(f"  mist slows {mist} times:", *shares, flush=True)


if __name__ == "__main__":
    main()
