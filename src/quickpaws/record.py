"""Read, write and replay game records. Private: import its public names from `quickpaws`."""

import codecs
import io
import operator
import os
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from quickpaws.decks import BUILT_IN, Deck, DeckError, read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games import game_named
from quickpaws.games.appearance import USUAL_APPEARANCE, Appearance, Numbers, NumbersLanguage
from quickpaws.games.game import Action, AnyGame, Event, RuleError
from quickpaws.games.validation import explain

FORMAT = "quickpaws"
VERSION = 1
MAX_BYTES = 16 * 2**20

_LONGEST_CAUSE = 240
_T = TypeVar("_T")
# The check that a record failed. The replay page translates this, since `cause` is in English.
Check: TypeAlias = Literal["size", "encoding", "header", "action", "rules"]


class RecordError(ValueError):
    """A record is invalid. `line` counts from 1, and `file` is None unless a file was read."""

    def __init__(
        self, line: int, cause: str, file: str | None = None, *, check: Check = "header"
    ) -> None:
        # Truncate the cause, since it may quote an arbitrarily long value from the record.
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 3]}...{cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(line, cause, file)
        self.line, self.cause, self.file, self.check = line, cause, file, check

    def __str__(self) -> str:
        where = "" if self.file is None else f"{self.file}, "
        return f"{where}line {self.line}: {self.cause}"


class Header(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    players: tuple[str, ...]
    first: int = 0
    options: dict[str, Any] = {}
    # The next three fields accept any type. Release 0.1.0 allowed any extra keys in a header, so an
    # old record may use these names for something else.
    deck: Any = UNSET  # A built-in deck's name, or a whole deck.
    numbers: Any = UNSET
    numbers_language: Any = UNSET


def with_appearance(header: Header, appearance: Appearance) -> Header:
    """Return `header` with the deck and number format added, where they are not the defaults."""
    chosen = {key: getattr(appearance, key) for key in ("deck", "numbers", "numbers_language")}
    return replace(header, **{k: v for k, v in chosen.items() if v != getattr(USUAL_APPEARANCE, k)})


def known_appearance(header: Header) -> Header:
    """Return `header` without any unrecognized `deck`, `numbers` or `numbers_language` value."""
    allowed = {
        "deck": tuple(BUILT_IN),
        "numbers": get_args(Numbers),
        "numbers_language": get_args(NumbersLanguage),
    }
    unknown = {key: UNSET for key, values in allowed.items() if getattr(header, key) not in values}
    own = deck_of(header) if "deck" in unknown else None
    return replace(header, **{**unknown, "deck": own} if own else unknown)


def deck_of(header: Header) -> Deck | None:
    """Return the deck that a header names or holds, or raise `RuleError` if it is damaged."""
    if isinstance(header.deck, str):
        return BUILT_IN.get(header.deck)
    if not (isinstance(header.deck, dict) and {"dice", "tiles"} & header.deck.keys()):
        return None
    try:
        return read_deck(_ENCODER.encode(header.deck))
    except DeckError as error:
        raise RuleError(f"in the deck, {error}") from None


class Step(NamedTuple):
    """One line of a record, and the game state after it. `action` is None for the header line."""

    line: int
    header: Header
    game: AnyGame
    state: Any
    action: Action | None
    events: tuple[Event, ...]


class _FormatTag(Struct):
    """A header's format and version, decoded before the rest of the line is validated."""

    format: str | None = None
    version: int | None = None


class _ActionTag(Struct):
    do: str


_ENCODER = msgspec.json.Encoder()
_HEADERS = msgspec.json.Decoder(Header)


def encode_line(line: Header | Action) -> bytes:
    """Return one line of a record, without its line end."""
    return _ENCODER.encode(line)


def encode(header: Header, actions: Iterable[Action]) -> bytes:
    """Return a whole record."""
    return _ENCODER.encode_lines([header, *actions])


def decode_header(line: bytes) -> Header:
    """Decode a trusted header that `encode_line` wrote. Use `steps` for untrusted records."""
    return _HEADERS.decode(line)


def decode_action(game: AnyGame, line: bytes) -> Action:
    """Decode a trusted action that `encode_line` wrote. Use `read_action` for untrusted input."""
    return _decoder(game.actions).decode(line)


@cache
def _decoder(actions: tuple[type[Action], ...]) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(reduce(operator.or_, actions))


def load(path: str | os.PathLike[str]) -> bytes:
    """Read a file, up to one byte past MAX_BYTES so that `steps` can detect an oversized record."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError(1, "there is no such file") from None
    except OSError as error:
        # Windows raises PermissionError for a folder, so check for a folder explicitly.
        if os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` can itself raise)
            raise RecordError(1, "this is a folder, not a record file") from None
        raise RecordError(1, f"the file cannot be read: {error.strerror}") from None
    except ValueError:
        raise RecordError(1, "no file can have this name") from None


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        line = data.count(b"\n", 0, MAX_BYTES) + 1
        cause = f"the record is larger than the limit of {MAX_BYTES / 2**20:g} MiB"
        raise RecordError(line, cause, check="size")


def steps(data: bytes) -> Iterator[Step]:
    """Replay a record line by line, and raise `RecordError` at the first bad one."""
    check_size(data)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or data[:2] == b"{\0":
        raise RecordError(1, "the file is UTF-16 text; save it as UTF-8", check="encoding")
    if b"\n" not in data:
        # Treat carriage returns as line endings, but only if the file has no line feeds.
        data = data.replace(b"\r", b"\n")
    step = None
    for number, line in enumerate(io.BytesIO(data.removeprefix(codecs.BOM_UTF8)), start=1):
        if not line.strip():
            continue
        check: Check = "encoding"
        try:
            _check_utf8(line)
            if step is None:
                check = "header"
                header = read_header(line)
                game = game_named(header.game)
                # A record cannot use a die that its deck lacks, since nothing could show it.
                deck = deck_of(header)
                rules = game.with_deck(game, outline_of(deck)) if deck else game
                state = rules.start(len(header.players), header.first, header.options)
                step = Step(number, header, game, state, None, ())
            else:
                check = "action"
                action = read_action(game, line)
                check = "rules"
                state, events = rules.apply(state, action)
                step = Step(number, header, game, state, action, events)
        except RuleError as error:
            raise RecordError(number, str(error), check=check) from None
        yield step
    if step is None:
        raise RecordError(1, "the record is empty; its first line must be a header")


def read_header(line: bytes) -> Header:
    """Decode a header, or raise `RuleError` with the cause."""
    # Check the version first, since a newer version may have changed every other key.
    kind = _read(line, _FormatTag)
    if kind.format != FORMAT:
        raise RuleError(f'this is not a Quickpaws header, which holds "format": "{FORMAT}"')
    if kind.version is None:
        raise RuleError('the key "version" is missing')
    if kind.version > VERSION:
        raise RuleError(
            f"the record is version {kind.version}, newer than the version {VERSION} "
            "that this Quickpaws reads; upgrade Quickpaws"
        )
    if kind.version != VERSION:
        raise RuleError(f"there is no record version {kind.version}; the first is 1")
    return _read(line, Header)


def read_action(game: AnyGame, line: bytes) -> Action:
    """Decode an action, or raise `RuleError` with the cause."""
    try:
        return decode_action(game, line)
    except (msgspec.DecodeError, RecursionError):
        pass  # Decode the line again below, in stages, to find the exact cause.
    try:
        verb = _read(line, _ActionTag).do
    except RuleError:
        if _is_header(line):
            raise RuleError("this is a second header, but a record holds one game") from None
        raise
    kinds = {str(kind.__struct_config__.tag): kind for kind in game.actions}
    if verb not in kinds:
        raise RuleError(f'{game.title} has no action "{verb}"; it has {", ".join(kinds)}')
    return _read(line, kinds[verb])


def _is_header(line: bytes) -> bool:
    try:
        return _read(line.removeprefix(codecs.BOM_UTF8), _FormatTag).format == FORMAT
    except RuleError:
        return False


def _check_utf8(line: bytes) -> None:
    # msgspec skips unknown keys without checking their encoding, so check the whole line here.
    try:
        line.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise RuleError("the line is cut short, in the middle of a character") from None
        raise RuleError(f"byte {error.start + 1} of the line is not UTF-8 text") from None


def _read(line: bytes, shape: type[_T]) -> _T:
    if not line.lstrip().startswith(b"{"):
        raise RuleError("the line is not a JSON object, in curly brackets")
    try:
        # Check the JSON syntax first, so that a syntax error is reported ahead of a type error.
        text = msgspec.json.decode(line.rstrip(), type=msgspec.Raw)
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        raise RuleError(explain(error, shape)) from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise RuleError(
                "the line is cut short: its JSON object must end on the same line"
            ) from None
        detail = str(error).removeprefix("JSON is malformed: ")
        raise RuleError(f"the line is not JSON: {detail}") from None
    except RecursionError:
        raise RuleError("the line's lists or objects are nested too deeply") from None
