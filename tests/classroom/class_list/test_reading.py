"""Which names a class list gives, at once or after the teacher's choices."""

import json
import random

import msgspec
import pytest

from quickpaws.classroom.class_list.preview import Choices, preview
from quickpaws.room.people import MAX_NAME
from quickpaws.sheets import SheetError
from tests.support.paths import ROOT
from tools.harness.sheets import as_csv, as_xlsx

FOLDER = ROOT / "tests/fixtures/class-lists"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
# The other files need no choice.
CHOICES = {
    "boys-girls.csv": Choices(parts={0: "first", 1: "first"}),
    "central-european.csv": Choices(charset="cp1250"),
    "chinese-first-names-two-columns.csv": Choices(parts={0: "last", 1: "first"}),
    "first-and-initial.txt": Choices(parts={0: "first", 1: "last"}),
    "headerless-name-and-note.txt": Choices(parts={0: "whole"}),
    "mac-roman.csv": Choices(charset="mac_roman"),
    "surname-child.txt": Choices(parts={0: "first", 1: "last"}),
    "surname-comma.txt": Choices(parts={0: "last", 1: "first"}),
    "two-blocks.xlsx": Choices(parts={1: "whole", 3: "whole"}),
}
TWO = ["Zoé Roth", "Ana Lee"]


def read(data, **choices):
    return preview(data.encode() if isinstance(data, str) else data, Choices(**choices), [])


def reasons(data):
    return {entry.name: entry.reason for entry in read(data).entries if entry.reason}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_schools_file_gives_its_names_at_once_or_asks_first(name):
    data = (FOLDER / name).read_bytes()
    first = read(data)
    assert (first.ask, first.names) == ((True, []) if name in CHOICES else (False, EXPECTED[name]))
    assert preview(data, CHOICES.get(name, Choices()), []).names == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "Zoé Roth\nAna Lee\n",
        "• Zoé Roth\n• Ana Lee",
        "1.\tZoé Roth\n2.\tAna Lee",
        "1 Zoé Roth,\n2 Ana Lee",
        "Class 3B - Autumn\n\nZoé Roth\nAna Lee\n2 pupils",
        "Table 1\nZoé Roth\nTable 2\nAna Lee\nMrs Marsh",
        "Girls:\nZoé Roth\nAna Lee\nBoys:",
        "Zoé Roth (nut allergy)\nAna Lee - ADHD",
        "Zoé Roth <z@example.org>; Ana Lee <a@example.org>",
        "1,Zoé Roth,2018-03-01\n2,Ana Lee,2018-04-02",
        "Ref,Who\n1,Zoé Roth\n2,Ana Lee",
        "| Name | Allergy |\n|---|---|\n| Zoé Roth | Nuts |\n| Ana Lee | |",
        "Klasse 2b\n\nNr.;Name;Vorname;Geburtstag\n1;Roth;Zoé;1.2.2019\n2;Lee;Ana;3.4.2019",
        "Name;Vorname\nRoth;Zoé\n\nName;Vorname\nLee;Ana",
        'ID,Student name,Email\n7,"Roth, Zoé",z@example.org\n8,"Lee, Ana",a@example.org',
        "Nom de l'élève\tPrénom\tSexe\nRoth\tZoé\tF\nLee\tAna\tF",
        "Nom Prénom;Classe\nRoth Zoé;CE1\nLee Ana;CE1",
        "Apellidos;Nombre\nRoth;Zoé\nLee;Ana",
        "Name,First name\nZoé Roth,Zoé\nAna Lee,Ana",
        "Parent name,Child name,Phone\nPat Roth,Zoé Roth,0123\nSam Lee,Ana Lee,0456",
        "Name (parent),Name (pupil)\nPat Roth,Zoé Roth\nSam Lee,Ana Lee",
        "Name,Group\nZoé Roth,Red\nAna Lee,Blue\n\nPassword,Username\nSunnyfrog,zoe",
    ],
)
def test_a_clear_list_needs_no_choice(text):
    assert read(text).names == TWO


