"""Read a copy of a class. Anything that a class could not have stored raises `CopyError`."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from quickpaws.classroom.copies import envelope
from quickpaws.classroom.copies.envelope import damaged, too_large
from quickpaws.classroom.copies.lines import (
    ClassLine,
    DeckLine,
    GroupEntry,
    Line,
    MarksLine,
    PupilEntry,
    SkillsLine,
)
from quickpaws.classroom.copies.writing import own_decks
from quickpaws.classroom.lesson.planning import fit_levels
from quickpaws.classroom.register import (
    FORMAT,
    MAX_PUPILS,
    PICTURES,
    Group,
    Lesson,
    Origin,
    Pupil,
    Register,
    class_options,
)
from quickpaws.decks import PLACES, DeckError, read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games import GAMES
from quickpaws.games.appearance import Appearance
from quickpaws.games.eeek.marks import MATERIALS
from quickpaws.games.eeek.model import CATEGORIES
from quickpaws.games.specific.animals import DICE, ENVIRONMENTS, LEGS, QUESTION
from quickpaws.room.messages import RefusalError
from quickpaws.room.people import PlayerId, clean_name
from quickpaws.storage.changes import SkillMarks
from quickpaws.table.play.skills import Skill, timed
from quickpaws.table.setup import Learned, Settings

MAX_MARKS = 8_000_000  # The most rows of marks and answer times, counted together.
MAX_DECKS = 500
_MAX_ANSWERS = 2**31 - 1  # The store's totals are 32-bit integers.

_TILES = (*PLACES, QUESTION)
# For each game and topic, the items that its marks can name, and what those can be taken for.
_TOPICS: dict[tuple[str, str], tuple[Sequence[str], Sequence[str | None]]] = {
    ("specific", "criterion"): (DICE, [None]),
    ("specific", "animal"): (_TILES, [None]),
    ("specific", "confusion"): (_TILES, _TILES),
    ("specific", "mix-up"): ((*LEGS, *ENVIRONMENTS), (*LEGS, *ENVIRONMENTS)),
    ("eeek", "face-up-flip"): (CATEGORIES, [None]),
    ("eeek", "number-match"): (CATEGORIES, [None]),
}
_DECODER: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)


class StoredDeck(NamedTuple):
    id: str
    body: bytes


class Summary(NamedTuple):
    register: Register  # It has no teacher yet.
    deck_sizes: dict[str, int]  # In bytes, by deck id.


def check(data: bytes) -> Summary:
    """Read a whole copy, and keep only its summary."""
    reader = Reader(data)
    sizes = {part.id: len(part.body) for part in reader.parts() if isinstance(part, StoredDeck)}
    return Summary(reader.register, sizes)


class Reader:
    """Reads one line at a time, so that a large class is never in memory all at once."""

    def __init__(self, data: bytes) -> None:
        digest = envelope.verify(data)
        self._lines = map(_decode, envelope.unpack(data))
        about = next(self._lines, None)
        if not isinstance(about, ClassLine):
            raise damaged("it does not begin with the class")
        self.register = _register(about, Origin(about.saved, digest))
        self._about = about
        self._skills: dict[Skill, None] = {}  # An ordered set.
        self._keys: list[str] = []  # The store's key for each skill, by the skill's number.
        self._latest = -1, -1  # The pupil and lesson of the latest marks.
        self._marks = self._answers = 0

    def parts(self) -> Iterator[list[SkillMarks] | StoredDeck]:
        """Yield each pupil's marks and each deck. The copy is valid only if this finishes."""
        wanted: set[str] | None = None  # The decks that are still to come, once the first has.
        for line in self._lines:
            if isinstance(line, DeckLine):
                wanted = own_decks(self._about, self._skills) if wanted is None else wanted
                if line.id not in wanted:
                    raise damaged("it has a deck twice, or one that the class does not use")
                wanted.remove(line.id)
                yield from _deck(line, self.register)
            elif wanted is not None or isinstance(line, ClassLine):
                raise damaged("its lines are out of order")
            elif isinstance(line, SkillsLine):
                self._add_skills(line)
            else:
                yield list(self._rows(line))
        if own_decks(self._about, self._skills) if wanted is None else wanted:
            raise damaged("a deck that the class uses is missing")
        fit_levels(self.register)

    def _add_skills(self, line: SkillsLine) -> None:
        if not line.skills:
            raise damaged("a line has no skills")
        for skill in map(Skill._make, line.skills):
            items, taken_for = _TOPICS.get((skill.game, skill.topic), ((), ()))
            if (
                skill.item not in items
                or skill.taken_for not in taken_for
                or skill in self._skills
                or (GAMES[skill.game].material == "numbers" and skill.material not in MATERIALS)
            ):
                raise damaged(f"skill {len(self._keys)} is unknown or repeated")
            self._skills[skill] = None
            self._keys.append(msgspec.json.encode(skill).decode())
        if len(own_decks(self._about, self._skills)) > MAX_DECKS:
            raise too_large(f"{MAX_DECKS} decks")

    def _rows(self, line: MarksLine) -> Iterator[SkillMarks]:
        pupil, pupils = line.pupil, self._about.pupils
        if pupil >= len(pupils) or pupils[pupil] is None or not line.lessons:
            raise damaged(f"the marks of pupil {pupil} are empty, or there is no such pupil")
        for entry in line.lessons:
            where = f"pupil {pupil}'s marks for lesson {entry.lesson}"
            if entry.lesson >= len(self._about.lessons) or (pupil, entry.lesson) <= self._latest:
                raise damaged(f"{where} are out of order, or there is no such lesson")
            self._latest = pupil, entry.lesson
            if not entry.games or not entry.times.keys() <= entry.games.keys() <= GAMES.keys():
                raise damaged(f"{where} have an unknown game, or none")
            if any(skill >= len(self._keys) for skill, _, _ in entry.skills):
                raise damaged(f"{where} have an unknown skill")
            rows: list[tuple[str, int, int, tuple[int, ...]]] = [
                *((game, *counts, ()) for game, counts in entry.games.items()),
                *((timed(game), len(ms), 0, tuple(ms)) for game, ms in entry.times.items()),
                *((self._keys[at], answers, wrong, ()) for at, answers, wrong in entry.skills),
            ]
            for skill, answers, wrong, times in rows:
                if answers < max(wrong, 1):
                    raise damaged(f"{where} have {wrong} wrong answers out of {answers}")
                self._marks += 1 + len(times)
                self._answers += answers
                yield SkillMarks(entry.lesson, pupil, skill, answers, wrong, times)
            if self._marks > MAX_MARKS or self._answers > _MAX_ANSWERS:
                raise too_large(f"{MAX_MARKS:,} marks")


