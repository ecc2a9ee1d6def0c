"""Deck validation, and how a deck appears in a game's record and in its text description."""

import base64
import json
from fractions import Fraction

import pytest

import quickpaws
from quickpaws import record, story
from quickpaws.decks import BUILT_IN, PLACES, DeckError, Label, read_deck
from quickpaws.decks.deck import MAX_DECK, MAX_PICTURE
from quickpaws.games.specific.animals import ANIMALS
from tests.support import paths
from tests.support.decks import png, verbs
from tests.support.small_decks import small_deck

ACTIONS = [
    {"do": "deal", "tiles": list(ANIMALS)},
    {"do": "roll", "legs": "0-2", "environment": "water", "diet": "carnivore"},
    {"do": "touch", "seat": 0, "tile": "manatee"},
]


def a_record(deck):
    header = {"format": "quickpaws", "version": 1, "game": "specific", "players": ["Ana", "Ben"]}
    return "\n".join(map(json.dumps, [{**header, "deck": deck}, *ACTIONS])).encode()


def told(deck):
    return "\n".join(story.tell(record.steps(a_record(deck))))


def test_a_tile_lies_where_its_faces_say():
    assert sorted(PLACES) == sorted(ANIMALS)
    words = verbs().words()
    assert [words[name] for name in ("wild-boar", *ANIMALS["wild-boar"])] == [
        "chanteront",
        "chanter",
        "ils",
        "futur",
    ]


def test_every_sum_and_fraction_is_what_its_faces_say():
    sums, fractions = BUILT_IN["sums"].words(), BUILT_IN["fractions"].words()
    parts = {"a quarter": 0.25, "a half": 0.5, "three quarters": 0.75}
    for place, faces in ANIMALS.items():
        first, _, last = sums[place].split()
        a, b = int(first), int(last)
        sign, makes, ends = (sums[face] for face in faces)
        assert ({"plus": a + b, "minus": a - b, "times": a * b}[sign], last) == (int(makes), ends)
        some, _, _, whole, _, drawing = fractions[place].split(maxsplit=5)
        part, *rest = (fractions[face] for face in faces)
        assert (Fraction(int(some), int(whole)), [whole, drawing]) == (parts[part], rest)


def test_a_deck_comes_back_whole_and_a_change_gives_another_id():
    deck = verbs(Label(emoji="🗣️"), Label(picture=png(), note="Autrefois."))
    assert read_deck(deck.encode()) == deck
    assert read_deck(deck.encode()).id == deck.id != verbs().id
    assert [deck.words()[place] for place in PLACES[:2]] == ["🗣️", "parler / je / imparfait"]


SVG = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"/>').decode()


@pytest.mark.parametrize(
    ("tile", "cause"),
    [
        ({}, "needs a word"),
        ({"word": " "}, "needs a word"),
        ({"word": "x" * 41}, "at most 40"),
        ({"picture": f"data:image/svg+xml;base64,{SVG}"}, "PNG, JPEG or WebP"),
        ({"picture": f"data:image/png;base64,{SVG}"}, "PNG, JPEG or WebP"),
        ({"picture": "cat.png"}, "PNG, JPEG or WebP"),
        ({"picture": png() + '"'}, "PNG, JPEG or WebP"),
        ({"picture": png(MAX_PICTURE)}, "limit of 256 KiB"),
        ({"picture": png(MAX_DECK)}, "limit of 4 MiB"),
    ],
    ids=range(9),
)
def test_a_bad_tile_is_refused_alone_and_in_a_record(tile, cause):
    deck = json.loads(verbs().encode())
    deck["tiles"][5] = tile
    with pytest.raises(DeckError, match=cause):
        read_deck(json.dumps(deck).encode())
    with pytest.raises(quickpaws.RecordError, match=f"line 1: in the deck, .*{cause}"):
        quickpaws.read(a_record(deck))


def test_a_story_uses_the_deck_s_words():
    assert 'rolls Sign "plus", Makes "12", Ends with "3".' in told("sums")
    assert 'touches "10 + 2", which does not fit' in told("sums")
    own = told(json.loads(verbs(Label("par\x1b[2Jle")).encode()))
    assert "Deck: Les verbes." in own
    assert r'touches "par\x1b[2Jle"' in own


@pytest.mark.parametrize("other", ["animals", "my notes", 5, [1, 2], {"colour": "red"}, None])
def test_a_header_may_still_use_the_key_for_something_else(other):
    assert "touches the manatee" in told(other)


def with_one_die(variant, *actions):
    header, deal, *_ = map(json.loads, a_record(json.loads(small_deck(1).encode())).splitlines())
    lines = [header | {"options": {"variant": variant}}, deal, *actions]
    return "\n".join(map(json.dumps, lines)).encode()


def test_a_story_names_only_a_small_decks_die_and_each_word_once():
    played = with_one_die(
        "first-steps",
        {"do": "choose", "seat": 0, "dice": ["legs"]},
        {"do": "roll", "legs": "6+"},
        {"do": "touch", "seat": 0, "tile": "manatee"},
        {"do": "time-up"},
    )
    lines = list(story.tell(record.steps(played)))
    assert lines[4].endswith('touches "log", which does not fit (Material "wood").')
    assert lines[5] == '  Time is up. The dice fit: "jar", "window".'


@pytest.mark.parametrize(
    ("variant", "line", "cause"),
    [("standard", 1, "the deck has only one die"), ("first-steps", 3, "only one die: legs")],
)
def test_a_record_that_uses_a_die_which_its_deck_lacks_is_refused(variant, line, cause):
    choose = {"do": "choose", "seat": 0, "dice": ["diet"]}
    with pytest.raises(record.RecordError, match=cause) as refusal:
        quickpaws.read(with_one_die(variant, choose))
    assert refusal.value.line == line


def test_a_match_keeps_the_deck_of_its_record():
    deck = json.loads(verbs().encode())
    again = quickpaws.read(a_record(deck)).record()
    assert json.loads(again.splitlines()[0])["deck"] == deck


def test_a_released_record_with_a_deck_is_told_in_its_words():
    file = paths.RELEASED / "record/0.2.0/specific-deck.jsonl"
    lines = list(story.tell(record.steps(file.read_bytes())))
    assert lines[2:5] == [
        "Deck: Les verbes.",
        'Ana rolls Verbe "parler", Sujet "je".',
        '  Zoé takes "parle" in 0.88 s.',
    ]
