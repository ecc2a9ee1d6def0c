import csv
import io

import pytest

from quickpaws import TimeUp, eeek, specific
from quickpaws.classroom.register import new_register
from quickpaws.classroom.report import levels, make_report
from quickpaws.classroom.spreadsheet import COLUMNS, to_csv
from quickpaws.record import Header
from quickpaws.table.log import action_entry, attempt_entry, header_entry


def register_of(*names):
    register = new_register("specific", {}, "teacher")
    for name in names:
        register.enrol(name, None)
        register.pupils[-1].name = name
    return register


def hunt(*touches, roll=("4", "water", "omnivore"), **options):
    """Return a log in which each pupil answers one roll: by default, the sea turtle."""
    actions = [specific.Deal(tuple(specific.ANIMALS)), specific.Roll(*roll)]
    if options:
        actions.insert(1, specific.Choose(0, ("legs",)))
    header = Header(game="specific", players=("a", "b", "c"), options=options)
    attempts = [attempt_entry(touch.seat, len(actions), touch) for touch in touches]
    return [header_entry(header), *map(action_entry, actions), *attempts]


def topics(report, topic):
    return [(r.item, r.taken_for, r.answers, r.wrong) for r in report.topics if r.topic == topic]


def test_the_report_names_the_missed_animal_the_criterion_and_the_confusion():
    first = hunt(
        specific.Touch(0, "sea-turtle", ms=1000),
        specific.Touch(1, "crocodile", ms=2000),
        specific.Touch(2, "crocodile", ms=3000),
    )
    second = hunt(specific.Touch(0, "sea-turtle", ms=2000), specific.Touch(1, "tiger", ms=9000))

    report = make_report(register_of("a", "b", "c", "d"), [first + second])

    assert [(r.answers, r.right, r.median_ms) for r in report.pupils] == [
        (2, 2, 1500), (2, 0, 5500), (1, 0, 3000), (0, 0, None)
    ]  # fmt: skip
    assert topics(report, "animal") == [("sea-turtle", None, 5, 3)]
    assert topics(report, "criterion") == [
        ("diet", None, 5, 3), ("environment", None, 5, 1), ("legs", None, 5, 0)
    ]  # fmt: skip
    assert topics(report, "confusion") == [
        ("sea-turtle", "crocodile", 2, 2), ("sea-turtle", "tiger", 1, 1)
    ]  # fmt: skip
    ranks = levels(report, "specific")
    assert sorted(ranks, key=ranks.get) == [1, 2, 3, 0]


def test_with_one_die_the_animal_touched_is_the_one_misjudged():
    touches = specific.Touch(0, "ant"), specific.Touch(1, "cow"), specific.Touch(2)
    log = hunt(*touches, roll=("4",), variant="first-steps")

    report = make_report(register_of("a", "b", "c"), [log])

    assert topics(report, "animal") == [("ant", None, 1, 1), ("cow", None, 1, 0)]
    assert topics(report, "criterion") == [("legs", None, 2, 1)]
    assert report.pupils[2].answers == 0


def test_only_flips_of_face_up_cards_are_marked_in_eeek():
    # Card 17 lies on cell 16. It is turned up by a miss, and then flipped as even.
    actions = [
        eeek.Deal(tuple(range(1, 101)), (), 14),
        *(eeek.Roll(1, "up", "even"), eeek.Move(0, 15), eeek.Flip(0, 16), TimeUp()),
        *(eeek.Roll(2, "up", "even"), eeek.Move(1, 17), eeek.Flip(1, 16)),
    ]
    log = [header_entry(Header(game="eeek", players=("a", "b"), options={"mice": 0}))]
    log += map(action_entry, actions)
    log += [attempt_entry(0, 3, actions[3], 900), attempt_entry(1, 7, actions[7], 1200)]

    report = make_report(register_of("a", "b"), [log])

    assert topics(report, "face-up-flip") == [("even", None, 1, 1)]
    assert [(r.answers, r.right, r.median_ms) for r in report.pupils] == [
        (0, 0, None),
        (1, 0, 1200),
    ]


@pytest.mark.parametrize("separator", ",;")
def test_the_spreadsheet_keeps_names_whole_and_marks_itself_as_utf8(separator):
    names = ["Zoé Müller", 'Ana "A", B; C', "שרה 🐘", "Anne-Marie"]
    data = to_csv(make_report(register_of(*names), [hunt(specific.Touch(0, "cow"))]), separator)

    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))

    assert data.startswith(b"\xef\xbb\xbfsection") and data.endswith(b"\r\n")
    assert [row[1] for row in rows[1:5]] == names
    assert rows[1] == ["pupil", names[0], "Red Fox", "specific", "1", "0", "1", "0", ""]
    assert {len(row) for row in rows} == {len(COLUMNS)}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a;=1", "a,=1", '"=1'])
@pytest.mark.parametrize("read_with", ",;")
def test_a_name_never_starts_a_cell_as_a_formula_whichever_separator_is_assumed(name, read_with):
    text = to_csv(make_report(register_of(name), [])).decode("utf-8-sig")

    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=read_with) for cell in row]

    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
