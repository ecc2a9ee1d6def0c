"""The practice page. Its questions, scores and storage are tested in tests/web/practice.test.js."""

import json
import re
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.alone import check_fits, hear, hurry
from tests.support.browser.family import family, known, person
from tests.support.browser.practice import finish_practice, question
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import answer, phase, press, tile, wrong_answer
from tools.harness.browser.spies import VOICE_AND_SOUND

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
LIT = ".specific-place:not([aria-disabled])"


def practise(device, server, level, query="", **how):
    page = device(f"{server.url}/practice?{query}", **how)
    hurry(page)
    page.locator(f'[data-level="{level}"]').press("Enter")
    return page


def stop_the_clock(page):
    """From now on, time passes only with `page.clock.run_for`, and at its real length."""
    hurry(page, 1)
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def scores(page, level):
    key = f"quickpaws/practised/{known(page)[0]['id']}"
    return json.loads(page.evaluate("(key) => localStorage[key]", key))["levels"][level]["scores"]


def test_a_mistake_puts_its_cross_before_the_player_and_not_after_the_sum(device, server):
    page = practise(device, server, 1, "deck=number-bonds")
    seen = question(page, 1)
    stop_the_clock(page)
    tile(page, wrong_answer(seen)).click()

    heading = page.locator(".specific-verdict p > *")
    expect(heading).to_have_class([re.compile("icon"), re.compile("avatar"), ""])
    expect(heading.last).to_contain_text("+")
    expect(page.locator('.specific-verdict [data-fits="true"]')).to_have_count(0)
    expect(page.locator('.specific-verdict [data-fits="false"]')).to_have_count(1)


def test_a_mistake_teaches_and_the_tile_comes_back(device, server):
    page = practise(device, server, 3, script=VOICE_AND_SOUND)
    seen = question(page, 1)
    missed, wrong = answer(seen), wrong_answer(seen)

    tile(page, wrong).click()
    hear(page, ", and we wanted ")
    hear(page, wrong.replace("-", " "))
    assert scores(page, "animals/3") == {missed: -2}  # And not the one that was touched.
    expect(page.locator(".specific-verdict")).to_be_hidden()
    tile(page, missed).click()

    assert finish_practice(page, first=2)[2] == missed
    expect(page.get_by_role("img", name="9 of 10 right first time.")).to_be_visible()
    expect(page.locator('[data-state="started"]')).to_have_count(8)
    expect(page.locator("#page")).not_to_contain_text(re.compile(r"\d s\b"))
    check_accessible(page)
    check_fits(page)
    page.locator(".practice-tricky button").first.click()
    expect(page.locator(".entry-fact")).to_be_visible()


def test_show_me_takes_one_die_at_a_time_at_the_players_pace(device, server):
    page = practise(device, server, 3, script=VOICE_AND_SOUND)
    seen = question(page, 1)
    stop_the_clock(page)
    show_me, pointed = page.get_by_role("button", name="Show me"), page.locator("[data-turn=now]")

    for _ in range(2):  # A double tap is one step.
        show_me.press("Enter")
    expect(page.locator(LIT)).to_have_count(9)
    expect(pointed).to_have_attribute("data-die", "legs")
    hear(page, "Look at this die. Who has")
    expect(page.locator(".specific-faces")).to_have_count(9)

    page.clock.run_for(1000)
    show_me.press("Enter")
    expect(page.locator(LIT)).to_have_count(3)
    expect(pointed).to_have_attribute("data-die", "environment")
    page.clock.run_for(3000)
    expect(page.locator(LIT)).to_have_count(3)
    page.clock.run_for(60_000)
    expect(page.locator(LIT)).to_have_attribute("data-tile", answer(seen))
    expect(page.locator(".specific-mark")).to_have_text(["9", "3", "1"])
    expect(page.locator(".scene-caption")).to_contain_text("Only one is left. Touch it!")
    expect(tile(page, answer(seen))).to_be_focused()
    phase(page, "race")

    show_me.press("Enter")
    expect(page.locator(LIT)).to_have_count(9)
    tile(page, answer(seen)).press("Enter")
    phase(page, "found")
    assert scores(page, "animals/3") == {answer(seen): -1}
    page.clock.run_for(60_000)
    expect(page.locator(LIT)).to_have_count(27)
    expect(page.locator(".specific-mark, .specific-faces")).to_have_count(0)


