import csv
import datetime
import json
import random
import re
import unicodedata
from itertools import product

import pytest
from typer.testing import CliRunner

from quickpaws.cli import app
from quickpaws.decks.upload import read_upload
from quickpaws.server.routes.pages import WEB
from tests.support import paths
from tests.support.deck_sheets import AWKWARD, edited, fault
from tools.harness.sheets import as_csv, as_xlsx, sample

RELEASED = paths.RELEASED / "decks/0.2.0/verbs.deck.json"


def random_grid(chance):
    dice = [chance.sample(AWKWARD, 3) for _ in range(3)]
    spell = chance.choice([str, "wörd {}".format, "{}, or so".format])
    rows = [[spell(at + 1), *faces] for at, faces in enumerate(product(*dice))]
    chance.shuffle(rows)
    return [["Word", "Note", "Clé", "Size; or not"], *rows]


def saved_somehow(grid, chance):
    """Return a file, and the row number that each of the grid's rows has in it."""
    grid = [list(line) for line in grid]
    separator = chance.choice([",", ";", "\t", None])
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    line = chance.choice(grid[1:])
    line[1] = line[1].upper() if line[1].isascii() else line[1]
    line[2] = f" {line[2]}\xa0"
    if encoding != "cp1252":
        line[3] = unicodedata.normalize("NFD", line[3])
    if chance.random() < 0.2 and not grid[1][0].isdigit():
        grid = [[*line[1:], line[0]] for line in grid]
    elif chance.random() < 0.4:
        grid = [[str(at or chance.choice(["", "#"])), *line] for at, line in enumerate(grid)]
    for _ in range(chance.randrange(3)):
        gap = chance.randrange(5)
        grid = [[*line[:gap], "", *line[gap:]] for line in grid]
    lines, numbers = chance.choice([[], [["Class 3b, week 2"]], [["Deck", "", "May"], []]]), []
    for line in grid:
        lines += [[""] * chance.randrange(6)] * (chance.random() < 0.1) + [line]
        numbers.append(len(lines))
    if separator is None:
        return as_xlsx(lines), numbers
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    text = as_csv(lines, separator, end=chance.choice(["\n", "\r\n", "\r"]), quoting=quoting)
    return (chance.choice(["", f"sep={separator}\r\n"]) + text.decode()).encode(encoding), numbers


def test_every_way_of_saving_gives_the_deck_that_was_typed():
    for seed in range(120):
        chance = random.Random(seed)
        header, *rows = grid = random_grid(chance)
        deck = read_upload(saved_somehow(grid, chance)[0]).deck
        faces = [[face.word for face in die.faces] for die in deck.dice]
        assert [die.name for die in deck.dice] == header[1:], seed
        assert faces == [list(dict.fromkeys(row[die] for row in rows)) for die in (1, 2, 3)], seed
        tiles = zip(deck.tiles, product(*faces), strict=True)
        assert sorted([tile.word, *traits] for tile, traits in tiles) == sorted(rows), seed


def test_a_slip_in_any_row_is_found_in_that_row():
    for seed in range(120):
        chance = random.Random(seed)
        grid, at, die = random_grid(chance), chance.randint(1, 27), chance.randint(1, 3)
        slip, cause = chance.choice([("typo", "fourth-face"), ("", "blank"), ("#REF!", "error")])
        grid[at][die] = slip
        data, numbers = saved_somehow(grid, chance)
        error = fault(data)
        assert (error.cause, error.row) == (cause, numbers[at]), seed


@pytest.mark.parametrize(
    ("grid", "row", "words"),
    [
        (edited(D2="présnt"), 2, '"présnt" is a fourth face of the die "Temps"; did you'),
        (edited(D4="présent"), 4, 'rows 2 and 4 have the same faces ("jouer + tu + présent")'),
        (edited(D4="présent"), 4, "no row has jouer + tu + futur"),
        (edited(A9="joues"), 9, 'rows 2 and 9 have the same word ("joues")'),
        (sample()[:-2], None, "no row has donner + vous + imparfait; donner + vous + futur"),
        (sample()[:19], None, 'the die "Verbe" needs three faces and has 2 (jouer, aimer)'),
        ([["Week 2"], sample()[0]], 2, "no rows below"),
        (sample()[1:], 1, "add a header row"),
        (edited(B5="02-Jan"), 5, "turned cell B5 into a date (02-Jan); format the column as text"),
        (edited(A3="x" * 41), 3, "cell A3 is longer than the limit of 40"),
        (edited(C1=""), 1, "cell C1 is empty"),
        (edited(E7="and more"), 7, 'cell E7 ("and more") has no heading'),
        (edited("words", E3="soup.png"), 3, "cell E3 is not an emoji"),
        ([line[:1] * 2 for line in sample()], 1, "needs a column of words"),
    ],
)
def test_a_fault_is_named_with_its_row(grid, row, words):
    error = fault(as_csv(grid))
    assert error.row == row
    assert words in str(error)


