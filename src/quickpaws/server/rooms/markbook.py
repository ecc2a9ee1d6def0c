"""Read a class's marks from the store, to build its report or to seat its pupils by ability."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from copy import deepcopy
from itertools import chain, groupby
from typing import TypeAlias

from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.reports.report import Report, levels, make_report, summed
from quickpaws.classroom.reports.take_home import TakeHome, make_pages
from quickpaws.decks import BUILT_IN, read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games import GAMES
from quickpaws.games.appearance import Outline
from quickpaws.room.people import PlayerId
from quickpaws.server.config import DECK_FILE
from quickpaws.storage.changes import ALL_LESSONS, MarksQuery, SkillMarks
from quickpaws.storage.store import Store
from quickpaws.table.play.skills import read_skill, timed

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
        async with self._lock:
            register, totals, progress, _ = await self._read(span)
            return await asyncio.to_thread(make_report, register, totals, progress)

    async def take_home(self, span: range | None = None) -> TakeHome:
        async with self._lock:
            register, totals, progress, latest = await self._read(span, RECENT_LESSONS)
            outlines = await self._outlines(register, totals)
            pages = await asyncio.to_thread(make_pages, register, totals, latest, outlines)
        answered = sorted({row.lesson for row in progress})
        lessons = tuple(register.lessons[n] for n in answered if span is None or n in span)
        return TakeHome(lessons, pages)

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
            before = self._extent()
            wanted = queries(range(len(self._register.lessons)))
            found = await self._store.marks_snapshot(self._code, *wanted)
            # If the teacher began a lesson, or erased or merged a pupil, during the read, the marks
            # may not match the register.
            if self._extent() == before:
                break
        for (lessons, skill), marks in zip(wanted, found, strict=True):
            if self._unsaved and (0 in lessons or ALL_LESSONS in lessons):
                marks += [row for row in self._unsaved if skill in (None, row.skill)]
                marks.sort()
        return deepcopy(self._register), found

    async def _outlines(self, register: Register, marks: Marks) -> dict[str, Outline]:
        """Return the outlines of the teacher's own decks that the groups or the marks use."""
        skills = filter(None, map(read_skill, {row.skill for row in marks}))
        names = {skill.material for skill in skills if GAMES[skill.game].material == "deck"}
        names |= {group.deck for group in (register.settings, *register.groups)}
        return {
            name: outline_of(await asyncio.to_thread(read_deck, stored))
            for name in names - BUILT_IN.keys()
            if (stored := await self._store.deck_file(name, DECK_FILE))
        }

    async def _read(
        self, span: range | None, last: int = 0
    ) -> tuple[Register, Marks, Marks, Marks]:
        """Return the register and three lists of marks.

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

        register, (totals, minus, latest, *progress) = await self.snapshot(queries)
        if span is not None or self._unsaved:
            totals = await asyncio.to_thread(summed, totals, minus)
        return register, totals, [*chain(*progress)], latest

    def _extent(self) -> tuple[int, int]:
        return len(self._register.lessons), sum(pupil.erased for pupil in self._register.pupils)


def _within(lessons: range, span: range | None) -> range:
    return lessons if span is None else lessons[span.start : span.stop]
