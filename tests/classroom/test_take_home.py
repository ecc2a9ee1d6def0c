"""What a pupil's page for home claims, for model pupils whose answers the real rules mark."""

from fractions import Fraction
from math import comb
from random import Random

import pytest
from msgspec.structs import replace

from quickpaws.classroom.register import Group, new_register
from quickpaws.classroom.reports.evidence import Score
from quickpaws.classroom.reports.report import summed
from quickpaws.classroom.reports.take_home import (
    DIE_CHANCE,
    FLIP_CHANCE,
    MOST_CLAIMS,
    TICK_CHANCE,
    Ability,
    make_pages,
)
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.games.specific.animals import DICE
from quickpaws.games.specific.model import DICE_ROLLED
from tests.support.answers import EEEK, SPECIFIC, looks, rows, sorter, tallied

each_level = pytest.mark.parametrize("level", DICE_ROLLED)


def register_of(*names):
    register = new_register("specific", {}, "teacher")
    add_names(register, names)
    return register


def page(*marks):
    (only,) = make_pages(register_of("Ana"), summed(row for some in marks for row in some))
    return only


def skills(page):
    return [ability.skill for ability in page.can]


@pytest.mark.parametrize("chance", [DIE_CHANCE, FLIP_CHANCE, TICK_CHANCE])
def test_guessing_passes_at_most_once_in_a_thousand_whatever_the_number_of_answers(chance):
    hit = Fraction(chance).limit_denominator(10)
    for n in range(80):
        passing = [right for right in range(n + 1) if Score(n, n - right).is_secure(chance)]
        assert sum(comb(n, k) * hit**k * (1 - hit) ** (n - k) for k in passing) <= Fraction(1, 1000)
        assert passing == list(range(n + 1 - len(passing), n + 1))
        assert all(4 * right >= 3 * n >= 30 for right in passing)
    assert Score(20_000, 5000).is_secure(chance) and not Score(20_000, 5001).is_secure(chance)


@pytest.mark.parametrize(
    ("chance", "needed"),
    [(DIE_CHANCE, [9, 15, 38]), (FLIP_CHANCE, [10, 18, 38]), (TICK_CHANCE, [None, 20, 44])],
)
def test_the_manuals_table_of_right_answers_needed(chance, needed):
    assert needed == [
        next((right for right in range(n + 1) if Score(n, n - right).is_secure(chance)), None)
        for n in (10, 20, 50)
    ]


@each_level
def test_a_pupil_who_touches_at_random_is_almost_never_said_to_be_able(level):
    rng = Random(1)
    guesses = sorter(rng, 2000, level)
    pupils = [rng.sample(guesses, rng.randrange(1, 60)) for _ in range(300)]

    assert sum(bool(page(rows(SPECIFIC, marks)).can) for marks in pupils) <= 1


@pytest.mark.parametrize("ticks", [0, 0.5, 1])
def test_nor_is_one_who_presses_the_tick_or_cross_without_looking(ticks):
    rng = Random(2)
    states = zip(range(2000), looks(rng), strict=False)
    guesses = [EEEK.mark_pass(state, rng.random() < ticks) for _, state in states]
    pupils = [rng.sample(guesses, rng.randrange(1, 150)) for _ in range(200)]

    assert sum(bool(page(rows(EEEK, marks)).can) for marks in pupils) <= 1


@each_level
@pytest.mark.parametrize("unknown", DICE)
def test_the_dice_that_a_pupil_knows_are_claimed_and_the_other_is_the_next_step(level, unknown):
    known = [die for die in DICE if die != unknown]

    found = page(rows(SPECIFIC, sorter(Random(3), 120, level, known, slips=0.1), deck="own"))

    assert found.can == tuple(Ability("specific", "own", die) for die in known)
    assert (found.next_step, found.learning) == (Ability("specific", "own", unknown), True)


@pytest.mark.parametrize(
    ("counts", "combines"),
    [
        ({"first-steps": 300}, False),
        ({"first-steps": 300, "standard": 9}, False),
        ({"first-steps": 300, "standard": 10}, True),
        ({"intermediate": 40}, True),
        ({"standard": 10}, True),
    ],
)
def test_using_several_clues_is_claimed_only_from_rounds_with_several_dice(counts, combines):
    marks = [mark for level, n in counts.items() for mark in sorter(Random(4), n, level, DICE)]

    found = page(rows(SPECIFIC, marks))

    assert skills(found) == [*DICE, *["combine"] * combines]
    assert (found.next_step.skill, found.learning) == ("explain" if combines else "combine", False)


def test_success_with_one_die_does_not_hide_failure_with_three():
    marks = sorter(Random(5), 600, "first-steps", DICE) + sorter(
        Random(5), 40, "standard", ["legs"]
    )

    assert skills(page(rows(SPECIFIC, marks))) == [*DICE]


@each_level
@pytest.mark.parametrize("count", range(10))
def test_under_ten_answers_claim_nothing_good_or_bad(level, count):
    for knows in ((), DICE):
        found = page(rows(SPECIFIC, sorter(Random(count), count, level, knows)))
        assert (found.answers, found.can, found.learning) == (count, (), False)