def _decode(line: bytes) -> Line:
    try:
        return _DECODER.decode(line)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise damaged(str(error)[:200]) from None


def _deck(line: DeckLine, register: Register) -> Iterator[StoredDeck]:
    """Yield the line's deck, and give its outline to the groups that use it."""
    body = bytes(line.deck)
    if body == b"null":
        return
    if hashlib.sha256(body).hexdigest()[:24] != line.id:
        raise damaged("a deck does not match its id")
    try:
        outline = outline_of(read_deck(body))
    except DeckError as error:
        raise damaged(f"in a deck, {error}") from None
    if register.settings.deck == line.id:
        register.settings = replace(register.settings, outline=outline)
    register.groups = [
        replace(group, outline=outline) if group.deck == line.id else group
        for group in register.groups
    ]
    yield StoredDeck(line.id, body)


def _register(about: ClassLine, origin: Origin) -> Register:
    first, *others = about.groups
    options = _options(about)
    own, *overrides = options.pop(about.game)
    register = Register(
        about.game,
        own,
        teacher="",
        format=FORMAT,
        title=clean_name(about.title),
        origin=origin,
        settings=Settings(pace=about.pace, even_out=about.even_out, **_appearance(first)),
        groups=[Group(o, **_appearance(g)) for o, g in zip(overrides, others, strict=True)],
        other_games=options,
        pupils=[_pupil(PlayerId(at), each, about) for at, each in enumerate(about.pupils)],
        listed=about.listed,
        lessons=[Lesson(e.began, e.ended, over=True, earlier=e.earlier) for e in about.lessons],
        locked=bool(about.lessons),  # Joining is closed between lessons.
    )
    if len(register.roll) > MAX_PUPILS:
        raise damaged(f"it has more than {MAX_PUPILS} pupils")
    if len({(pupil.face, pupil.colour) for pupil in register.roll}) < len(register.roll):
        raise damaged("two pupils have the same picture")
    return register


def _options(about: ClassLine) -> dict[str, list[dict[str, Any]]]:
    """Return, for each game, the class's options and then each later group's overrides."""
    options = {}
    for game in sorted({about.game}.union(*(group.options for group in about.groups))):
        own, *overrides = (group.options.get(game, {}) for group in about.groups)
        try:
            options[game] = [class_options(game, own), *overrides]
            for each in overrides:
                class_options(game, {**own, **each})
        except RefusalError as error:
            raise damaged(str(error)) from None
    return options


def _appearance(group: GroupEntry) -> dict[str, Any]:
    return msgspec.convert(group, Appearance, from_attributes=True).appearance()


def _pupil(player: PlayerId, entry: PupilEntry | None, about: ClassLine) -> Pupil:
    if entry is None:
        return Pupil(player, *PICTURES[0], gone="removed", erased=True)
    if entry.group >= len(about.groups) or not entry.head_starts.keys() <= GAMES.keys():
        raise damaged(f"pupil {player} has an unknown group or game")
    try:
        learned = msgspec.convert(entry.head_starts, dict[str, Learned], from_attributes=True)
    except msgspec.ValidationError as error:
        raise damaged(f"in pupil {player}'s head start, {error}") from None
    return Pupil(
        player,
        entry.face,
        entry.colour,
        clean_name(entry.name),
        group=entry.group,
        stars=entry.stars,
        learned=learned,
        gone=entry.gone,
    )