def test_a_second_mistake_starts_show_me(device, server):
    page = practise(device, server, 2)
    seen = question(page, 1)

    for wrong in [one for one in seen["tiles"] if one != answer(seen)][:2]:
        expect(page.locator(".specific-verdict")).to_be_hidden()
        tile(page, wrong).press("Enter")

    expect(page.locator("[data-answer]")).to_have_attribute("data-tile", answer(seen))
    check_accessible(page)


def test_a_deck_of_three_words_has_one_level_and_a_short_run(device, server):
    sheet = b"wood,metal,glass\nlog,key,jar\n"
    with urlopen(Request(f"{server.url}/api/decks", sheet)) as response:
        deck = json.load(response)["id"]
    page = device(f"{server.url}/practice?deck={deck}&dice=2", script=BLOCKED)
    expect(page.get_by_text("but here the choices are: 1.")).to_be_visible()
    expect(page.locator(".practice-wall > *")).to_have_count(3)
    hurry(page)
    page.locator(".practice-level").click()

    seen = question(page, 1)
    assert (len(seen["tiles"]), list(seen["dice"])) == (3, ["legs"])
    press(page, "Show me")
    expect(page.locator(".specific-faces")).to_have_count(3)
    page.locator("[data-answer]").click()
    finish_practice(page, first=2, last=6)
    expect(page.get_by_role("heading", name="Tricky ones")).to_be_visible()

    press(page, "Back")  # Storage is blocked, and the tab remembers the run all the same.
    expect(page.locator(".practice-level")).to_be_focused()
    expect(page.locator('[data-state="started"]')).to_have_count(2)


def test_numbers_are_explained_and_right_answers_earn_a_star(device, server):
    nearly = {"numbers/10/sums": {"scores": {"higher": 9, "lower": 9, "odd": 10, "even": 10}}}
    remembers = {"looks": {"name": "Zoé"}, "practised/first": {"levels": nearly}}
    query = "numbers=sums&person=first"
    page = practise(device, server, 10, query, remembers=remembers, script=VOICE_AND_SOUND)
    question(page, 1)
    expect(page.locator("[data-wanted], .practice-finding > *")).to_have_count(0)

    for number in range(1, 11):
        question(page, number)
        other, die, card = page.locator(".practice-question [role=img]").evaluate_all(
            "(all) => all.map((node) => node.ariaLabel)"
        )
        worth = sum(map(int, re.findall(r"-?\d+", card.replace("\N{MINUS SIGN}\xa0", "-"))))
        fits = worth > int(other) if die == "Higher" else worth < int(other)
        if number == 10:
            page.keyboard.press("n" if fits else "y")
            hear(page, f"This card is {worth}. {worth} ")
            expect(page.locator("[data-landed]")).to_have_text(str(worth))
            check_accessible(page)
        press(page, "Yes" if fits else "No")

    hear(page, "are the same: not higher, and not lower.")
    expect(page.get_by_role("heading", name="A new star!")).to_be_focused()
    expect(page.get_by_role("img", name="Mastered: 3 of 4")).to_be_visible()
    assert scores(page, "numbers/10/sums") == {"odd": 10, "even": 10, "higher": 10, "lower": 6}


def test_an_address_opens_a_range_and_the_menu_chooses_a_language_of_words(device, server):
    page = device(f"{server.url}/practice?highest=100&numbers=blocks")
    phase(page, "race")
    press(page, "Back")

    page.locator(".small-picker").click()
    press(page, "Words")
    press(page, "Français")
    page.locator('[data-level="10"]').click()

    french = re.compile(r"^\W(un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix)\W$")
    expect(page.locator(".practice-card").last).to_have_attribute("aria-label", french)
    assert "numbers=words&language=fr&highest=10" in page.url


def test_a_touch_screen_shows_no_focus_ring_that_could_be_taken_for_the_answer(device, server):
    page = device(f"{server.url}/practice?highest=10&person=nobody&new=", has_touch=True)
    tick = page.get_by_role("button", name="Yes")
    expect(tick).to_be_focused()
    expect(tick).to_have_css("outline-color", "rgba(0, 0, 0, 0)")
    assert "new" not in page.url  # A copy of the address makes up nobody on another device.

    page.keyboard.press("Shift")
    expect(tick).not_to_have_css("outline-color", "rgba(0, 0, 0, 0)")