@pytest.mark.parametrize(
    ("ticks", "flips", "can", "step", "learning"),
    [
        ({"odd": (9, 0), "even": (9, 0)}, {}, ["parity"], "compare", False),
        ({"higher": (90, 0), "lower": (4, 8), "odd": (30, 0)}, {}, ["parity"], "compare", True),
        ({"higher": (30, 0), "odd": (30, 0)}, {}, ["compare", "parity"], "order", False),
        # Release 0.1.0 had no tick or cross.
        ({}, {"higher": (6, 0), "lower": (6, 0), "odd": (2, 30)}, ["compare"], "parity", False),
        ({"odd": (10, 20)}, {"odd": (20, 0)}, [], "parity", True),
    ],
)
def test_number_skills_need_both_directions_and_flips_never_count_against(
    ticks, flips, can, step, learning
):
    marks = tallied("number-match", **ticks) + tallied("face-up-flip", **flips)

    found = page(rows(EEEK, marks, numbers="blocks"))

    assert (skills(found), found.learning) == (can, learning)
    assert found.next_step == Ability("eeek", "blocks", step)


def test_a_few_class_rounds_at_another_groups_level_do_not_set_the_next_step():
    own = rows(SPECIFIC, sorter(Random(6), 100, "first-steps", DICE), deck="shapes")
    other = rows(SPECIFIC, sorter(Random(6), 15, "standard"), deck="fractions")

    assert page(own, other).next_step == Ability("specific", "shapes", "combine")


def test_a_full_page_keeps_what_was_practised_most():
    decks = {"sums": 20, "animals": 40, "shapes": 30}

    found = page(
        *(rows(SPECIFIC, sorter(Random(7), n, "standard", DICE), deck=d) for d, n in decks.items())
    )

    assert len(found.can) == MOST_CLAIMS
    assert [ability.material for ability in found.can] == ["animals"] * 4 + ["shapes"] * 2


def test_a_page_is_the_same_whatever_the_classmates_did():
    rng = Random(8)
    own = rows(SPECIFIC, sorter(rng, 50, "intermediate", ["diet"]))
    others = [rows(SPECIFIC, sorter(rng, 50, "standard", DICE), pupil) for pupil in (1, 2)]

    pages = make_pages(register_of("Ana", "Ben", "Cy"), summed([*own, *others[0], *others[1]]))

    assert pages[0] == page(own)


def test_a_pupil_with_no_answers_gets_a_step_from_their_group_and_an_erased_one_no_page():
    register = register_of("Ana", "Ben", "Cy", "Di")
    register.groups = [Group(deck="sums", numbers="words")]
    _, ben, cy, di = register.pupils
    ben.group, cy.gone, di.gone, di.erased = 1, "removed", "removed", True
    marks = summed(rows(SPECIFIC, sorter(Random(9), 3, "standard"), di.id))

    for register.game, steps in {
        "specific": [("animals", "legs"), ("sums", "legs")],
        "eeek": [("numerals", "compare"), ("words", "compare")],
    }.items():
        pages = make_pages(register, marks)
        assert [(p.next_step.material, p.next_step.skill) for p in pages] == steps


def ticks(scope, **scores):
    marks = [replace(mark, scope=scope) for mark in tallied("number-match", **scores)]
    return rows(EEEK, marks)


def test_small_numbers_are_claimed_apart_and_lead_to_the_next_range():
    secure = dict.fromkeys(("higher", "lower", "odd", "even"), (20, 0))

    def said(*marks):
        found = page(*marks)
        return [f"{one.material} {one.skill}" for one in (*found.can, found.next_step)]

    to_10 = ticks("-to-10", **secure)
    assert said(to_10) == [
        "numerals-to-10 compare",
        "numerals-to-10 parity",
        "numerals-to-20 compare",
    ]
    assert said(to_10, ticks("", higher=(20, 0), lower=(20, 0), odd=(2, 9))) == [
        "numerals-to-10 parity",
        "numerals compare",
        "numerals parity",
    ]
    assert said(to_10, ticks("", **secure))[-1] == "numerals order"
    register = new_register("eeek", {"highest": 20}, "teacher")
    add_names(register, ["Ana"])
    assert make_pages(register, [])[0].next_step.material == "numerals-to-20"


def page_after(*lessons):
    """Return the page of a pupil whose (right, wrong) counts for the legs die are `lessons`."""
    marks = [
        row._replace(lesson=number)
        for number, counts in enumerate(lessons)
        for row in summed(rows(SPECIFIC, tallied("criterion", legs=counts)))
    ]
    (only,) = make_pages(register_of("Ana"), summed(marks), marks)
    return only


@pytest.mark.parametrize(
    ("lessons", "can", "learning"),
    [
        ([(0, 31), (16, 0)], ["legs"], False),
        ([(0, 31), (6, 0), (6, 0)], ["legs"], False),
        ([(0, 31), (8, 2)], [], False),
        ([(0, 31), (5, 0)], [], True),
        ([(99, 1), (0, 14)], [], True),
        ([(99, 1), (7, 3)], ["legs"], False),
    ],
)
def test_a_page_follows_a_pupil_who_has_just_learned_a_skill_or_lost_it(lessons, can, learning):
    shown = page_after(*lessons)

    assert (skills(shown), shown.learning) == (can, learning)
