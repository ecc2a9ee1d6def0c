"""Read and change pupils' marks in PostgreSQL."""

from collections.abc import Sequence
from typing import TypeAlias

from quickpaws.storage import marks
from quickpaws.storage.backend import Append
from quickpaws.storage.changes import AddMarks, ErasePupil, MergePupil, SkillMarks
from quickpaws.storage.postgres.client import Client

Statement: TypeAlias = tuple[str, tuple[object, ...]]

# A subquery that takes a room's code and epoch, and selects the id of the room's school class (the
# room itself, or its parent if the room is a game table). If the epoch is out of date, no row is
# selected, so the enclosing statement changes nothing.
_CLASS_OF = """(
    SELECT id FROM quickpaws_codes WHERE code = (
        SELECT coalesce(parent, code) FROM quickpaws_codes WHERE code = %s AND epoch = %s
    ) FOR KEY SHARE
)"""

ADD = f"""
INSERT INTO quickpaws_marks AS marks (room, lesson, pupil, skill, answers, wrong, times)
SELECT id, (item->>0)::integer, (item->>1)::integer, item->>2, (item->>3)::integer,
       (item->>4)::integer, item->>5
FROM {_CLASS_OF} AS class, jsonb_array_elements(%s::jsonb) AS item {marks.ADD_ON_CONFLICT}
"""

_ERASE = f"DELETE FROM quickpaws_marks WHERE room = {_CLASS_OF} AND pupil = %s"

_MERGE = f"""
WITH taken AS ({_ERASE} RETURNING *)
INSERT INTO quickpaws_marks AS marks
SELECT room, %s, lesson, skill, answers, wrong, times FROM taken {marks.ADD_ON_CONFLICT}
"""

# A skip scan: the primary key is ordered by pupil, so seeking to each pupil in turn avoids
# reading the rows of other lessons.
_READ = """
WITH RECURSIVE pupils (room, id) AS (
    SELECT id, (SELECT min(pupil) FROM quickpaws_marks WHERE room = codes.id)
    FROM quickpaws_codes AS codes WHERE code = %s
    UNION ALL
    SELECT room, (SELECT min(pupil) FROM quickpaws_marks WHERE room = pupils.room AND pupil > id)
    FROM pupils WHERE id IS NOT NULL
)
SELECT json_agg(json_build_array(lesson, pupil, skill, answers, wrong, times))::text
FROM quickpaws_marks WHERE room = (SELECT min(room) FROM pupils)
AND pupil = ANY (ARRAY (SELECT id FROM pupils)) AND lesson = ANY (%s::integer[])
"""


def statements(append: Append, wanted: AddMarks | MergePupil | ErasePupil) -> list[Statement]:
    owner = append.code, append.epoch
    if isinstance(wanted, AddMarks):
        return [(ADD, (*owner, marks.to_json(marks.with_totals(wanted.marks))))]
    if isinstance(wanted, ErasePupil):
        return [(_ERASE, (*owner, wanted.pupil))]
    return [] if wanted.into == wanted.pupil else [(_MERGE, (*owner, wanted.pupil, wanted.into))]


def read(client: Client, code: str, lessons: Sequence[int], skill: str | None) -> list[SkillMarks]:
    if skill is None:
        [(rows,)] = client.run(_READ, code, list(lessons))
    else:
        [(rows,)] = client.run(f"{_READ} AND skill = %s", code, list(lessons), skill)
    return marks.from_json(rows)
