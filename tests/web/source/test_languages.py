"""Every folder in lang/ is whole, so that adding a language is adding one folder."""

import json
import re
from collections import Counter
from typing import get_args

import pytest

from quickpaws.art import THINGS
from quickpaws.games.specific.game import SPECIFIC
from quickpaws.games.specific.model import Variant
from quickpaws.record import Check
from quickpaws.room.messages import Cause
from quickpaws.table.setup import Absent
from tests.support.paths import ROOT

FOLDER = ROOT / "src/quickpaws/web/lang"
PLACEHOLDER = re.compile(r"\{(\w+)(?:\.([\w-]+))?\}")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# The placeholders that take a word with forms, and the keys of those words.
NOUNS = {
    **{noun: noun for noun in ("animal", "face", "colour", "trait")},
    **dict.fromkeys(("wanted", "legs", "environment", "diet"), "trait"),
}

each_language = pytest.mark.parametrize("code", sorted(folder.name for folder in FOLDER.iterdir()))


def read(code, shape=dict):
    files = sorted((FOLDER / code).rglob("*.json"))
    return shape(
        pair for file in files for pair in json.loads(file.read_bytes(), object_pairs_hook=list)
    )


ENGLISH = read("en")


def names(text):
    return {name for name, _ in PLACEHOLDER.findall(text)}


def forms_in_use(phrases):
    """Return keys such as "animal.cow.the": each form that a phrase asks for, of each word."""
    return {
        f"{word}.{form}"
        for text in phrases.values()
        for name, form in PLACEHOLDER.findall(text)
        if form
        for word in ENGLISH
        if word.rpartition(".")[0] == NOUNS.get(name)
    }


def faults(phrases):
    forms = forms_in_use(phrases)
    found = dict.fromkeys((ENGLISH.keys() | forms) - phrases.keys(), "missing")
    for key, text in phrases.items():
        # Any phrase may have another wording for the decks that are not of animals.
        plain = key.removeprefix("any-deck.")
        stem, _, last = plain.rpartition(".")
        plural = last in PLURALS and f"{stem}.other" in ENGLISH and f"{stem}.one" in ENGLISH
        if plural:
            english = ENGLISH[f"{stem}.other"]
        elif last == "coloured" and stem.startswith("face.") and stem in ENGLISH:
            english = ENGLISH["class.picture-name"]
        else:
            english = ENGLISH.get(plain, "" if key in forms else None)
        # "One step" may spell its number out.
        optional = {"count"} if plural and last in ("zero", "one", "two") else set()
        if english is None:
            found[key] = "stray"
        elif not text.strip():
            found[key] = "empty"
        elif (
            not names(english) - optional <= names(text) <= names(english)
            or re.search("[{}]", PLACEHOLDER.sub("", text))
            or any(form and name not in NOUNS for name, form in PLACEHOLDER.findall(text))
        ):
            found[key] = "placeholders"
    return found


def test_the_four_promised_languages_are_there():
    names = [read(code)["language"] for code in ("en", "fr", "es", "de")]
    assert names == ["English", "Français", "Español", "Deutsch"]


@each_language
def test_a_language_has_the_keys_and_placeholders_of_english(code):
    assert faults(read(code)) == {}


@each_language
def test_no_key_is_written_twice(code):
    counts = Counter(key for key, _ in read(code, list))
    assert [key for key, count in counts.items() if count > 1] == []


@each_language
def test_every_refusal_and_everything_on_a_card_has_words(code):
    needed = {f"error.{cause}" for cause in get_args(Cause)} | {f"thing.{one}" for one in THINGS}
    assert {"error.full", "thing.mouse"} <= needed
    assert needed - read(code).keys() == set()


@each_language
def test_a_button_on_the_home_page_has_the_name_of_the_page_that_it_opens(code):
    phrases, pages = read(code), ("book", "practice", "replay", "teach")
    assert [phrases[f"home.{p}"] for p in pages] == [phrases[f"{p}.title"] for p in pages]


@pytest.mark.parametrize(
    ("code", "animal"),
    [("en", r"\banimal"), ("de", r"\btier"), ("fr", r"\banima(l|ux)"), ("es", r"\banimal")],
)
def test_no_phrase_calls_another_decks_tiles_animals(code, animal):
    phrases = read(code)
    with_a_deck = ("specific.", "practice.", "table.", "results.", "album.", "book.", "round.")
    # The book keeps its name with every deck, and only animals have notes.
    keys = [
        k for k in phrases if k.startswith(with_a_deck) and not re.match("book.(title|note)", k)
    ]
    worded = {key: phrases.get(f"any-deck.{key}", phrases[key]) for key in keys}
    assert [
        k for k, text in worded.items() if re.search(animal, PLACEHOLDER.sub("", text), re.I)
    ] == []


@each_language
def test_every_fault_of_a_record_has_words(code):
    assert {f"replay.fault.{check}" for check in get_args(Check)} <= read(code).keys()


@each_language
def test_the_printed_rules_have_the_games_own_numbers(code):
    def numbers(key):
        return sorted(map(int, re.findall(r"\d+", read(code)[f"print.rules.{key}"])))

    assert numbers("players") == [SPECIFIC.players[0], SPECIFIC.players[-1]]
    targets = [SPECIFIC.usual_target(players) for players in SPECIFIC.players]
    two, few, *_, many = targets
    # The sentence gives three targets, and the numbers of players for the first two.
    assert numbers("win") == sorted([two, 2, few, 3, 2 + targets.count(few), many])
    assert set(targets) == {two, few, many}


def test_the_manual_calls_the_choices_what_the_screen_calls_them():
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("play.md", "specific.md")
    )
    keys = [f"specific.{one}" for one in get_args(Variant)]
    keys += [f"absent.{one}" for one in get_args(Absent)]
    keys += [f"pace.{one}" for one in ("quick", "normal", "gentle", "untimed")]
    assert [key for key in keys if f"| {ENGLISH[key]} |" not in manual] == []


@pytest.mark.parametrize(
    ("key", "text", "fault"),
    [
        ("common.home", None, "missing"),
        ("animal.cow.accusative", None, "missing"),
        ("colour.red.f", None, "missing"),
        ("common.hom", "Start", "stray"),
        ("animal.cow.dative", "der Kuh", "stray"),
        ("common.home", " ", "empty"),
        ("tables.table", "Tisch", "placeholders"),
        ("tables.table", "Tisch {nummer}", "placeholders"),
        ("tables.table", "Tisch {number}}", "placeholders"),
        ("tables.table", "Tisch {number.the}", "placeholders"),
        ("eeek.steps.other", "Schritte", "placeholders"),
        ("eeek.steps.few", "{count} Schritte", None),
    ],
)
def test_a_slip_in_a_file_is_found(key, text, fault):
    phrases = {k: v for k, v in {**read("de"), key: text}.items() if v is not None}
    assert faults(phrases).get(key) == fault
