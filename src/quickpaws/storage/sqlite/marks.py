"""Read and change pupils' marks in SQLite."""

import sqlite3
from collections.abc import Sequence

from quickpaws.storage import marks
from quickpaws.storage.backend import json_text
from quickpaws.storage.changes import AddMarks, ErasePupil, MergePupil, SkillMarks
from quickpaws.storage.sqlite.vacuum import REQUEST_VACUUM

_CLASS_OF = """
SELECT id FROM codes WHERE code = (SELECT coalesce(parent, code) FROM codes WHERE code = ?)
"""

_ADD = f"""
INSERT INTO marks (room, lesson, pupil, skill, answers, wrong, times)
SELECT ?, {", ".join(f"json_extract(value, '$[{column}]')" for column in range(6))}
FROM json_each(?) WHERE true {marks.ADD_ON_CONFLICT}
"""

_COPY = f"""
INSERT INTO marks SELECT room, ?, lesson, skill, answers, wrong, times FROM marks
WHERE room = ? AND pupil = ? {marks.ADD_ON_CONFLICT}
"""

# A skip scan: the primary key is ordered by pupil, so seeking to each pupil in turn avoids
# reading the rows of other lessons.
_READ = """
WITH RECURSIVE pupils (id) AS (
    SELECT min(pupil) FROM marks WHERE room = :room
    UNION ALL
    SELECT (SELECT min(pupil) FROM marks WHERE room = :room AND pupil > id)
    FROM pupils WHERE id IS NOT NULL
)
SELECT json_group_array(json_array(lesson, pupil, skill, answers, wrong, times))
FROM pupils CROSS JOIN json_each(:lessons) CROSS JOIN marks
WHERE room = :room AND pupil = pupils.id AND lesson = value
"""


def change(db: sqlite3.Connection, code: str, wanted: AddMarks | MergePupil | ErasePupil) -> None:
    if not (found := db.execute(_CLASS_OF, (code,)).fetchone()):
        return
    (room,) = found
    if isinstance(wanted, AddMarks):
        db.execute(_ADD, (room, marks.to_json(marks.with_totals(wanted.marks))))
        return
    if isinstance(wanted, MergePupil):
        if wanted.into == wanted.pupil:
            return
        db.execute(_COPY, (wanted.into, room, wanted.pupil))
    db.execute("DELETE FROM marks WHERE room = ? AND pupil = ?", (room, wanted.pupil))
    db.execute(REQUEST_VACUUM)


def read(
    db: sqlite3.Connection, code: str, lessons: Sequence[int], skill: str | None
) -> list[SkillMarks]:
    (room,) = db.execute("SELECT id FROM codes WHERE code = ?", (code,)).fetchone() or [None]
    values = {"room": room, "lessons": json_text(lessons), "skill": skill}
    [(rows,)] = db.execute(_READ if skill is None else f"{_READ} AND skill = :skill", values)
    return marks.from_json(rows)


def read_all(db: sqlite3.Connection, code: str) -> list[SkillMarks]:
    query = "SELECT DISTINCT lesson FROM marks, codes WHERE room = id AND code = ?"
    return read(db, code, [lesson for (lesson,) in db.execute(query, (code,))], None)
