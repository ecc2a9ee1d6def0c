"""A class that plays a teacher's deck with one die, from its plan to its report."""

from playwright.sync_api import expect

from tests.support.browser.school import heading, join, rows
from tests.support.decks import shelve
from tests.support.small_decks import small_deck
from tools.harness.browser.devices import TABLET
from tools.harness.browser.play import LOOK, press, tile, wrong_answer

DECK = small_deck(1)


def test_a_class_round_with_one_die_tells_which_groups_were_mixed_up(device, server):
    teacher = device(f"{server.url}/teach?deck={shelve(server.data, DECK)}", TABLET)
    expect(teacher.get_by_role("group", name="How many dice?").get_by_role("button")).to_have_count(
        1
    )
    press(teacher, "Open the class")
    heading(teacher, "0 pupils")
    pupil = join(device, teacher.url.removesuffix("/teacher"))
    press(teacher, "Class round")
    expect(pupil.locator(".class-round-top h1")).to_contain_text("Find")
    expect(pupil.locator(".scene-die")).to_have_count(1)
    seen, words = pupil.evaluate(LOOK), DECK.words()
    touched = wrong_answer(seen)
    tile(pupil, touched).click()
    expect(teacher.locator(".class-round-side")).to_contain_text("1 of 1")

    press(teacher, "Show the answer")
    press(teacher, "End the class round")
    press(teacher, "Report")

    ((word, figure),) = rows(teacher.get_by_role("table", name="Tiles put in the wrong group"))
    assert (words[touched] in word, figure) == (True, "1 of 1")
    ((wanted, group, times),) = rows(teacher.get_by_role("table", name="Groups that were mixed up"))
    assert (wanted, group in word, times) == (words[seen["dice"]["legs"]], True, "1")