def test_a_date_in_a_workbook_is_named_and_one_kept_as_text_stays():
    assert fault(as_xlsx(edited(C6=datetime.date(2026, 1, 2)))).values["cell"] == "C6"
    assert read_upload(as_xlsx(edited(A2="02-Jan"))).deck.tiles[0].word == "02-Jan"


def test_the_deck_is_found_on_any_sheet_and_among_remarks():
    grid = sample()
    busy = [["Name", "Ms K", "Class", "3b"], *grid[:9], ["Page 2"], grid[0], *grid[9:], ["Sum", 27]]
    assert read_upload(as_xlsx([["Read me"]], busy)) == read_upload(as_csv(grid))


def test_pictures_and_notes_are_read_and_what_is_left_out_is_told():
    grid = edited("words", F1="English", G1="Notiz", F2="x", G2="It barks, too.", E3="??")
    reading = read_upload(as_csv(grid))
    assert (reading.unused_columns, reading.lost_emoji) == (["English"], 1)
    seal, soup = reading.deck.tiles[:2]
    assert (seal.emoji, seal.note, soup.emoji) == ("🦭", "It barks, too.", "")


def test_the_words_and_the_pictures_may_be_in_any_column():
    grid = sample("words")
    moved = [[picture, *dice, word] for word, *dice, picture in grid]
    assert read_upload(as_csv(moved)) == read_upload(as_csv(grid))


def test_a_version_2_deck_file_opens_as_the_same_deck():
    deck = read_upload(as_csv(sample("plurals"))).deck
    file = {"format": "quickpaws-deck", "version": 2, **json.loads(deck.encode())}
    assert read_upload(json.dumps(file).encode()).deck == deck


def test_control_characters_are_removed_from_a_deck_file():
    file = json.loads(RELEASED.read_bytes())
    file["title"], file["dice"][0]["name"] = "Verbs\x1b[2J\x00", "Which\r\nverb\x9b"
    file["tiles"][1] = {"word": "\u202ego\x07", "emoji": "👩\u200d🏫", "note": "a\tb"}
    deck = read_upload(json.dumps(file).encode()).deck
    tile = deck.tiles[1]
    assert (deck.title, deck.dice[0].name) == ("Verbs[2J", "Which verb")
    assert (tile.word, tile.emoji, tile.note) == ("go", "👩\u200d🏫", "a b")


def test_the_released_deck_file_opens_whole():
    deck = read_upload(RELEASED.read_bytes()).deck
    stamp = {"format": "quickpaws-deck", "version": 1}
    assert {**stamp, **json.loads(deck.encode())} == json.loads(RELEASED.read_bytes())
    assert deck.tiles[0].picture.startswith("data:image/png")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version":1', b'"version":3', "newer"),
        (b"quickpaws-deck", b"quickpaws-record", "foreign"),
        (b"image/png", b"image/svg+xml", "picture"),
        (b'"tiles":[', b'"tiles":', "damaged"),
    ],
)
def test_a_deck_file_that_cannot_be_opened_says_why(old, new, cause):
    assert fault(RELEASED.read_bytes().replace(old, new)).cause == cause


def test_every_fault_has_a_phrase():
    phrases = json.loads((WEB / "lang/en/on-demand/sheets.json").read_bytes())
    files = [*WEB.parent.glob("decks/*.py"), *WEB.parent.glob("sheets/*.py")]
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    causes = {*re.findall(r'SheetError\(\s*"([\w-]+)"', code), "date", "error"}
    assert {key for key in phrases if key.startswith("sheet.fault.")} == {
        f"sheet.fault.{cause}" for cause in (*causes, "same-faces", "same-word")
    }


def test_the_command_lists_a_deck_or_names_the_row(tmp_path):
    def run(*flags):
        return CliRunner().invoke(app, ["deck", str(file), *flags])

    file = tmp_path / "verbs.xlsx"
    assert "cannot be read" in json.loads(run("--json").stdout)["error"]
    file.write_bytes(as_xlsx(sample()))
    outline = json.loads(run("--json").stdout)
    assert outline["dice"][1] == {"name": "Sujet", "faces": ["tu", "elle", "vous"]}
    assert [[tile["name"], *tile["faces"]] for tile in outline["tiles"]] == sample()[1:]
    assert "  jouerez: jouer, vous, futur\n" in run().stdout
    file.write_bytes(as_csv(edited(C8="vou")))
    assert (run("--json").exit_code, json.loads(run("--json").stdout)["row"]) == (1, 8)
    assert "row 8" in run().stderr
