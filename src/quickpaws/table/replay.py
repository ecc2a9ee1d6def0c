"""Convert a game record into the frames that the replay page displays.

The server computes the frames because the browser does not implement the game rules.
"""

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
    """Replay a record, and return its header, a frame for each action, and its pictures.

    To reproduce the original pictures, pass the `appearance` and `salt` (the random seed for the
    pictures) that the game was played with. The record does not include all of this data.
    """
    gallery = None
    played: list[dict[str, Any]] = []
    for step in steps(record):
        if len(played) > MAX_FRAMES:
            cause = f"the browser shows at most {MAX_FRAMES} actions"
            raise RecordError(step.line, cause, check="size")
        view, ms = step.game.view(step.state), getattr(step.action, "ms", None)
        played.append({"view": view, "events": step.events, "ms": ms})
        gallery = gallery or open_gallery(step.game, appearance, salt)
        gallery.observe(step.state, step.events)
    assert gallery, "a record without a header is refused"
    header = known_appearance(step.header)
    return {"header": header, "frames": played[1:], "pictures": gallery.draw_for_replay()}


def as_played(record: bytes, ending: Ending) -> dict[str, Any]:
    """Return the replay data for a game that was played at this table.

    `ending` supplies the pictures' settings and the players as they were in that game.
    """
    sitting = ending.sitting
    shown = frames(record, sitting, sitting.salt) if sitting else frames(record)
    return {**shown, "players": ending.players, "record": record.decode()}


def fault(record: bytes, error: RecordError) -> dict[str, Any]:
    """Return the error response that tells the replay page why a record is invalid."""
    kind = _kind_of_fault(record, error)
    return {"error": error.cause, "line": error.line, "kind": kind, "check": error.check}


def _kind_of_fault(record: bytes, error: RecordError) -> Literal["foreign", "cut", "unplayable"]:
    """Classify a record error, so that the replay page can show a translated message.

    "foreign" means that the file is not a Quickpaws record, "cut" that its last line is truncated,
    and "unplayable" covers every other error.
    """
    # Remove NUL bytes, so that the format name is also found in a UTF-16 file.
    first_line = record.lstrip().partition(b"\n")[0].replace(b"\0", b"")
    if f'"{FORMAT}"'.encode() not in first_line:
        return "foreign"
    on_last_line = error.line == len(record.rstrip().splitlines())
    return "cut" if on_last_line and "cut short" in error.cause else "unplayable"
