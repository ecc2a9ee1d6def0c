"""Build a class's report from its stored marks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import median

from msgspec import Struct

from quickpaws.classroom.register import Lesson, Register
from quickpaws.games import GAMES
from quickpaws.room.people import Colour, Face, PlayerId
from quickpaws.storage.changes import ALL_LESSONS, SkillMarks
from quickpaws.table.play.skills import Skill, read_skill, timed

# The fewest answers in a game from which a pupil's ability at that game can be estimated.
ENOUGH_TO_JUDGE = 10
# These report topics have a row for every tile or pair, which is too many to list. For each
# pupil, the report keeps only the `_WORST` rows with the most mistakes.
_TILE_TOPICS = ("animal", "confusion", "mix-up")
_WORST = 2


class PupilRow(Struct, frozen=True):
    id: PlayerId
    name: str
    face: Face
    colour: Colour
    game: str
    answers: int
    right: int
    median_ms: int | None


class TopicRow(Struct, frozen=True):
    game: str
    # What the pupils played with: the deck's name in the game Specific, or the style in which
    # numbers are written in the game Hide and Eeek!, with their range if that is below 100.
    material: str
    topic: str
    item: str
    taken_for: str | None
    answers: int
    wrong: int
    pupil: int | None = None  # None in a row that totals the whole class.


class LessonRow(Struct, frozen=True):
    number: int
    lesson: Lesson
    # For each game, rows of (pupil id, answers, right answers).
    results: dict[str, list[tuple[int, int, int]]]


class Report(Struct, frozen=True):
    pupils: tuple[PupilRow, ...]  # A row for each pupil and each game that the class played.
    topics: tuple[TopicRow, ...]  # The class's totals, sorted by topic with the most missed first.
    skills: tuple[TopicRow, ...]  # Each pupil's own results by topic.
    # A row for every lesson that has answers, including lessons outside the requested range.
    lessons: tuple[LessonRow, ...]


def make_report(
    register: Register, marks: Iterable[SkillMarks], progress: Iterable[SkillMarks] = ()
) -> Report:
    """Build the report.

    `marks` has one row for each pupil and skill. `progress` has each pupil's totals for each game
    and lesson.
    """
    overall: dict[tuple[int, str], SkillMarks] = {}
    skills: list[tuple[Skill, SkillMarks]] = []
    for row in marks:
        if register.pupils[row.pupil].erased:
            continue
        if skill := read_skill(row.skill):
            skills.append((skill, row))
        else:
            overall[row.pupil, row.skill] = row
    played = {skill for _, skill in overall} or {register.game}
    rows = []
    for game in (name for name in GAMES if name in played):
        for pupil in register.pupils:
            own, took = overall.get((pupil.id, game)), overall.get((pupil.id, timed(game)))
            counts = (own.answers, own.answers - own.wrong) if own else (0, 0)
            middle = round(median(took.times)) if took else None
            if own or not pupil.gone:
                who = pupil.id, pupil.name, pupil.face, pupil.colour
                rows.append(PupilRow(*who, game, *counts, middle))
    return Report(tuple(rows), _topics(skills), _skills(skills), _lessons(register, progress))


def summed(plus: Iterable[SkillMarks], minus: Iterable[SkillMarks] = ()) -> list[SkillMarks]:
    """Add up the marks in `plus` and subtract those in `minus`, for each pupil and skill."""
    counts: dict[tuple[int, str], list[int]] = defaultdict(lambda: [0, 0])
    times: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
    for sign, rows in ((1, plus), (-1, minus)):
        for _, pupil, skill, answers, wrong, took in rows:
            total = counts[pupil, skill]
            total[0] += sign * answers
            total[1] += sign * wrong
            if took:
                (Counter.update if sign > 0 else Counter.subtract)(times[pupil, skill], took)
    return [
        SkillMarks(
            ALL_LESSONS, *key, answers, wrong, (*times[key].elements(),) if key in times else ()
        )
        for key, (answers, wrong) in counts.items()
        if answers > 0
    ]


def levels(report: Report, game: str) -> dict[PlayerId, tuple[float, float]]:
    """Rank pupils by accuracy to the nearest tenth, and then by speed.

    If most pupils have too few answers in `game`, the class's most played game is used instead.
    """
    answered = Counter(row.game for row in report.pupils if row.answers >= ENOUGH_TO_JUDGE)
    totals: Counter[str] = Counter()
    for row in report.pupils:
        totals[row.game] += row.answers
    if 2 * answered[game] <= len({row.id for row in report.pupils if row.answers}):
        game = max(totals, key=totals.__getitem__, default=game)
    # Add one right and one wrong answer (Laplace smoothing), so that a pupil with a single lucky
    # answer does not get 100% accuracy.
    return {
        row.id: (round((row.right + 1) / (row.answers + 2), 1), -(row.median_ms or 0))
        for row in report.pupils
        if row.game == game
    }


def _topics(skills: Sequence[tuple[Skill, SkillMarks]]) -> tuple[TopicRow, ...]:
    totals: dict[Skill, list[int]] = defaultdict(lambda: [0, 0])
    for skill, row in skills:
        total = totals[skill]
        total[0] += row.answers
        total[1] += row.wrong
    rows = [TopicRow(*skill, answers, wrong) for skill, (answers, wrong) in totals.items()]
    rows.sort(
        key=lambda r: (r.game, r.material, r.topic, -r.wrong, r.answers, r.item, r.taken_for or "")
    )
    return tuple(rows)


def _skills(skills: Sequence[tuple[Skill, SkillMarks]]) -> tuple[TopicRow, ...]:
    kept = [(skill, row) for skill, row in skills if skill.topic not in _TILE_TOPICS]
    # A mistake made only once may be an accidental tap, so it is left out.
    missed = [
        (skill, row) for skill, row in skills if row.wrong > 1 and skill.topic in _TILE_TOPICS
    ]
    places: Counter[tuple[int, str, str]] = Counter()
    for skill, row in sorted(missed, key=lambda each: -each[1].wrong):
        key = row.pupil, skill.material, skill.topic
        places[key] += 1
        if places[key] <= _WORST:
            kept.append((skill, row))
    return tuple(TopicRow(*skill, row.answers, row.wrong, row.pupil) for skill, row in kept)


def _lessons(register: Register, progress: Iterable[SkillMarks]) -> tuple[LessonRow, ...]:
    rows: dict[int, LessonRow] = {}
    for number, pupil, game, answers, wrong, _ in progress:
        if not register.pupils[pupil].erased:
            if number not in rows:
                rows[number] = LessonRow(number, register.lessons[number], {})
            rows[number].results.setdefault(game, []).append((pupil, answers, answers - wrong))
    return tuple(rows[number] for number in sorted(rows))
