"""Randomize the hidden part of a Hide and Eeek! state, to test that nothing depends on it."""

from msgspec.structs import replace


def reshuffled(state, rng, keep=()):
    """Shuffle the face-down cards, the draw pile and the covered cards, and move the mice."""
    showing = {state.grid[cell] for cell in (*state.face_up, state.look) if cell is not None}
    showing |= {*state.hand, *(pile[-1] for pile in state.piles), *keep}
    hidden = [card for card in range(1, 101) if card not in showing]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    return replace(
        state,
        grid=swapped(state.grid),
        draw=swapped(state.draw),
        piles=tuple(map(swapped, state.piles)),
        mice=frozenset(rng.sample(range(1, 101), len(state.mice))),
    )
