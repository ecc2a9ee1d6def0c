"""The marks of a class, in both stores."""

import asyncio
import random
from collections import defaultdict

import pytest

from quickpaws.storage import NotOwnerError
from quickpaws.storage.changes import (
    ALL_LESSONS,
    AddMarks,
    ErasePupil,
    MarksQuery,
    MergePupil,
    SkillMarks,
)
from quickpaws.storage.marks import with_totals
from tests.support.store_samples import LATER, entries, new_table

SKILLS = ["legs", "", '["é", null, "%s \'🐘"]']
ONE = SkillMarks(0, 1, "legs", 1, 0, (800,))


async def change(store, code, *changes, epoch=0):
    await store.append(code, epoch, None, [], changes, expires=LATER)


@pytest.fixture(autouse=True)
async def school(store):
    await new_table(store, "C", kind="class")
    await new_table(store, "C-1", parent="C")


async def test_marks_are_the_sum_of_the_answers_after_any_merging_and_erasing(store):
    rng, answers = random.Random(3), []

    def some_change():
        pupil, into = rng.randrange(5), rng.randrange(5)
        kind = rng.choices([AddMarks, MergePupil, ErasePupil], [8, 2, 1])[0]
        if kind is AddMarks:
            new = [
                SkillMarks(rng.randrange(3), pupil, rng.choice(SKILLS), 1, rng.randrange(2), times)
                for times in [(rng.randrange(5000),), (), (0,)][: rng.randrange(4)]
            ]
            answers.extend(new)
            return AddMarks(new)
        theirs = [answer for answer in answers if answer.pupil == pupil]
        answers[:] = [answer for answer in answers if answer.pupil != pupil]
        if kind is ErasePupil:
            return ErasePupil(pupil)
        answers.extend(answer._replace(pupil=into) for answer in theirs)
        return MergePupil(pupil, into)

    def expected(lessons, skill):
        rows = defaultdict(list)
        for answer in answers:
            for lesson in {answer.lesson, ALL_LESSONS} & lessons:
                if skill in (None, answer.skill):
                    rows[lesson, answer.pupil, answer.skill].append(answer)
        return [
            (*key, len(own), sum(a.wrong for a in own), sorted(ms for a in own for ms in a.times))
            for key, own in sorted(rows.items())
        ]

    for _ in range(40):
        await asyncio.gather(
            *(change(store, code, some_change(), some_change()) for code in ("C", "C-1"))
        )
        lessons, skill = set(rng.sample(range(-1, 4), 3)), rng.choice([None, *SKILLS])
        found = await store.marks("C", lessons, skill)
        assert [(*row[:-1], sorted(row.times)) for row in found] == expected(lessons, skill)
    assert len(answers) > 10


@pytest.mark.parametrize("seed", range(3))
async def test_a_snapshot_shows_one_moment_whatever_is_written_between_its_queries(store, seed):
    rng, lessons = random.Random(seed), range(6)
    queries = MarksQuery([ALL_LESSONS]), MarksQuery(lessons), MarksQuery(lessons, "legs")

    def answer():
        skill = rng.choice(SKILLS)
        return AddMarks([SkillMarks(rng.choice(lessons), rng.randrange(3), skill, 1, 0)])

    await change(store, "C", *(answer() for _ in range(30)))
    for _ in range(5):
        snapshot = asyncio.create_task(store.marks_snapshot("C", *queries))
        while not snapshot.done():
            await change(store, "C-1", answer() if rng.random() < 0.85 else MergePupil(0, 1))
        totals, by_lesson, legs = await snapshot

        assert sum(row.answers for row in totals) >= 30
        assert totals == [
            row for row in sorted(with_totals(by_lesson)) if row.lesson == ALL_LESSONS
        ]
        assert legs == [row for row in by_lesson if row.skill == "legs"]


async def test_a_stale_write_changes_no_marks_and_spoils_no_other(store):
    await change(store, "C", AddMarks([ONE]))
    await store.claim("C")

    results = await asyncio.gather(
        change(store, "C", MergePupil(1, 2), ErasePupil(1), AddMarks([ONE._replace(pupil=5)])),
        change(store, "NONE", AddMarks([ONE])),
        store.append("C-1", 0, None, entries(1), [AddMarks([ONE])], expires=LATER),
        return_exceptions=True,
    )

    assert [isinstance(result, NotOwnerError) for result in results] == [True, True, False]
    assert await store.marks("C", [0]) == [SkillMarks(0, 1, "legs", 2, 0, (800, 800))]


async def test_marks_outlast_a_table_and_go_with_their_class(store, rows, monkeypatch):
    many = [ONE._replace(lesson=lesson) for lesson in range(1100)]
    await change(store, "C-1", AddMarks(many))
    await store.delete("C-1")
    assert await store.marks("C", range(1100), "legs") == many

    with monkeypatch.context() as patch:
        patch.setattr(store._backend, "purge_step", lambda: False)
        await store.delete("C")
        await store.purge()
        await new_table(store, "C", kind="class")
        assert await store.marks("C", [0]) == await store.marks("NONE", [0]) == []
    await change(store, "C", AddMarks([ONE]))
    await store.purge()

    assert rows("marks") == 2  # The new class's, and its total.
