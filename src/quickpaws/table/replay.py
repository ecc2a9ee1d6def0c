"""Turn a record into frames to step through, since the page has no rules to replay it by."""

from collections.abc import Sequence
from typing import Any, Literal

from quickpaws.galleries import open_gallery
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance
from quickpaws.record import FORMAT, RecordError, known_appearance, steps
from quickpaws.storage import Entry
from quickpaws.table.log import Ending, LoggedGame, games_newest_first

MAX_FRAMES = 10_000
UNFINISHED = "no game has finished here yet, and a record would show the deal"


def last_finished(log: Sequence[Entry]) -> LoggedGame | None:
    return next((game for game in games_newest_first(log) if game.finished), None)


def frames(
    record: bytes, appearance: Appearance = USUAL_APPEARANCE, salt: int = 0
) -> dict[str, Any]:
    """Replay a record. Only the table that played it knows its `appearance` and `salt`."""
    gallery = None
    played: list[dict[str, Any]] = []
    for step in steps(record):
        if len(played) > MAX_FRAMES:
            raise RecordError(step.line, f"the browser shows at most {MAX_FRAMES} actions")
        view, ms = step.game.view(step.state), getattr(step.action, "ms", None)
        played.append({"view": view, "events": step.events, "ms": ms})
        gallery = gallery or open_gallery(step.game, appearance, salt)
        gallery.observe(step.state, step.events)
    assert gallery, "a record without a header is refused"
    header = known_appearance(step.header)
    return {"header": header, "frames": played[1:], "pictures": gallery.draw_for_replay()}


def as_played(record: bytes, ending: Ending) -> dict[str, Any]:
    """A table's own game, with the pictures and the players that its screens showed."""
    sitting = ending.sitting
    shown = frames(record, sitting, sitting.salt) if sitting else frames(record)
    return {**shown, "players": ending.players, "record": record.decode()}


def fault(record: bytes, error: RecordError) -> dict[str, Any]:
    """Tell the page why a record cannot be shown."""
    return {"error": error.cause, "line": error.line, "kind": _kind_of_fault(record, error)}


def _kind_of_fault(record: bytes, error: RecordError) -> Literal["foreign", "cut", "unplayable"]:
    """Sort a refusal into one of the few kinds that the page has words for in every language."""
    first_line = record.lstrip().partition(b"\n")[0].replace(b"\0", b"")  # UTF-16 has NULs.
    if f'"{FORMAT}"'.encode() not in first_line:
        return "foreign"
    on_last_line = error.line == len(record.rstrip().splitlines())
    return "cut" if on_last_line and "cut short" in error.cause else "unplayable"
