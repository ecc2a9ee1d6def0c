"""Export a class's report as CSV that Excel and LibreOffice open correctly."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import TypeAlias

from quickpaws.classroom.register import Lesson
from quickpaws.classroom.reports.cell_text import as_text
from quickpaws.classroom.reports.report import Report, TopicRow
from quickpaws.decks import Deck
from quickpaws.games.appearance import USUAL_APPEARANCE
from quickpaws.room.people import picture_name

Row: TypeAlias = tuple[str | int | None, ...]

COLUMNS = (
    "section", "name", "detail", "game",
    "answers", "right", "wrong", "accuracy_percent", "median_ms",
)  # fmt: skip


def to_csv(report: Report, decks: Mapping[str, Deck], separator: str = ",") -> bytes:
    """Return the report as CSV.

    All numbers in it are integers, so the reader's decimal separator does not matter.
    """
    return _written([COLUMNS, *_rows(report, decks)], separator)


def to_csv_by_lesson(
    reports: Iterable[tuple[Lesson, Report]], decks: Mapping[str, Deck], separator: str = ","
) -> bytes:
    rows: list[Row] = [(*COLUMNS, "lesson")]
    for lesson, report in reports:
        # Convert from UTC, because on Windows a naive time near 1970 cannot be given a zone.
        began = datetime.fromtimestamp(lesson.began, UTC).astimezone().isoformat(timespec="seconds")
        rows += [(*row, began) for row in _rows(report, decks)]
    return _written(rows, separator)


def percent(part: int, whole: int) -> int:
    """Return the percentage with halves rounded up, to match the report page's `Math.round`.

    >>> percent(5, 8)
    63
    """
    return (200 * part + whole) // (2 * whole)


def _written(rows: Iterable[Row], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _rows(report: Report, decks: Mapping[str, Deck]) -> Iterator[Row]:
    for pupil in report.pupils:
        picture = picture_name(pupil.face, pupil.colour)
        who = as_text(pupil.name or picture), picture, pupil.game
        yield "pupil", *who, *_counts(pupil.answers, pupil.right), pupil.median_ms
    words = {name: deck.words() for name, deck in decks.items()}
    for row in report.topics:
        deck = decks.get(row.material)
        named = _named(row, words.get(row.material, {}), deck.title if deck else row.material)
        yield row.topic, *named, row.game, *_counts(row.answers, row.answers - row.wrong), None


def _named(row: TopicRow, words: Mapping[str, str], title: str) -> tuple[str, str | None]:
    """Return the values of the CSV's "name" and "detail" columns for one topic row.

    With the default deck or number style, the values are the identifiers that the game's rules use.
    With another deck, they are that deck's words.
    """
    if row.material in (USUAL_APPEARANCE.deck, USUAL_APPEARANCE.numbers):
        return row.item, row.taken_for
    detail = words.get(row.taken_for, row.taken_for) if row.taken_for else title
    return as_text(words.get(row.item, row.item)), as_text(detail)


def _counts(answers: int, right: int) -> tuple[int, int, int, int | None]:
    return answers, right, answers - right, percent(right, answers) if answers else None
