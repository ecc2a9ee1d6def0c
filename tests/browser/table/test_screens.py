"""How each screen looks, sounds and loads."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import call
from tests.support.browser.scenes import SCENE_FAULTS
from tools.harness.browser import spies
from tools.harness.browser.devices import (
    FLAT_PHONE,
    PHONE,
    TABLET,
    TALL_PHONE,
    TV,
    check_accessible,
)
from tools.harness.browser.play import (
    add_players_here,
    answer,
    eventually,
    host,
    in_phase,
    play_until,
    press,
    race,
    sit,
    start,
    tile,
)

SPEED = 2
SIZES = [PHONE, TALL_PHONE, FLAT_PHONE, (768, 1024), TABLET, TV]


@pytest.mark.parametrize(
    ("game", "here", "bots"),
    [
        ("specific", 1, 1),
        ("specific", 1, 9),
        ("specific", 6, 0),
        ("eeek", 1, 1),
        ("eeek", 1, 5),
        ("eeek", 6, 0),
    ],
)
def test_the_board_fits_every_screen_with_large_targets(device, server, game, here, bots):
    page, _ = host(device, server, game, bots=["easy"] * bots)
    add_players_here(page, here - 1)
    start(page)
    if bots != 1:
        check_accessible(page)

    faults = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = page.evaluate(SCENE_FAULTS)

    assert {size: found for size, found in faults.items() if found} == {}


def test_home_the_lobby_and_their_dialogs_are_accessible_and_fit_a_phone(device, server):
    def check(*dialogs):
        check_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        for dialog in dialogs:
            page.get_by_role("button", name=dialog).first.click()
            expect(page.get_by_role("dialog")).to_be_visible()
            check_accessible(page)
            page.keyboard.press("Escape")

    page = device(server.url)
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    check("Choose a bot", "Grown-ups")
    press(page, "Play together")
    expect(page.locator(".lobby-place")).to_have_count(2)
    check("Table settings", "Fox", "Someone else", "Add a bot", "Another device")
    page = device(page.url)
    expect(page.locator(".lobby-join")).to_be_visible()
    check()


@pytest.mark.parametrize("game", ["Specific", "Hide and Eeek!"])
def test_all_that_a_first_game_loads_is_under_300_kb_and_is_not_loaded_again(device, server, game):
    page = device(server.url)
    sizes = """() => performance.getEntries().filter((one) => one.transferSize)
        .map(({name, transferSize}) => [name, transferSize])"""

    press(page, game)
    press(page, "Play a bot")
    play_until(lambda seen: seen["can"], page)

    first = page.evaluate(sizes)
    assert 50_000 < sum(size for _, size in first) < 300_000
    page.reload()
    play_until(lambda seen: seen["can"], page)
    twice = dict(first).keys() & dict(page.evaluate(sizes)).keys()
    assert twice == {f"{server.url}/api/languages"}


def test_the_first_tap_unlocks_sound_and_speech_with_no_backlog_and_the_mute_holds(device, server):
    ana, address = host(device, server, "specific", options={"stealing": False})
    ben = sit(device(address))
    tv = device(f"{address}/tv", size=TABLET, script=spies.VOICE_AND_SOUND)
    start(ana)
    seen = race(tv, ana)

    tv.mouse.click(1, 1)
    eventually(tv, lambda: call(tv, "core/audio.js", "({liveAudio}) => liveAudio() !== null"))
    assert tv.evaluate("[notes, spoken]") == [0, []]

    tile(ben, answer(seen)).click()
    eventually(tv, lambda: tv.evaluate("notes"))
    animal = answer(seen).replace("-", " ")
    assert tv.evaluate("spoken") == [f"Panda found the {animal}!", "Panda rolls next."]
    seen = race(tv, ben)
    assert tv.evaluate("spoken")[-1] == tv.locator(".scene-prompt").text_content()

    press(tv, "Sound")
    before = tv.evaluate("[notes, spoken]")
    tile(ben, answer(seen)).click()
    expect(tv.locator("[data-held]")).to_have_count(2)
    assert tv.evaluate("[notes, spoken]") == before


def test_a_board_that_waits_for_a_touch_is_still_between_reminders(device, server):
    page, _ = host(device, server, "eeek", bots=["easy"], reduced_motion="no-preference")
    start(page)
    moving = "() => document.getAnimations().map((one) => one.animationName).sort().join()"

    for expected in ("", "cheer,scene-wobble", ""):
        page.wait_for_function(f"(expected) => ({moving})() === expected", arg=expected)


def test_quick_taps_and_a_long_press_bring_no_zoom_selection_or_menu(device, server):
    page, _ = host(device, server, "eeek", bots=["easy"], has_touch=True, is_mobile=True)
    start(page)
    play_until(in_phase("move"), page)

    for _ in range(3):
        page.locator(".scene-caption").tap()
    page.locator(".scene-caption").dblclick()

    assert page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]
    assert page.locator(".eeek-cell").first.evaluate(
        """(cell) => [getComputedStyle(cell).touchAction,
            cell.dispatchEvent(new MouseEvent("contextmenu", {bubbles: true, cancelable: true}))]"""
    ) == ["none", False]
