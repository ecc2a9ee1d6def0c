"""Simulated people who play at a real `Table`. `benchmarks/family.py` prints their results.

The time from the cue until a person touches a tile is log-normal. Its last `REACH` ms are the
hand's movement, and the rest is the search.
"""

from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from quickpaws.games.specific.animals import fitting
from tools.harness.device import right_pick
from tools.harness.table import LiveTable

REACH = 600
# The ms that a touch takes when any tile will do.
JAB = 150
# The most actions in a game. A person who presses but never finds the tile could play for ever.
LONGEST_GAME = 400


class Person(NamedTuple):
    median: float
    slips: float  # In Specific, the chance of a wrong tile.
    size: str | None = None
    spread: float = 0.35  # The standard deviation of the time's logarithm.
    presses_by: float = inf  # The ms after the cue at which they press the pad, even mid-search.
    # With pads, a way to make a wrong touch unclear. "two tiles" follows every touch with another.
    # "one guess" and "guesses" do so too, and touch any tile while the search is going on. "repeat"
    # touches the tile of the race's last pick when the time for a pick is running out.
    trick: str | None = None
    mist: float = 1  # The factor by which the search is slower while mist covers the board.
    spots: float = 0.9  # In Hide and Eeek!, the chance of seeing a mouse.
    # In Specific, the rounds of the first game, from 0, in which they slip or do not answer.
    slips_in: tuple[int, ...] = ()
    sits_out: tuple[int, ...] = ()


ADULT = Person(1500, 0.03, "grown-up")
BIG_CHILD = Person(2500, 0.08, "big")


def child(median):
    return Person(median, 0.15, "little")


class Family:
    """People at one table. `screens` is "apart", "boards" or "pads"."""

    def __init__(self, game, options, people, seed, screens="apart", head_starts=None, **settings):
        self.table = table = LiveTable(game, options, seed=seed, **settings)
        self.people, self.rng, self.pads = people, Random(f"people {seed}"), screens == "pads"
        self._race, self.round, self.games = None, -1, 0
        self.time_factor = 1  # Scales everybody's time, for an easier or harder level.
        shared = table.watch()
        self.screens = [shared if screens != "apart" else table.watch() for _ in people]
        for screen, person in zip(self.screens, people, strict=True):
            screen.sit(size=person.size)
        table.host.on_message = self._see
        for player, ms in enumerate(head_starts or ()):
            table.host.send("head-start", player=player, ms=ms)

    def play(self):
        host = self.table.host
        host.send("to-lobby")
        host.send("start")
        self.table.until(lambda: host.view["winners"] or host.play["step"] > LONGEST_GAME, inf)
        self.games += 1

    def time_of(self, seat):
        person = self.people[seat]
        return person.median * self.time_factor * self.rng.lognormvariate(0, person.spread)

    def _see(self, play):
        # Schedule `_act`, so that it runs after the players' screens have received this message.
        if play["type"] == "play":
            self.table.at(self.table.now, partial(self._act, play))

    def _act(self, play):
        if play["race"] and play["race"]["id"] != self._race:
            self._race, self.round = play["race"]["id"], self.round + 1
            for seat in range(len(self.people)):
                self.race(seat)
        elif play["picking"]:
            self.pick(play["picking"])
        elif not play["race"]:
            any(self.take_turn(screen) for screen in self.screens)

    def take_turn(self, screen):
        return screen.take_turn()