@pytest.mark.parametrize(
    "text",
    [
        "1\tZoé\tRoth\t2b\n2\tAna\tLee\t2b",
        "Zoé\tRoth\tSunnyfrog",
        "zroth1,Sunnyfrog\nalee2,Bluewhale",
        "Zoé Roth,student,sunnyfrog\nAna Lee,student,bluewhale",
        "Zoé Roth,student,sunnyfrog\nHelen Marsh,teacher,bluewhale",
        "Zoé Roth    Asthma\nAna Lee",
        "Emma\tChild\nZoé\tRoth",
        "Name\nZoé Roth, Asthma\nAna Lee\nCem Kaya",
        "ID,Medical\n101,Asthma\n102,Nut Allergy",
        "Child,First name,Last name\nZoé Roth,Pat,Roth\nAna Lee,Sam,Lee",
        "Name,Child,Medical\nPat Roth,Zoé,none\nSam Lee,Ana,Asthma",
        "Legal Surname,Legal Forename,Preferred Forename\nRoth,Zoéline,Zoé",
    ],
)
def test_a_doubtful_list_asks_and_shows_none_of_its_cells(text):
    shown = read(text)
    assert (shown.ask, shown.names, shown.entries) == (True, [], [])
    assert not any(word in repr(shown) for word in ("unnyfrog", "luewhale", "Asthma", "Roth"))


def test_no_other_column_reaches_a_name_or_the_screen_however_the_sheet_is_arranged():
    chance, outcomes = random.Random(24), set()
    for _ in range(300):
        columns = [
            [chance.choice(["First name", "Vorname", "Called"]), "Zoé", "Ana", "Nele"],
            [chance.choice(["Surname", "Nom", "Clan"]), "Roth", "Child", "Kind"],
            [chance.choice(["Password", "Code"]), "Secretfrog", "secret7", "Secret Owl"],
            [chance.choice(["Notes", "Needs", ""]), "Secret Allergy", "", "secret care"],
            ["No.", "1", "2", "3"],
            ["Role", "student", "student", "student"],
        ]
        columns = columns[:2] + chance.sample(columns[2:], chance.randrange(5))
        chance.shuffle(columns)
        grid = [list(line) for line in zip(*columns, strict=True)][chance.randrange(2) :]
        grid = chance.choice([[], [["Class 3B"], []]]) + grid
        shown = read(as_csv(grid, chance.choice(",;\t")))
        assert b"ecret" not in msgspec.json.encode(shown), grid
        outcomes.add(tuple(shown.names))
    assert {(), ("Zoé Roth", "Ana Child", "Nele Kind")} <= outcomes


def test_a_column_is_shown_when_the_teacher_asks():
    shown = read("Zoé Roth\tasthma\nAna Lee\tnone", shown=[1])
    assert [column.cells for column in shown.columns] == [None, ["asthma", "none"]]
    assert shown.columns[0].initials == ["Z… R…", "A… L…"]


def test_each_unticked_row_has_its_reason():
    assert reasons((FOLDER / "filtered.xlsx").read_bytes()) == {
        "Ivy Stone": "hidden",
        "Max Vogel": "hidden",
    }
    assert reasons("Year 3\nMia\nMia 2\nmia\nFrau Roth\nmia@example.org") == {
        "Year 3": "not-a-name",
        "mia": "repeated",
        "Frau Roth": "adult",
        "mia@example.org": "not-a-name",
    }


def test_a_sentence_is_not_ticked():
    book = as_xlsx([["Zoé Roth"], ["Ana Lee"], ["This was saved today, and has all of the names."]])
    assert read(book).names == TWO


def test_names_that_resemble_headings_are_ticked():
    names = ["David", "Astrid", "Nele", "Reg", "Persephone", "Stafford", "Ada", "Anna Kinder"]
    assert read("\n".join(names)).names == names


