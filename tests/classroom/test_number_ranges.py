"""A class whose groups play Hide and Eeek! with different ranges of numbers."""

from quickpaws.classroom.reports.report import make_report, summed
from quickpaws.classroom.reports.spreadsheet import to_csv
from tests.support.lesson import Lesson


def two_groups():
    lesson = Lesson(4, "eeek")
    lesson.teacher.send("plan", groups=2)
    lesson.teacher.send("plan", group=1, options={"highest": 10, "target": 5})
    for device in lesson.devices[2:]:
        lesson.teacher.send("assign", player=device.pupil["id"], group=1)
    return lesson


def test_each_groups_table_plays_its_own_range():
    lesson = two_groups()
    lesson.teacher.send("deal")

    options = [lesson.table_of(device).setup.options for device in lesson.devices]

    assert options == [{}] * 2 + [{"highest": 10, "target": 5}] * 2


def test_a_class_round_is_marked_by_the_numbers_and_reported_under_its_range():
    lesson, equal = two_groups(), 0
    pupil = lesson.devices[2]
    for group in [0] + [1] * 60:
        lesson.teacher.send("ask", group=group)
        lesson.wait(2000)
        view = pupil.shown["question"]["view"]
        top = view["highest"]
        number, other = (
            card % top or top for card in (view["grid"][view["look"]], view["to_beat"])
        )
        fits = {"higher": number > other, "lower": number < other, "odd": number % 2}
        equal += number == other
        assert (
            pupil.answer("yes" if fits.get(view["dice"]["category"], not number % 2) else "no")
            is None
        )

    report = make_report(lesson.room.register, summed(lesson.marks))
    rows = [line.split(",") for line in to_csv(report, {}).decode().splitlines()]
    marked = [(row[2], int(row[5])) for row in rows if row[0] == "number-match"]
    right = {name: sum(n for each, n in marked if each == name) for name, _ in marked}
    assert equal and right == {"": 1, "numerals-to-10": 60}
