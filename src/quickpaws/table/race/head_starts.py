"""Set head starts from the differences between people's estimated times to a right answer."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from quickpaws.games.race_policy import Size
from quickpaws.table.limits import MAX_HEAD_START
from quickpaws.table.race import estimates
from quickpaws.table.setup import Player, Setup

# The cap on `Player.spare`, the part of a computed head start that exceeds MAX_HEAD_START. Wins
# reduce that excess first, so a child who needs the maximum head start keeps it.
_MAX_SPARE = 3000
_SIZES: tuple[Size, ...] = get_args(Size)  # From the smallest to the largest.


def fit(setup: Setup) -> None:
    """Set head starts relative to the quickest person, for those who chose an age group."""
    people = _people(setup)
    totals = {person.id: estimates.read(setup, person).total for person in people}
    for smaller, larger in pairs_by_size(people):
        if not may_trail(setup, smaller, larger):
            totals[smaller.id] = max(totals[smaller.id], totals[larger.id])
    for person in people:
        if person.size:
            assign(person, min(totals[person.id] - min(totals.values()), MAX_HEAD_START))


def needs_differ(setup: Setup) -> bool:
    return len({estimates.read(setup, person).total for person in _people(setup)}) > 1


def set_by_hand(setup: Setup, player: Player, ms: int) -> None:
    """Set one head start, and correct the estimates so that `fit` gives the same differences."""
    player.head_start, player.spare = ms, 0
    people = _people(setup)
    quickest = min([estimates.read(setup, person).total for person in people], default=0)
    shortest = min([person.head_start for person in people], default=0)
    for person in people:
        estimate = estimates.read(setup, person)
        total = quickest + person.head_start + person.spare - shortest
        estimates.write(setup, person, replace(estimate, correction=total - estimate.ms))
    for smaller, larger in pairs_by_size(people):
        if smaller.head_start < larger.head_start:
            let_trail(setup, smaller, larger)


def assign(player: Player, ms: int) -> None:
    player.head_start = min(ms, MAX_HEAD_START)
    player.spare = min(ms - player.head_start, _MAX_SPARE)


def pairs_by_size(people: Sequence[Player]) -> Iterator[tuple[Player, Player]]:
    """Yield each (smaller, larger) pair of people in different age groups, the youngest last."""
    for smaller in sorted(people, key=_size_rank, reverse=True):
        for larger in people:
            if _size_rank(smaller) < _size_rank(larger):
                yield smaller, larger


def may_trail(setup: Setup, smaller: Player, larger: Player) -> bool:
    """Return whether `smaller` may be given a shorter head start than `larger`."""
    return _size(larger) in estimates.read(setup, smaller).quicker_than


def let_trail(setup: Setup, smaller: Player, larger: Player) -> None:
    estimate = estimates.read(setup, smaller)
    sizes = tuple(sorted({*estimate.quicker_than, _size(larger)}))
    estimates.write(setup, smaller, replace(estimate, quicker_than=sizes))


def _people(setup: Setup) -> list[Player]:
    return [player for player in setup.seated() if player.person]


def _size(player: Player) -> Size:
    return player.size or "grown-up"


def _size_rank(player: Player) -> int:
    return _SIZES.index(_size(player))
