"""Describe a game record as lines of plain text. Private."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from quickpaws.games.appearance import USUAL_DECK
from quickpaws.games.game import Seat, Won
from quickpaws.record import Step, deck_of

# Unicode bidirectional controls, which reorder the text after them and so could disguise a line.
_BIDI_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def printable(text: str) -> str:
    r"""Escape control characters, so that a terminal displays them instead of acting on them.

    >>> print(printable("Zoé\x1b[2J\n"))
    Zoé\x1b[2J\n
    """
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_control_character(char) else char for char in text)


def _is_control_character(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return is_control or unicodedata.bidirectional(char) in _BIDI_CONTROLS


def names_of(players: Sequence[str]) -> list[str]:
    """Return a unique name for each seat that is safe to print.

    >>> names_of(["Emma", "", "Emma"])
    ['Emma (seat 0)', 'Seat 1', 'Emma (seat 2)']
    """
    names = [printable(name.strip()) or f"Seat {seat}" for seat, name in enumerate(players)]
    # Truncate long names, since most lines repeat a name and records do not limit its length.
    names = [name if len(name) <= 60 else f"{name[:57]}..." for name in names]
    return [
        name if names.count(name) == 1 else f"{name} (seat {seat})"
        for seat, name in enumerate(names)
    ]


def tell(steps: Iterable[Step]) -> Iterator[str]:
    """Yield the lines of text that describe a game.

    The lines are produced lazily, so that a caller can print everything before an invalid step.
    """
    steps = iter(steps)
    step = next(steps)
    game, header, names = step.game, step.header, names_of(step.header.players)
    yield f"{game.title} with {_listed(names, range(len(names)))}. {names[header.first]} starts."
    if header.options:
        chosen = (f"{key} {str(value).lower()}" for key, value in sorted(header.options.items()))
        yield f"Options: {', '.join(chosen)}."
    words = game.labels(game.read_options(header.options))
    if header.deck != USUAL_DECK and (deck := deck_of(header)):
        words |= {name: printable(word) for name, word in deck.words().items()}
        if deck.title:
            yield f"Deck: {printable(deck.title)}."
    for step in steps:
        assert step.action is not None
        for event in step.events:
            if not isinstance(event, Won) and (line := game.tell(event, step.action, names, words)):
                yield line
    yield ""
    if winners := game.winners(step.state):
        yield f"{_listed(names, winners)} {'wins' if len(winners) == 1 else 'share the win'}!"
    else:
        yield "The record stops before the end of the game."
    scores = zip(names, game.scores(step.state), strict=True)
    yield f"Score: {', '.join(f'{name} {score}' for name, score in scores)}."


def _listed(names: Sequence[str], seats: Iterable[Seat]) -> str:
    *others, last = (names[seat] for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last