def test_first_names_get_initials_only_where_two_are_alike():
    text = 'Name\nMia Roth\n"Rae, Mia"\nLEE Mia\n"Kaya, Ana Maria"\nCem Diaz\nCem Diaz\nMr Cem'
    assert read(text, first_only=True).names == ["Mia Ro", "Mia Ra", "Mia L", "Ana Maria", "Cem"]


def test_a_long_name_is_shortened_and_marked():
    short, long = read("Al\n" + "x" * 5000).entries
    assert (short.shortened, long.shortened, long.name) == (False, True, "x" * MAX_NAME)


def test_a_name_of_many_words_is_ticked():
    shown = read("Ana\nMaría del Carmen de los Ángeles Ruiz de la Torre y Sanz")
    assert shown.names == ["Ana", "María del Carmen de los Ángeles Ruiz"]


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_a_remark_in_a_names_cell_is_neither_added_nor_shown(save):
    cells = ["Name", "Zoé Roth\nAsthma (mild) daily", "Ana\nLee", "Cem (asthma)", "Dev\nasthma"]
    shown = read(save([[cell, "No."] if cell == "Name" else [cell, "1"] for cell in cells]))
    assert shown.names == [*TWO, "Cem", "Dev"]
    assert [entry.shortened for entry in shown.entries] == [True, False, True, True]
    assert "sthma" not in repr(shown)


def test_another_sheet_can_be_chosen():
    book = as_xlsx([["Read this first."]], [["Name"], ["Zoé"]], [["Name"], ["Ana"]])
    assert (read(book).sheet, read(book).names, read(book, sheet=2).names) == (1, ["Zoé"], ["Ana"])


@pytest.mark.parametrize(
    ("charset", "text", "names"),
    [
        ("cp1250", "Jan Novak Novak Novak\n" * 1900 + "Jiří Dvořák", ["Jiří Dvořák"]),
        ("cp1250", "Gergő Nagy", ["Gergő Nagy"]),
        ("cp1251", "Имя;Фамилия\nИван;Петров", ["Иван Петров"]),
        ("cp1254", "Ayşe Yılmaz\nCan Doğan", ["Ayşe Yılmaz", "Can Doğan"]),
        ("mac_roman", "María Muñoz", ["María Muñoz"]),
        ("mac_roman", "Prénom;Nom\nAna;Lee", ["Ana Lee"]),
        ("cp850", "Jürgen Groß", ["Jürgen Groß"]),
    ],
    ids=range(7),
)
def test_a_garbled_list_asks_with_a_sample_in_each_character_set(charset, text, names):
    data = text.encode(charset)
    first = read(data)
    assert (first.ask, first.charset, first.names) == (True, None, [])
    assert {one.charset: one.sample for one in first.readings}[charset][-len(names) :] == names
    assert read(data, charset=charset).names[-len(names) :] == names


def test_a_western_list_is_read_at_once_and_only_offers_other_character_sets():
    text = "N°;Nom de l’élève;Prénom\n1;Lefèvre;Zoé\n2;N’Diaye;Aïcha\n3;Größ;Søren"
    shown = read(text.encode("cp1252"))
    assert shown.names == ["Zoé Lefèvre", "Aïcha N’Diaye", "Søren Größ"]
    assert (len(shown.readings) > 1, read(text).readings) == (True, [])


@pytest.mark.parametrize("text", ["", " \n", "Name\n", "First name\tSurname"])
def test_a_list_with_no_names_is_refused(text):
    with pytest.raises(SheetError, match="no names"):
        read(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Maya Okafor,nut allergy,sunnyfrog", ["Maya Okafor"]),
        ("Name\nMaya Okafor\nnut allergy\nTheo\nEpiPen in office", ["Maya Okafor", "Theo"]),
        ("Maya Okafor nut allergy\nJan van der Berg", ["Maya Okafor", "Jan van der Berg"]),
        ("Ana\nben\ncem kaya", ["Ana", "ben", "cem kaya"]),
    ],
)
def test_a_note_in_lower_case_among_capitalised_names_is_not_ticked(text, names):
    assert read(text).names == names
