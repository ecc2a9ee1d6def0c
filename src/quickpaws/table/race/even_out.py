"""The "Even it out" setting: adjust estimates and head starts after each race of a game."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from quickpaws.games import GAMES
from quickpaws.games.game import Millis
from quickpaws.room.people import PlayerId
from quickpaws.table.limits import MAX_NEED
from quickpaws.table.race import estimates, head_starts
from quickpaws.table.setup import Estimate, Player, Setup

MOST_TAKEN = 500  # The most ms that one race takes from a younger player's advantage over an older.
# A new time's weight in `Estimate.ms` is 1 / (answers + _PRIOR_ANSWERS), down to _LEAST_WEIGHT.
_PRIOR_ANSWERS, _LEAST_WEIGHT = 3, 0.05
_OUTLIER = 2  # A time counts as at most twice the estimate, because people get distracted.
_DECAY = 0.1  # The share of `Estimate.correction` that a race removes if everyone scores in it.


class Result(NamedTuple):
    """How one player did in a race."""

    player: Player
    earned: int  # 1 for a win, -1 for a penalized mistake, else 0.
    answered: bool
    right_after: Millis | None  # The player's time to a right answer, whether or not it won.


class EvenOut:
    """Learns from the races of one game."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        # For each (younger, older) pair of people: the races in which the younger was quicker,
        # minus twice the races in which the older was. Only a clear lead makes this positive.
        self._leads: Counter[tuple[PlayerId, PlayerId]] = Counter()

    def after_race(self, results: Sequence[Result]) -> None:
        """Update the head starts and estimates of the players who were present for a race."""
        people = [result.player for result in results if result.player.person]
        updated, wanted = {}, {}
        for result in results:
            player, old = result.player, estimates.read(self._setup, result.player)
            new = updated[player.id] = _with_answer(old, result, results)
            change = new.ms - old.ms + self._correction(old, result, results)
            wanted[player.id] = _uncapped(player) + round(change)
        self._assign([result.player for result in results], wanted)

        # Store the differences between people's head starts as differences between their estimates.
        # The mean stays as it is, so a head start over bots is not remembered.
        for person in people:
            mean = fmean(updated[each.id].total - _uncapped(each) for each in people)
            estimate = updated[person.id]
            correction = round(mean) + _uncapped(person) - estimate.ms
            estimates.write(self._setup, person, replace(estimate, correction=correction))
        self._count_leads(people, results)

    def after_game(self, people: Sequence[Player]) -> None:
        """Let a younger player who was clearly quicker in this game get the shorter head start."""
        for smaller, larger in head_starts.pairs_by_size(people):
            if self._leads[smaller.id, larger.id] > 0:
                head_starts.let_trail(self._setup, smaller, larger)

    def _correction(self, estimate: Estimate, result: Result, results: Sequence[Result]) -> float:
        """Return the change to a player's head start that is due to who won and who erred."""
        if all(each.earned > 0 for each in results):
            return -_DECAY * estimate.correction
        step = GAMES[self._setup.game].race.step
        if result.earned:
            return -step if result.earned > 0 else step / 2
        if result.answered or not any(each.earned > 0 for each in results):
            return 0
        # Losing to one of several rivals is weaker evidence that the head start is too short.
        return estimate.boost / (len(results) - 1) ** 2

    def _assign(self, players: Sequence[Player], wanted: dict[PlayerId, int]) -> None:
        """Assign the wanted head starts, within the limits that protect younger players."""
        limits = []
        for smaller, larger in head_starts.pairs_by_size([p for p in players if p.person]):
            least = smaller.head_start - larger.head_start - MOST_TAKEN
            if not head_starts.may_trail(self._setup, smaller, larger):
                least = max(least, 0)
            limits.append((smaller, larger, least))
            uncapped = _uncapped(smaller) - _uncapped(larger) - MOST_TAKEN
            wanted[smaller.id] = max(wanted[smaller.id], wanted[larger.id] + max(least, uncapped))
        # The shortest head start keeps its value, to stay comparable with those of absent players.
        shift = min(map(_uncapped, players)) - min(wanted.values())
        for player in players:
            head_starts.assign(player, wanted[player.id] + shift)
        # If a younger player's head start was capped, an older player's may need cutting too.
        for smaller, larger, least in reversed(limits):
            if smaller.head_start - larger.head_start < least:
                head_starts.assign(larger, smaller.head_start - least)

    def _count_leads(self, people: Sequence[Player], results: Sequence[Result]) -> None:
        by_id = {result.player.id: result for result in results}
        for smaller, larger in head_starts.pairs_by_size(people):
            ours, theirs = by_id[smaller.id].right_after, by_id[larger.id].right_after
            if theirs is not None:
                quicker = ours is not None and ours < theirs
                self._leads[smaller.id, larger.id] += 1 if quicker else -2
            elif ours is not None and not by_id[larger.id].answered:
                self._leads[smaller.id, larger.id] += 1


def _uncapped(player: Player) -> int:
    return player.head_start + player.spare


def _with_answer(estimate: Estimate, result: Result, results: Sequence[Result]) -> Estimate:
    """Move a person's estimated time towards their time in a race, if they answered rightly."""
    if result.right_after is None or not result.player.person:
        return estimate
    weight = max(1 / (estimate.answers + _PRIOR_ANSWERS), _LEAST_WEIGHT)
    ms = min(result.right_after, _OUTLIER * max(estimate.ms, estimates.ADULT_MS), MAX_NEED)
    beat_somebody = result.earned > 0 and sum(each.answered for each in results) > 1
    return replace(
        estimate,
        ms=round(estimate.ms + weight * (ms - estimate.ms)),
        answers=estimate.answers + 1,
        boost=0 if beat_somebody else estimate.boost,
    )
