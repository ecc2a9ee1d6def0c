"""Set head starts from people's sizes, and move them from race to race until games are even.

A head start is only ever relative to the others at the table. What a device remembers of a
person is their *need*: the head start that they would get against an ordinary grown-up.
"""

from collections.abc import Sequence

from quickpaws.games.game import AnyGame
from quickpaws.table.limits import MAX_HEAD_START, MAX_NEED
from quickpaws.table.setup import Learned, Player

# A need may pass the longest head start by this much. Wins use up that spare first, so a child
# who needs the whole head start keeps it.
_MAX_SPARE = 3000


def fit(players: Sequence[Player], game: AnyGame) -> None:
    """Give each person who has a size the head start that they need against the others."""
    baseline = _baseline_need(players, game)
    for player in players:
        if player.size and player.person:
            _set_head_start(player, _need(player, game) - baseline)


def needs_differ(players: Sequence[Player], game: AnyGame) -> bool:
    return len({_need(player, game) for player in players if player.person}) > 1


def set_by_hand(players: Sequence[Player], player: Player, ms: int, game: AnyGame) -> None:
    baseline = _baseline_need(players, game)
    player.head_start, player.spare = ms, 0
    _store_needs(players, game, baseline, more_races=0)


def learn(players: Sequence[Player], earned: Sequence[int], game: AnyGame) -> None:
    """Learn from one race, given what it earned each player who was there."""
    if not any(earned):  # Whoever won it may have gone before the verdict, and so may everyone.
        return
    people = [player for player in players if player.person] or players
    baseline = _baseline_need(players, game)
    before = [player.head_start + player.spare for player in players]
    after = evened(before, earned, _step(people, game))
    for player, ms in zip(players, after, strict=True):
        _set_head_start(
            player, ms + min(before)
        )  # Those here keep their place against anyone who is away.
    _store_needs(people, game, baseline, more_races=1)


def evened(head_starts: Sequence[int], earned: Sequence[int], step: int) -> list[int]:
    """Take a step from each seat that gained, and give one to each that paid for a slip.

    Counting slips evens out games and not only races, since a child slips more.

    >>> evened([0, 1000, 0], [1, 0, 0], 250)
    [0, 1250, 250]
    """
    moved = [ms - step * worth for ms, worth in zip(head_starts, earned, strict=True)]
    return [ms - min(moved) for ms in moved]


def _step(people: Sequence[Player], game: AnyGame) -> int:
    """Steps shrink as races are played. They start larger for a child, since children vary more."""
    races = min(_learned(player, game).races for player in people)
    first = game.race.first_step + max(_first_need(player, game) for player in people)
    return max(first // (races + 1), game.race.settled_step)


def _set_head_start(player: Player, ms: int) -> None:
    player.head_start = min(ms, MAX_HEAD_START)
    player.spare = min(ms - player.head_start, _MAX_SPARE)


def _learned(player: Player, game: AnyGame) -> Learned:
    return player.learned.get(game.name) or Learned(_first_need(player, game), races=0)


def _first_need(player: Player, game: AnyGame) -> int:
    return game.race.first_head_starts.get(player.size, 0) if player.size else 0


def _need(player: Player, game: AnyGame) -> int:
    """Somebody who has given no size counts as a grown-up."""
    return _learned(player, game).need if player.size else 0


def _baseline_need(players: Sequence[Player], game: AnyGame) -> int:
    """Return the need of the quickest person here, who gets no head start over other people."""
    return min([_need(player, game) for player in players if player.person], default=0)


def _store_needs(
    players: Sequence[Player], game: AnyGame, baseline: int, *, more_races: int
) -> None:
    """Turn head starts back into needs. A head start over a bot says nothing of a need."""
    quickest = min([p.head_start + p.spare for p in players if p.person], default=0)
    for player in players:
        need = baseline + player.head_start + player.spare - quickest
        races = _learned(player, game).races + more_races
        player.learned[game.name] = Learned(min(max(need, 0), MAX_NEED), races)
