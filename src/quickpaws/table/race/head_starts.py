"""Set head starts from players' sizes (age groups), and adjust them after each race.

A head start is relative to the other players at the table. A device therefore stores a player's
*need*: the head start that the player would get against an ordinary adult.
"""

from collections.abc import Sequence

from quickpaws.games.game import AnyGame
from quickpaws.table.limits import MAX_HEAD_START, MAX_NEED
from quickpaws.table.setup import Learned, Player

# The cap on `Player.spare`, the part of a computed head start that exceeds MAX_HEAD_START. Wins
# reduce that excess first, so a child who needs the maximum head start keeps it.
_MAX_SPARE = 3000


def fit(players: Sequence[Player], game: AnyGame) -> None:
    """Set the head start of each person who chose a size, relative to the quickest person."""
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
    """Adjust head starts after a race. `earned` is each player's `Game.worth`."""
    if not any(earned):  # The winner may have disconnected, and `players` may even be empty.
        return
    people = [player for player in players if player.person] or players
    baseline = _baseline_need(players, game)
    before = [player.head_start + player.spare for player in players]
    after = evened(before, earned, _step(people, game))
    for player, ms in zip(players, after, strict=True):
        # Undo `evened`'s shift to 0, to keep head starts comparable with absent players'.
        _set_head_start(player, ms + min(before))
    _store_needs(people, game, baseline, more_races=1)


def evened(head_starts: Sequence[int], earned: Sequence[int], step: int) -> list[int]:
    """Return head starts with `step` taken from winners and added to penalized seats.

    The results are shifted so that the smallest is 0. Children make more mistakes, so counting
    penalties balances whole games and not only races.

    >>> evened([0, 1000, 0], [1, 0, 0], 250)
    [0, 1250, 250]
    """
    moved = [ms - step * worth for ms, worth in zip(head_starts, earned, strict=True)]
    return [ms - min(moved) for ms in moved]


def _step(people: Sequence[Player], game: AnyGame) -> int:
    """Return the head start adjustment for one race, which shrinks as more races are played.

    The adjustment starts larger when a child plays, since children's speeds vary more.
    """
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
    """Return the player's head start against an adult. A player with no size counts as adult."""
    return _learned(player, game).need if player.size else 0


def _baseline_need(players: Sequence[Player], game: AnyGame) -> int:
    """Return the smallest `need` (head start against an adult) among the people at the table."""
    return min([_need(player, game) for player in players if player.person], default=0)


def _store_needs(
    players: Sequence[Player], game: AnyGame, baseline: int, *, more_races: int
) -> None:
    """Update each player's `need` (head start against an adult) from the current head starts.

    Needs are measured against the quickest person, so a head start over bots is ignored.
    """
    quickest = min([p.head_start + p.spare for p in players if p.person], default=0)
    for player in players:
        need = baseline + player.head_start + player.spare - quickest
        races = _learned(player, game).races + more_races
        player.learned[game.name] = Learned(min(max(need, 0), MAX_NEED), races)
