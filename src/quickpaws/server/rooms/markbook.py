"""Read a class's marks from the store, for its report and for dealing by level."""

import asyncio
from collections.abc import Collection, Iterable
from itertools import chain
from weakref import WeakKeyDictionary

from quickpaws.server.rooms import class_migration as old_answers
from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.register import Lesson, Register
from quickpaws.classroom.reports.report import Report, levels, make_report, summed
from quickpaws.decks import Deck
from quickpaws.games import GAMES
from quickpaws.room.people import PlayerId
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.rooms.runner import Runner
from quickpaws.server.routes import deck_shelf
from quickpaws.storage import ALL_LESSONS, SkillMarks, StoreError
from quickpaws.table.play.skills import timed

LEVEL_LESSONS = 4  # A pupil's level is judged by so many of the latest lessons.

_books: WeakKeyDictionary[Classroom, "Markbook"] = WeakKeyDictionary()


def markbook(hub: Hub, room: Classroom) -> "Markbook":
    """Return a class's markbook. There is one for as long as the class is in memory."""
    if room not in _books:
        _books[room] = Markbook(hub, room.code, room.register)
    return _books[room]


class Markbook:
    def __init__(self, hub: Hub, code: str, register: Register) -> None:
        self._hub, self._code, self._register = hub, code, register
        self._one_at_a_time = asyncio.Lock()  # One report at a time, however often it is asked for.
        self._old: list[SkillMarks] | None = None  # From the logs of release 0.1.0.

    async def report(self, span: range | None = None) -> Report:
        """Report on a span of lessons, or on all."""
        async with self._one_at_a_time:
            every = range(len(self._register.lessons))
            inside = [lesson for lesson in every if span is None or lesson in span]
            outside = [lesson for lesson in every if lesson not in inside]
            if len(outside) < len(inside):
                marks, minus = await self._read([ALL_LESSONS]), await self._each(outside)
            else:
                marks, minus = await self._each(inside), []
            progress = [row for game in GAMES for row in await self._read(every, game)]

            def work() -> Report:
                totals = summed(marks, minus) if outside or self._register.unmarked else marks
                return make_report(self._register, totals, progress)

            return await asyncio.to_thread(work)

    async def reports_by_lesson(self) -> list[tuple[Lesson, Report]]:
        reports = []
        async with self._one_at_a_time:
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

    async def decks(self, reports: Iterable[Report]) -> dict[str, Deck]:
        names = {row.material for report in reports for row in report.topics}
        return {name: deck for name in names if (deck := await deck_shelf.load(self._hub, name))}

    async def carry_over(self, runner: Runner[Classroom]) -> None:
        """Store the marks of a class from release 0.1.0, a pupil at a time."""
        hub = self._hub
        async with self._one_at_a_time:
            old = await self._old_marks()
            # On a full disk this fails, where a write by the class would close its sockets.
            await hub.store.renew({self._code: hub.config.expiry(used=True, in_class=True)})
            for pupil in list(self._register.unmarked):
                own = [row for row in old if row.pupil == pupil]
                await runner.ask(lambda room, now: room.carry_over(pupil, own))  # noqa: B023
            self._old = []

    async def _each(self, lessons: Iterable[int]) -> list[SkillMarks]:
        """Read a lesson at a time, so that other tables' writes get by."""
        return [row for lesson in lessons for row in await self._read([lesson])]

    async def _read(self, lessons: Collection[int], skill: str | None = None) -> list[SkillMarks]:
        marks = await self._hub.store.marks(self._code, lessons, skill)
        if self._register.unmarked and (0 in lessons or ALL_LESSONS in lessons):
            old, unmarked = await self._old_marks(), self._register.unmarked
            marks += [row for row in old if row.pupil in unmarked and skill in (None, row.skill)]
        return marks

    async def _old_marks(self) -> list[SkillMarks]:
        if self._old is None:
            store = self._hub.store
            marks: list[SkillMarks] = []
            for code in [self._code, *await store.children(self._code)]:
                if (stored := await store.read(code)) is None:
                    raise StoreError("the class has been deleted")
                more = old_answers.marks_in(stored.log)
                marks = await asyncio.to_thread(summed, chain(marks, more))
            self._old = [row._replace(lesson=0) for row in marks]
        return self._old
