"""A report is true while answers arrive and the teacher changes the class."""

import asyncio

import pytest

from quickpaws.classroom.register import Lesson, new_register
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.server.rooms.markbook import Markbook
from quickpaws.storage.changes import AddMarks, MergePupil, SkillMarks
from quickpaws.storage.opening import open_store
from tests.support.store_samples import LATER, new_table


class School:
    """A class of two pupils, each with five answers in each of four lessons."""

    def __init__(self, store):
        self.store, self.register = store, new_register("specific", {}, "teacher")
        add_names(self.register, ["Ana", "Anna"])
        self.register.lessons = [Lesson(day, day) for day in range(4)]
        self.markbook = Markbook(store, "C", self.register, [])

    def change(self, change):
        return self.store.append("C", 0, None, [], [change], expires=LATER)

    def answer(self):
        lesson = len(self.register.lessons) - 1
        return self.change(AddMarks([SkillMarks(lesson, 0, "specific", 1, 0)]))

    def begin_and_answer(self):
        self.register.lessons.append(Lesson(9, 9))
        return self.answer()

    def merge(self):
        self.register.pupils[1].erased = True
        return self.change(MergePupil(1, 0))


@pytest.fixture
async def school(tmp_path):
    store = await open_store(tmp_path, None)
    await new_table(store, "C", kind="class")
    school = School(store)
    marks = [SkillMarks(n, pupil, "specific", 5, 0) for n in range(4) for pupil in range(2)]
    await school.change(AddMarks(marks))
    yield school
    await store.close()


@pytest.mark.parametrize("event", [School.answer, School.begin_and_answer, School.merge])
@pytest.mark.parametrize("after", range(4))
@pytest.mark.parametrize("by_lesson", [False, True])
async def test_past_lessons_add_up_whatever_happens_during_the_read(
    school, event, after, by_lesson
):
    read = school.markbook.reports_by_lesson if by_lesson else school.markbook.report
    reading = asyncio.create_task(read(range(3)))
    for _ in range(after):  # The store takes calls in turn, so each of these lets one query pass.
        await school.store.count()
    await event(school)

    reports = [report for _, report in await reading] if by_lesson else [await reading]
    assert sum(row.answers for report in reports for row in report.pupils) == 30
