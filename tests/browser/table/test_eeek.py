"""Passing a look, touching the large card, mistakes that stay explained, and the last search."""

from io import BytesIO

from matplotlib.image import imread
from playwright.sync_api import expect

from tests.support.browser.alone import hurry, skip_ahead
from tests.support.browser.eeek_table import (
    CELL,
    HAND,
    catch,
    end_game,
    open_table,
    take_over,
    tell,
)
from tests.support.browser.family import known
from tests.support.browser.finder import find_with_help, searching
from tools.harness.browser import spies
from tools.harness.browser.devices import TABLET, check_accessible, painted
from tools.harness.browser.fingers import Fingers
from tools.harness.browser.play import add_players_here, host, over, play_until, press, start

SPEED = 20
SPOT = (0.2, 0.7, 0.05)
FOCUS_BLUE = (0x15, 0x52, 0xD8)


def staged(device, server, *, in_class=False, **how):
    page = open_table(device, server, **how)
    take_over(page, in_class=in_class, spot=SPOT)
    return page


def touch(page, selector, x=0.5, y=0.5):
    """Touch a place on something, whether or not it is taking touches."""
    box = page.locator(selector).first.bounding_box()
    page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])


def passes(page):
    return [(one["seat"], one.get("matches")) for one in spies.sent(page, "pass")]


def test_a_pass_is_sent_once_and_gives_up_the_shout(device, server):
    page = staged(device, server)
    tell(page, "look")
    check_accessible(page)

    for control in (".eeek-pass", ".eeek-pass", ".eeek-shout"):
        touch(page, control)
    expect(page.locator(".scene-caption")).to_contain_text("Waiting for the others")
    assert passes(page) == [(0, None)]
    assert spies.sent(page, "press") == []

    tell(page, "roll")
    touch(page, ".eeek-pass")  # It is still there, so that a late tap does not roll.
    assert spies.sent(page, "throw") == []
    tell(page, "look")
    page.keyboard.press("n")
    assert passes(page) == [(0, None)] * 2


def test_in_a_class_the_pass_is_an_answer_that_nothing_gives_away(device, server):
    page = staged(device, server, in_class=True, remembers={"prefs": {"numberLine": True}})
    tell(page, "flip", category="even")
    expect(page.locator(".numbers-line [data-wanted]")).to_have_count(5)

    for answer in ("Yes", "No"):
        tell(page, "look", category="even")
        expect(page.locator(".scene-caption")).to_contain_text("88! Is that an even number?")
        expect(page.locator(".numbers-line [data-wanted]")).to_have_count(0)
        press(page, answer)
        expect(page.locator(".eeek-pass[data-passed]")).to_have_count(2)

    assert passes(page) == [(0, True), (0, False)]


def test_the_ticks_of_two_pupils_on_one_tablet_are_not_on_their_sides(device, server):
    page = staged(device, server, in_class=True, here=2, size=TABLET)
    tell(page, "look", category="even")

    signs = page.locator(".scene-edge .eeek-pass > .art")
    expect(signs).to_have_count(4)
    for sign in signs.all():
        expect(sign).to_have_css("transform", "none")


def test_a_touch_on_the_large_card_is_a_shout_unless_it_is_the_rest_of_a_double_tap(device, server):
    page = staged(device, server)
    page.evaluate(spies.PHASES)
    page.evaluate(
        """() => { window.onPhase = () => document.querySelector(".eeek-zoom-face")
            .dispatchEvent(new PointerEvent("pointerdown", {bubbles: true})) }"""
    )
    tell(page, "look")
    skip_ahead(page, 750)  # The finger rests.
    assert spies.sent(page, "press") == []

    touch(page, ".eeek-zoom-face")

    assert [claim["seat"] for claim in spies.sent(page, "press")] == [0]


def test_round_one_screen_each_seat_passes_at_its_own_edge(device, server):
    page = staged(device, server, here=3, guests=0, size=TABLET)
    tell(page, "look")
    check_accessible(page)

    touch(page, '.scene-pad-place:has(.scene-pad[data-seat="2"]) .eeek-pass')
    page.keyboard.press("s")
    skip_ahead(page, 750)
    touch(page, ".eeek-zoom-face")  # It could be anyone's.
    touch(page, '.scene-pad[data-seat="2"]')
    touch(page, '.scene-pad[data-seat="1"]')

    assert passes(page) == [(2, None), (0, None)]
    assert [claim["seat"] for claim in spies.sent(page, "press")] == [1]


def test_a_double_tap_on_keep_does_not_roll_for_the_next_child(device, server):
    page = staged(device, server, here=2, guests=0, size=TABLET, has_touch=True)
    tell(page, "decide")
    box = page.locator(".eeek-stop").bounding_box()
    fingers, keep = Fingers(page), (box["x"] + box["width"] / 2, box["y"] + box["height"] - 10)
    fingers.tap(keep)
    tell(page, "roll", view={"turn": 1})

    fingers.tap(keep)
    assert (len(spies.sent(page, "move")), spies.sent(page, "throw")) == (1, [])

    fingers.wait(0.3)
    fingers.tap(keep)
    assert [throw["seat"] for throw in spies.sent(page, "throw")] == [1]


