"""Read a class's marks from the store, to build its report or to seat its pupils by ability."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from copy import deepcopy
from itertools import chain, groupby
from typing import TypeAlias, TypeVar

from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.reports.report import Report, levels, make_report, summed
from quickpaws.classroom.reports.take_home import TakeHome, make_pages
from quickpaws.games import GAMES
from quickpaws.room.people import PlayerId
from quickpaws.storage.changes import ALL_LESSONS, MarksQuery, SkillMarks
from quickpaws.storage.store import Store
from quickpaws.table.play.skills import timed

T = TypeVar("T")
Marks: TypeAlias = list[SkillMarks]

LEVEL_LESSONS = 4  # How many of the latest lessons are used to estimate a pupil's ability.
RECENT_LESSONS = 6  # How many are searched for a pupil's latest answers, for the pages for home.


class Markbook:
    """Reads one class's marks. A `span` is a range of lesson numbers, or None for all lessons.

    `unsaved` holds marks that `class_migration` could not store because the disk was full.
    """

    def __init__(
        self, store: Store, code: str, register: Register, unsaved: list[SkillMarks]
    ) -> None:
        self._store, self._code, self._register, self._unsaved = store, code, register, unsaved
        self._lock = asyncio.Lock()  # Reports are costly, so a class builds one at a time.

    async def report(self, span: range | None = None) -> Report:
        def make(register: Register, totals: Marks, progress: Marks, _: Marks) -> Report:
            return make_report(register, totals, progress)

        return await self._build(make, span)

    async def take_home(self, span: range | None = None) -> TakeHome:
        def make(register: Register, totals: Marks, progress: Marks, latest: Marks) -> TakeHome:
            answered = sorted({row.lesson for row in progress})
            lessons = tuple(register.lessons[n] for n in answered if span is None or n in span)
            return TakeHome(lessons, make_pages(register, totals, latest))

        return await self._build(make, span, RECENT_LESSONS)

    async def reports_by_lesson(self, span: range | None = None) -> list[tuple[Lesson, Report]]:
        async with self._lock:
            register, (marks,) = await self.snapshot(
                lambda every: [MarksQuery(_within(every, span))]
            )

            def work() -> list[tuple[Lesson, Report]]:
                lessons = groupby(marks, key=lambda row: row.lesson)
                return [(register.lessons[n], make_report(register, rows)) for n, rows in lessons]

            return await asyncio.to_thread(work)

    async def levels(self) -> dict[PlayerId, tuple[float, float]]:
        skills = [*GAMES, *map(timed, GAMES)]
        register, found = await self.snapshot(
            lambda every: [MarksQuery(every[-LEVEL_LESSONS:], skill) for skill in skills]
        )
        if not any(found):
            register, found = await self.snapshot(
                lambda _: [MarksQuery([ALL_LESSONS], skill) for skill in skills]
            )
        return levels(make_report(register, summed(chain(*found))), register.game)

    async def lessons(self) -> AsyncIterator[list[SkillMarks]]:
        """Yield each lesson's sorted marks in turn, for a reader that cannot hold them all."""
        for number, _ in enumerate(self._register.lessons):
            marks = await self._store.marks(self._code, [number])
            yield sorted(marks + self._unsaved) if number == 0 else marks

    async def snapshot(
        self, queries: Callable[[range], Sequence[MarksQuery]]
    ) -> tuple[Register, list[list[SkillMarks]]]:
        """Return a copy of the register and the sorted marks for each query, all as of one moment.

        `queries` is given the numbers of all the class's lessons.
        """
        while True:
            before = self._outline()
            wanted = queries(range(len(self._register.lessons)))
            found = await self._store.marks_snapshot(self._code, *wanted)
            # If the teacher began a lesson, or erased or merged a pupil, during the read, the marks
            # may not match the register.
            if self._outline() == before:
                break
        for (lessons, skill), marks in zip(wanted, found, strict=True):
            if self._unsaved and (0 in lessons or ALL_LESSONS in lessons):
                marks += [row for row in self._unsaved if skill in (None, row.skill)]
                marks.sort()
        return deepcopy(self._register), found

    async def _build(
        self, make: Callable[[Register, Marks, Marks, Marks], T], span: range | None, last: int = 0
    ) -> T:
        """Call `make` with the register and three lists of marks.

        They are the totals for `span`, every lesson's game totals, and all the marks of the `last`
        lessons in `span`.
        """

        def queries(every: range) -> list[MarksQuery]:
            inside = _within(every, span)
            outside = [lesson for lesson in every if lesson not in inside]
            # When most lessons are wanted, read the stored totals for all lessons and subtract the
            # unwanted lessons. That reads fewer rows than adding up the wanted lessons.
            plus, minus = ([ALL_LESSONS], outside) if len(outside) < len(inside) else (inside, [])
            whole = map(MarksQuery, (plus, minus, inside[::-1][:last]))
            return [*whole, *(MarksQuery(every, game) for game in GAMES)]

        async with self._lock:
            register, (plus, minus, latest, *progress) = await self.snapshot(queries)

            def work() -> T:
                totals = plus if span is None and not self._unsaved else summed(plus, minus)
                return make(register, totals, [*chain(*progress)], latest)

            return await asyncio.to_thread(work)

    def _outline(self) -> tuple[int, int]:
        return len(self._register.lessons), sum(pupil.erased for pupil in self._register.pupils)


def _within(lessons: range, span: range | None) -> range:
    return lessons if span is None else lessons[span.start : span.stop]