def test_released_practice_stays_visible_until_it_is_given_to_one_child(device, server):
    released = {
        key.removeprefix("quickpaws/"): value
        for release in ("0.1.0", "0.2.0")
        for key, value in json.loads(
            (paths.RELEASED / "web" / release / "storage.json").read_bytes()
        ).items()
    }
    released["practice"]["runs"].append({"dice": 2, "ms": 900_000, "right": 9})
    released["practice"]["tricky"] = {"bat": 2}
    page = device(f"{server.url}/practice?game=specific", remembers=released, size=TABLET)
    dialog = page.get_by_role("dialog")

    dialog.get_by_role("button", name="Zoé").click()
    press(page, "Earlier practice")
    expect(dialog).to_contain_text("Best: 900.0 s")
    expect(dialog.get_by_role("button", name="Bat")).to_be_visible()
    check_accessible(page)
    press(page, "Close")
    page.get_by_role("button", name=re.compile("Owl")).click()
    expect(page.locator(".people-owner")).to_be_focused()
    press(page, "Earlier practice")
    page.get_by_role("button", name=re.compile("Give it to .Owl")).click()
    press(page, "Yes")
    expect(page.get_by_role("button", name="Earlier practice")).to_have_count(0)

    hurry(page)
    page.locator('[data-level="2"]').click()
    assert "bat" in finish_practice(page)
    expect(page.get_by_role("heading", name="A new record!")).to_be_focused()
    press(page, "Progress")
    expect(dialog.locator("[open] .practice-chart-bar")).to_contain_text(["900 s", "Your best"])
    press(page, "Close")

    press(page, "Back")
    page.get_by_role("button", name=re.compile("Zoé")).click()
    expect(page.locator(".people-owner")).to_be_focused()
    expect(page.locator('[data-state="started"]')).to_have_count(0)
    check_accessible(page)
    press(page, "Progress")
    expect(dialog.locator(".practice-person").first).to_have_text("ZoéNo practice yet")


def test_a_parent_sees_what_each_child_has_mastered_with_every_deck(device, server):
    device.allowed.append("api/decks/")
    numbers = {"scores": {"higher": 10, "lower": 10, "odd": -4, "even": 3}}
    hers = {"numbers/100/words-fr": {"scores": {"odd": 1}}, "numbers/20/words-fr": numbers}
    his = {"shapes/3": {"scores": {"bat": 3, "cow": 1}}, f"{'0' * 32}/1": {"scores": {"bat": 1}}}
    remembers = {
        **family(person(0, "Mia"), person(1, "Leo")),
        "practised/person-0": {"levels": hers},
        "practised/person-1": {"levels": his},
        "picks": {"game": "eeek"},
        "practice": {"runs": [{"dice": 3, "ms": 5000, "right": 7}]},
    }
    page = device(f"{server.url}/practice", remembers=remembers)
    page.get_by_role("dialog", name="Who is playing?").get_by_role("button", name="Mia").click()
    page.reload()

    press(page, "Progress")
    mia, leo, earlier = (page.locator(".practice-person").nth(at) for at in range(3))
    expect(mia.locator("summary")).to_have_text(
        ["Words (FR) · Up to 20Mastered: 2 of 4", "Words (FR) · Up to 100Mastered: 0 of 4"]
    )
    mia.locator("summary").first.click()
    expect(mia.locator("[open] p")).to_have_text(
        ["With a star: Higher and Lower", "On the way: Even", "Tricky: Odd", "No times yet"]
    )
    expect(leo.locator("> :not(h3)")).to_contain_text(["Shapes · 3 diceMastered: 1 of 27"])
    expect(leo.locator("> :not(h3)")).to_have_count(1)  # The deleted deck is left out.
    check_accessible(page)

    earlier.get_by_role("link", name="Animals").click()
    expect(page.locator('[data-level="3"]')).to_be_visible()
    page.reload()
    press(page, "Earlier practice")
    expect(page.get_by_role("dialog")).to_contain_text("Best: 5.0 s")
