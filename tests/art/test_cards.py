"""The elephant cards: sound, distinct, stable, and silent about the mouse."""

import os
import re
import subprocess
import sys
from collections import Counter
from typing import get_args
from xml.etree import ElementTree

import pytest

from quickpaws.art import THINGS, DrawnCard, card
from quickpaws.games.appearance import Camouflage
from tests.support.cards import BEFORE_THE_PLACES

NUMBERS = range(1, 101)
CAMOUFLAGES: tuple[Camouflage, ...] = get_args(Camouflage)


def plain(number: int, salt: int = 0, camouflage: Camouflage = "easy") -> DrawnCard:
    return card(number, mouse=False, camouflage=camouflage, salt=salt)


def with_mouse(number: int, salt: int = 0, camouflage: Camouflage = "easy") -> DrawnCard:
    return card(number, mouse=True, camouflage=camouflage, salt=salt)


def every_card(salts: int) -> list[DrawnCard]:
    return [
        card(number, mouse=mouse, camouflage=camouflage, salt=salt)
        for number in NUMBERS
        for salt in range(salts)
        for camouflage in CAMOUFLAGES
        for mouse in (False, True)
    ]


def scenery_and_places(drawn: DrawnCard) -> tuple[list[bytes], list[bytes]]:
    _, *backdrop, behind, elephant, in_front = ElementTree.fromstring(drawn.svg)
    scenery, places = (*backdrop, elephant), (*behind, *in_front)
    return list(map(ElementTree.tostring, scenery)), list(map(ElementTree.tostring, places))


def differences(
    first: list[bytes] | tuple[str, ...], second: list[bytes] | tuple[str, ...]
) -> list[int]:
    return [i for i, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def test_a_card_is_a_square_svg_of_plain_shapes_with_no_names() -> None:
    tags = {"svg", "defs", "g", "path", "circle", "ellipse"}
    geometry = {"viewBox", "transform", "d", "cx", "cy", "r", "rx", "ry"}
    paint = ("fill", "stroke", "opacity")
    for drawn in every_card(salts=1):
        root = ElementTree.fromstring(drawn.svg)

        assert root.get("viewBox") == "0 0 200 200"
        assert not re.search(r'"|<!|url\(|mouse', drawn.svg)
        for element in root.iter():
            assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in tags
            assert all(a in geometry or a.startswith(paint) for a in element.attrib)
            assert not element.text


def test_no_card_is_larger_than_ten_kilobytes() -> None:
    assert max(len(drawn.svg.encode()) for drawn in every_card(salts=30)) <= 10_000


def test_no_two_numbers_share_both_scene_and_pose() -> None:
    assert len({plain(number).things[:2] for number in NUMBERS}) == 100
    assert len({tuple(scenery_and_places(plain(number))[0]) for number in NUMBERS}) == 100


def test_elephants_in_the_same_pose_differ_in_hat_and_prop() -> None:
    things = [plain(number).things for number in NUMBERS]

    assert len({(pose, hat) for _, pose, hat, *_ in things}) == 100
    assert len({(pose, prop) for _, pose, _, prop, *_ in things}) == 100


def test_the_salt_changes_the_hiding_places_and_nothing_else() -> None:
    for number in NUMBERS:
        scenery, places = scenery_and_places(plain(number, salt=1))
        other_scenery, other_places = scenery_and_places(plain(number, salt=2))

        assert scenery == other_scenery
        assert places != other_places


@pytest.mark.parametrize("camouflage", CAMOUFLAGES)
def test_a_mouse_changes_one_place_and_its_word(camouflage: Camouflage) -> None:
    for number in NUMBERS:
        without, hiding = plain(number, 0, camouflage), with_mouse(number, 0, camouflage)
        scenery, places = scenery_and_places(without)
        mouse_scenery, mouse_places = scenery_and_places(hiding)
        word = hiding.things.index("mouse")

        assert scenery == mouse_scenery
        assert len(places) == len(without.things) - BEFORE_THE_PLACES >= 12
        assert differences(without.things, hiding.things) == [word]
        assert len(differences(places, mouse_places)) == 1


@pytest.mark.parametrize("camouflage", CAMOUFLAGES)
def test_a_card_has_the_same_size_and_shapes_with_a_mouse_as_without(camouflage: Camouflage):
    for number in NUMBERS:
        without, hiding = plain(number, number, camouflage), with_mouse(number, number, camouflage)

        assert without.svg != hiding.svg
        assert Counter(without.svg.split("<")) == Counter(hiding.svg.split("<"))


def test_half_of_the_hiding_places_are_on_or_behind_the_elephant() -> None:
    for number in NUMBERS:
        drawn = plain(number)
        *_, behind, _, in_front = ElementTree.fromstring(drawn.svg)
        on_it = sum(thing in ("pocket", "foam") for thing in drawn.things)

        assert 2 * (len(behind) + on_it) >= len(behind) + len(in_front)


@pytest.mark.parametrize("camouflage", CAMOUFLAGES)
def test_no_third_of_the_card_holds_more_than_45_percent_of_the_mice(camouflage: Camouflage):
    spots = [with_mouse(n, salt, camouflage).spot for n in NUMBERS for salt in range(40)]

    for axis in (0, 1):
        thirds = Counter(int(3 * spot[axis]) for spot in spots)
        assert thirds.keys() == {0, 1, 2}
        assert max(thirds.values()) <= 0.45 * len(spots)


def test_only_a_card_with_a_mouse_has_a_spot() -> None:
    assert all((drawn.spot is None) != ("mouse" in drawn.things) for drawn in every_card(salts=1))


def test_each_level_draws_its_own_mouse() -> None:
    for number in NUMBERS:
        assert len({with_mouse(number, camouflage=c).svg for c in CAMOUFLAGES}) == 3


def test_the_mouse_takes_every_place_about_equally_often() -> None:
    places = len(plain(1).things) - BEFORE_THE_PLACES

    taken = Counter(with_mouse(1, salt).things.index("mouse") for salt in range(200 * places))

    assert len(taken) == places
    assert all(150 < count < 250 for count in taken.values())


def test_things_are_exactly_the_words_that_cards_use() -> None:
    assert {thing for drawn in every_card(salts=4) for thing in drawn.things} == THINGS
    assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", thing) for thing in THINGS)


def test_a_card_is_the_same_in_another_process() -> None:
    script = (
        "from quickpaws.art import card; print(card(42, mouse=True, camouflage='hard', salt=7))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}

    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)

    assert printed.strip() == str(with_mouse(42, 7, "hard"))


@pytest.mark.parametrize("salt", [-1, 2**256])
def test_any_integer_is_a_salt(salt: int) -> None:
    assert "mouse" in with_mouse(1, salt).things


@pytest.mark.parametrize("number", [0, 101])
def test_a_number_outside_the_deck_is_refused(number: int) -> None:
    with pytest.raises(ValueError, match="from 1 to 100"):
        plain(number)