def test_space_just_after_a_look_works_on_keep_and_the_focus_stays_on_the_board(device, server):
    page = staged(device, server)
    tell(page, "look")
    tell(page, "decide")
    tell(page, "decide")  # A later move ends the pause in which "No mouse" still shows.
    expect(page.locator(".eeek-cell[data-offer]")).to_be_focused()
    page.keyboard.press("Space")  # A late answer to the look.
    assert spies.sent(page, "move") == []

    page.locator(".eeek-stop").press("Space")
    tell(page, "roll", view={"turn": 1})

    assert [move["index"] for move in spies.sent(page, "move")] == [0]
    expect(page.locator(".scene-room")).to_be_focused()


def test_space_just_after_a_look_works_at_once_for_a_player_who_passed(device, server):
    page = staged(device, server)
    tell(page, "look")
    expect(page.locator(".eeek-pass")).to_have_attribute("aria-disabled", "false")
    page.keyboard.press("n")
    tell(page, "decide")
    expect(page.locator(".eeek-cell[data-offer]")).to_be_focused()

    page.keyboard.press("Space")

    assert len(spies.sent(page, "move")) == 1


def test_a_late_false_grab_stays_explained_until_the_next_card(device, server):
    page = staged(device, server)
    tell(page, "flip", events=[{"type": "false-grab", "seat": 0, "cell": CELL}])
    tell(page, "roll", events=[{"type": "banked", "seat": 0, "count": 1, "bonus": False}])
    expect(page.locator(".scene-caption .scene-pinned")).to_contain_text("No mouse there!")

    tell(page, "look")
    assert "No mouse there!" not in page.locator(".scene-caption").inner_text()


def test_a_caught_mouse_is_ringed_where_it_hid(device, server):
    page = staged(device, server)
    catch(page)

    card, ring = (
        page.locator(part).bounding_box() for part in (".eeek-zoom-card", ".eeek-hop-ring")
    )
    middle = [(ring[at] + ring["width"] / 2 - card[at]) / card["width"] for at in "xy"]
    assert [round(share, 2) for share in middle] == list(SPOT[:2])


def test_the_last_search_goes_through_the_mice_that_got_away(device, server):
    page = staged(device, server)
    hurry(page)
    end_game(page, HAND[:2])
    expect(page.get_by_role("button", name="2 mice got away!")).to_be_visible()
    hurry(page, 1)  # A hint would replace the words that answer a touch.
    press(page, "2 mice got away!")
    words = page.locator(".eeek-finder-words")
    searching(page)

    touch(page, ".eeek-finder-card", 0.8, 0.7)
    expect(words).to_have_text("Not there. Keep looking!")
    check_accessible(page)
    expect(page.locator(".eeek-search .eeek-hop-ring")).to_have_count(0)
    touch(page, ".eeek-finder-card", *SPOT[:2])
    expect(words).to_have_text("You found it!")
    press(page, "Next")
    assert find_with_help(page) == HAND[1]
    expect(page.locator(".eeek-finder-tally [data-found]")).to_have_count(2)
    press(page, "Next")

    expect(page.get_by_role("dialog")).to_have_count(0)
    assert known(page)[0]["album"]["elephants"] == [str(card) for card in HAND[:2]]
    expect(page.locator(".results .results-again")).to_be_visible()


def test_a_real_game_takes_passes_and_ends_with_its_unnoticed_mice(device, server):
    page, _ = host(device, server, "eeek", options={"target": 4, "mice": 40}, script=spies.SOCKET)
    add_players_here(page, 1)
    start(page)
    page.evaluate(spies.PHASES)
    page.evaluate(
        """() => { window.onPhase = () =>
            ["s", "k"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", {key}))) }"""
    )
    play_until(over, page)

    assert {seat for seat, _ in passes(page)} == {0, 1}
    assert not [no for no in spies.heard(page, "refused") if no["cause"] != "stale"]
    unnoticed = spies.heard(page, "play")[-1].get("unnoticed")
    expect(page.locator(".eeek-last-search")).to_have_count(1 if unnoticed else 0)
    if unnoticed:  # A rare deal shows no mouse.
        page.locator(".eeek-last-search").click()
        assert find_with_help(page) == unnoticed[0]


def test_the_focus_ring_shows_on_a_highlighted_card(device, server):
    page = staged(device, server)
    tell(page, "flip")
    card = page.locator(".eeek-cell[data-offer]")

    def ring_share():
        with painted(card.page):
            pixels = imread(BytesIO(card.screenshot()))[..., :3] * 255
        return (abs(pixels - FOCUS_BLUE).max(axis=2) < 8).mean()

    page.evaluate("document.activeElement.blur()")
    assert ring_share() == 0
    page.keyboard.press("Shift")  # The ring is only for someone at the keyboard.
    card.focus()
    assert ring_share() > 0.05