class Hunters(Family):
    """Simulated people who play Specific.

    `levels` lists each game's variant and time factor, and its last entry repeats. Where several
    tiles fit, people pick one at random and search again if it is taken first. With `one_tile`,
    they all go for the same tile and the loser gives up, so that every round has one winner.
    """

    def __init__(self, people, seed, levels=(("standard", 1),), one_tile=False, **keys):
        super().__init__("specific", {}, people, seed, **keys)
        self._levels, self._one_tile = levels, one_tile
        self._found = {}  # For each seat, the time at which its search ends and the pick it makes.
        self._picking = None
        # A trick has its own generator, so a game is the same as the honest one until it matters.
        self._trick_rng = Random(f"tricks {seed}")
        self._last_pick = None  # The race and the tile of the latest pick on the shared board.
        self._bluffing = set()  # The seats whose latest pick was made before their search ended.
        for screen in self.screens:
            screen.on_message = self._search_again

    def score(self):
        """Play a game. Return the first person's wins and all wins, or tiles in First Steps."""
        variant, self.time_factor = self._levels[min(self.games, len(self._levels) - 1)]
        self.table.host.send("to-lobby")
        self.table.host.send("arrange", options={"variant": variant})
        self.play()
        view = self.table.host.view
        if variant == "first-steps":
            return len(view["held"][0]), sum(map(len, view["held"]))
        return view["winners"] == [0], 1

    def race(self, seat):
        person, scripted = self.people[seat], self.round if self.games == 0 else None
        if scripted not in person.sits_out:
            slips = self.rng.random() < person.slips or scripted in person.slips_in
            self._search(seat, self.screens[seat].wrong() if slips else self._right(seat), 0)

    def _right(self, seat):
        view = self.screens[seat].view
        free = sorted(fitting(**view["dice"]).difference(*view["held"]))
        return {"at": self.rng.choice(free)} if free and not self._one_tile else right_pick(view)

    def _search(self, seat, pick, since):
        """Make a pick after a search that begins `since` ms after the cue."""
        screen, person, ms = self.screens[seat], self.people[seat], since + self.time_of(seat)
        if not self.pads:
            screen.press(ms, pick, seat=seat)
            return
        self._found[seat] = screen.play["race"]["show_at"] + max(ms - REACH, since), pick
        self._plan_pad(seat, person.presses_by)

    def _plan_pad(self, seat, presses_by):
        at = min(self._found[seat][0], self.screens[seat].play["race"]["show_at"] + presses_by)
        self.table.at(at, partial(self._pad, seat, self._race))

    def _pad(self, seat, race):
        play = self.screens[seat].play
        if play["race"] and play["race"]["id"] == race:
            self.screens[seat].press(self.table.now - play["race"]["show_at"], seat=seat)

    def _search_again(self, heard):
        """Try again after a pick that was "unclear" or "beaten", neither of which has a penalty."""
        again = ("unclear",) if self._one_tile else ("unclear", "beaten")
        if heard["type"] == "heard" and heard["outcome"] in again:
            seat = heard["seat"]
            race = self.screens[seat].play["race"]
            if not race or race["id"] != heard["race"]:
                return
            if seat in self._bluffing:  # The search has gone on meanwhile.
                person = self.people[seat]
                self._plan_pad(seat, inf if person.trick == "one guess" else person.presses_by)
            else:
                self._search(seat, self._right(seat), self.table.now - race["show_at"])

    def pick(self, picking):
        if picking == self._picking:
            return
        self._picking, seat, now = picking, picking["seat"], self.table.now
        screen, (found_at, pick) = self.screens[seat], self._found[seat]
        person = self.people[seat]
        pick = pick if pick in picking["picks"] else {"at": pick["at"]}
        at = now + max(found_at - now, 0) * (person.mist if picking["misty"] else 1) + REACH
        self._bluffing.discard(seat)
        if person.trick and picking["misty"]:
            guesses = person.trick in ("one guess", "guesses") and found_at > now
            if guesses or at > picking["ends_at"]:
                self._bluffing.add(seat)
                at = now + JAB if guesses else picking["ends_at"] - JAB
                pick = self._any_tile(picking, repeat=person.trick == "repeat")
        self.table.at(at, lambda: screen.play["picking"] == picking and self._touch(picking, pick))

    def _any_tile(self, picking, *, repeat=False):
        race, last = self._last_pick or (None, None)
        if repeat and race == self._race and last in picking["picks"]:
            return last
        return self._trick_rng.choice(picking["picks"][:-1])

    def _touch(self, picking, pick):
        seat = picking["seat"]
        screen, self._last_pick = self.screens[seat], (self._race, pick)
        screen.send("pick", seat=seat, pick=pick)
        if picking["misty"] and self.people[seat].trick not in (None, "repeat"):
            other = self._trick_rng.choice([one for one in picking["picks"] if one != pick])
            stray = partial(screen.send, "stray", seat=seat, race=self._race, pick=other)
            self.table.at(self.table.now + JAB, stray)


class Spotters(Family):
    """Simulated people who play Hide and Eeek!, and search each card until its look ends."""

    def __init__(self, people, seed, **keys):
        super().__init__("eeek", {"mice": 36}, people, seed, pace="gentle", **keys)

    def score(self):
        """Play a game, and return how many mice the first person caught, and both together."""
        self.play()
        catchers = [action["seat"] for action in self.table.actions if action["do"] == "grab"]
        return catchers.count(0), len(catchers)

    def race(self, seat):
        screen, ms = self.screens[seat], self.time_of(seat)
        mice = self.table.room.game.position.state.mice
        has_mouse = screen.view["grid"][screen.view["look"]] in mice
        if has_mouse and self.rng.random() < self.people[seat].spots:
            screen.press(ms, seat=seat)

    def take_turn(self, screen):
        return screen.take_turn(do="stop") or screen.take_turn()


def shares(kind, people, tables, games=5, **keys):
    """Return the first person's share of the first game, and of the games after it."""
    totals = [[0, 0], [0, 0]]
    for seed in range(tables):
        family = kind(people, seed, **keys)
        for game in range(games):
            won, out_of = family.score()
            totals[game > 0][0] += won
            totals[game > 0][1] += out_of
    return tuple(won / out_of for won, out_of in totals if out_of)


def pressing_first_wins(tables, person, rival, presses_by, mist=1, head_starts=(0, 0), **keys):
    """Return `person`'s share of the wins on a shared screen, with pads and fixed head starts."""
    people = person._replace(presses_by=presses_by, mist=mist, size=None), rival._replace(size=None)
    return shares(Hunters, people, tables, 1, screens="pads", head_starts=head_starts, **keys)[0]
