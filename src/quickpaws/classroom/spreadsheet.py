"""A class's report as CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re

from quickpaws.classroom.report import Report

COLUMNS = (
    "section", "name", "detail", "game",
    "answers", "right", "wrong", "accuracy_percent", "median_ms",
)  # fmt: skip

# After a separator too: a spreadsheet set to the other one would start a cell there.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")


def as_text(name: str) -> str:
    """Keep a spreadsheet from running a name.

    >>> as_text("=1+1"), as_text("Anne-Marie")
    ("'=1+1", 'Anne-Marie')
    """
    return _FORMULA.sub(r"\1'", name)


def to_csv(report: Report, separator: str = ",") -> bytes:
    """Every number is whole, so that no locale's decimal mark can spoil it."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(COLUMNS)
    for pupil in report.pupils:
        picture = f"{pupil.colour} {pupil.face}".title()
        who = as_text(pupil.name or picture), picture, pupil.game
        writer.writerow(("pupil", *who, *_counts(pupil.answers, pupil.right), pupil.median_ms))
    for row in report.topics:
        counts = _counts(row.answers, row.answers - row.wrong)
        writer.writerow((row.topic, row.item, row.taken_for, row.game, *counts, None))
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _counts(answers: int, right: int) -> tuple[int, int, int, int | None]:
    return answers, right, answers - right, round(100 * right / answers) if answers else None
