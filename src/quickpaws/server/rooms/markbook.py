"""Read a class's marks from the store, to build its report or to seat its pupils by ability."""

import asyncio
from collections.abc import Collection

from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.reports.report import Report, levels, make_report, summed
from quickpaws.games import GAMES
from quickpaws.room.people import PlayerId
from quickpaws.storage.changes import ALL_LESSONS, SkillMarks
from quickpaws.storage.store import Store
from quickpaws.table.play.skills import timed

LEVEL_LESSONS = 4  # How many of the latest lessons are used to estimate a pupil's ability.


class Markbook:
    """Reads one class's marks.

    `unsaved` holds marks that `class_migration` could not store because the disk was full.
    """

    def __init__(
        self, store: Store, code: str, register: Register, unsaved: list[SkillMarks]
    ) -> None:
        self._store, self._code, self._register, self._unsaved = store, code, register, unsaved
        self._lock = asyncio.Lock()  # Reports are costly, so a class builds one at a time.

    async def report(self, span: range | None = None) -> Report:
        """Return the report for a range of lesson numbers, or for all lessons."""
        async with self._lock:
            every = range(len(self._register.lessons))
            inside = [lesson for lesson in every if span is None or lesson in span]
            outside = [lesson for lesson in every if lesson not in inside]
            # When most lessons are wanted, read the stored totals for all lessons and subtract the
            # unwanted lessons. That reads fewer rows than adding up the wanted lessons.
            if len(outside) < len(inside):
                marks, minus = await self._read([ALL_LESSONS]), await self._read(outside)
            else:
                marks, minus = await self._read(inside), []
            progress = [row for game in GAMES for row in await self._read(every, game)]

            def work() -> Report:
                totals = summed(marks, minus) if outside or self._unsaved else marks
                return make_report(self._register, totals, progress)

            return await asyncio.to_thread(work)

    async def reports_by_lesson(self) -> list[tuple[Lesson, Report]]:
        reports = []
        async with self._lock:
            for number, lesson in enumerate(list(self._register.lessons)):
                if marks := await self._read([number]):
                    report = await asyncio.to_thread(make_report, self._register, marks)
                    reports.append((lesson, report))
        return reports

    async def levels(self) -> dict[PlayerId, tuple[float, float]]:
        skills = [*GAMES, *map(timed, GAMES)]
        latest = range(len(self._register.lessons))[-LEVEL_LESSONS:]
        for lessons in (latest, [ALL_LESSONS]):
            if marks := [row for skill in skills for row in await self._read(lessons, skill)]:
                break
        return levels(make_report(self._register, summed(marks)), self._register.game)

    async def _read(self, lessons: Collection[int], skill: str | None = None) -> list[SkillMarks]:
        marks = await self._store.marks(self._code, lessons, skill)
        if 0 in lessons or ALL_LESSONS in lessons:
            marks += [row for row in self._unsaved if skill in (None, row.skill)]
        return marks
