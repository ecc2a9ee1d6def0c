"""Reloads, lost connections and people who go away."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import spies
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import (
    LOOK,
    answer,
    click_next,
    eventually,
    host,
    in_phase,
    over,
    play_until,
    press,
    race,
    sit,
    start,
    tile,
    wrong_answer,
)
from tools.harness.server import Server

SPEED = 2


def reload_changes_nothing(page):
    def shown():
        seen = page.evaluate(LOOK)
        return (
            seen,
            page.locator(".scene-seats").text_content(),
            page.locator(".scene-prompt").text_content(),
        )

    before = shown()
    page.reload()
    eventually(page, lambda: page.locator(".scene-seat").count() and shown() == before)
    assert [play["events"] for play in spies.heard(page, "play")] == [[]]


def test_a_reload_changes_nothing_in_any_phase_of_specific(device, server):
    options = {"variant": "intermediate", "target": 2, "stealing": False}
    ana, address = host(device, server, "specific", options=options, script=spies.SOCKET)
    ben = sit(device(address, script=spies.SOCKET))
    ana.reload()
    start(ana)

    play_until(lambda seen: seen["can"], ana)
    reload_changes_nothing(ana)
    race(ben, ana)
    reload_changes_nothing(ben)
    tile(ben, answer(ben.evaluate(LOOK))).click()
    expect(ben.locator("[data-held]")).to_have_count(1)
    tile(ben, wrong_answer(race(ben, ana))).click()
    expect(ben.get_by_role("heading", name="Give one back")).to_be_visible()
    check_accessible(ben)
    reload_changes_nothing(ben)
    play_until(over, ana, ben, act=lambda page, seen: click_next(page, seen, races=page is ana))
    ana.reload()
    expect(ana.get_by_role("heading", name="You win!")).to_be_visible()
    expect(ana.get_by_role("button", name="Change players or rules")).to_be_visible()


def test_a_reload_changes_nothing_in_any_phase_of_eeek(device, server):
    ana, address = host(device, server, "eeek", options={"mice": 0}, script=spies.SOCKET)
    ben = sit(device(address, script=spies.SOCKET))
    start(ana)

    for name in ("roll", "move", "flip", "look", "decide"):
        if name == "flip":  # A tap on a card would go straight on to its look.
            ana.locator(".eeek-cell[data-stand]").first.click()
            expect(ana.locator(".scene")).to_have_attribute("data-phase", name)
        else:
            play_until(in_phase(name), ana, ben)
        if name != "look":
            expect(ana.locator(".eeek-passes")).to_be_hidden()  # They outstay a look by a moment.
            reload_changes_nothing(ana)
            continue
        ana.reload()  # The look does not wait, but whatever follows it is for the same seat.
        expect(ana.locator('.scene-seat[data-seat="0"] .status-you')).to_be_visible()


def test_a_silent_socket_is_noticed_and_an_old_press_is_never_sent(device, server):
    ana, address = host(device, server, "specific", script=spies.SOCKET)
    ben = sit(device(address))
    start(ana)
    seen = race(ana, ben)

    ana.evaluate("() => { wires[0].silent = true }")
    tile(ana, wrong_answer(seen)).click()
    eventually(ana, lambda: len(spies.heard(ana, "you")) > 2)

    assert spies.sent(ana, "press") == []
    expect(ana.locator(".specific-paw")).to_have_count(0)
    tile(ana, answer(race(ana, ben))).click()
    expect(ben.locator('.scene-seat[data-seat="0"] [data-held]')).to_have_count(1)


def test_a_phone_that_wakes_drops_its_old_socket_before_it_sends_anything(device, server):
    ana, address = host(device, server, "specific", script=spies.SOCKET)
    sit(device(address))
    start(ana)
    race(ana)

    ana.evaluate(
        """() => { const {now} = Date; Date.now = () => now() + 5 * 60_000;
          document.querySelector(".specific-place")
            .dispatchEvent(new PointerEvent("pointerdown")) }"""
    )

    eventually(ana, lambda: len(spies.sent(ana, "hello")) == 2)
    assert spies.sent(ana, "press") == []


def test_a_killed_server_is_named_and_the_game_goes_on_when_it_is_back(device, tmp_path):
    device.allowed += ["WebSocket connection", "net::ERR"]
    with Server(tmp_path, speed=4) as server:
        ana, _ = host(device, server, "eeek", bots=["easy"], script=spies.SOCKET)
        start(ana)
        before = play_until(in_phase("move"), ana)

        server.kill()
        expect(ana.locator(".table-trouble")).to_have_text("Connection lost. Trying again…")
        server.start()

        expect(ana.locator(".table-trouble")).to_have_text("")
        eventually(
            ana, lambda: ana.evaluate(LOOK) == before and ana.locator(".table-cover").is_hidden()
        )
        play_until(in_phase("look"), ana)
        device.close()


@pytest.mark.parametrize(
    ("cause", "words"), [("not-stored", "could not save"), ("new-cause", "did not work: why")]
)
def test_a_refusal_is_put_into_words_by_its_cause(device, server, cause, words):
    page, _ = host(device, server, "eeek", script=spies.SOCKET)

    page.evaluate(
        "(message) => wires[0].onmessage({data: JSON.stringify(message)})",
        {"type": "refused", "cause": cause, "reason": "why", "n": 0},
    )

    expect(page.get_by_role("alert")).to_contain_text(words)


def test_a_pause_covers_the_board_and_ends_with_a_countdown(device, server):
    ana, address = host(device, server, "specific", bots=["easy"])
    ben = sit(device(address))
    start(ana)

    press(ben, "Menu")
    check_accessible(ben)
    press(ben, "Pause")
    expect(ana.locator(".specific-tiles")).to_be_hidden()
    check_accessible(ana)
    press(ana, "Carry on")

    expect(ben.locator(".table-countdown")).to_be_visible()
    expect(ben.locator(".specific-tiles")).to_be_visible()
    expect(ana.get_by_role("button", name="Roll")).to_be_focused()


def test_two_tabs_are_one_seat_and_an_absent_seat_can_be_passed_on(device, server):
    ana, address = host(device, server, "specific")
    ben = sit(device(address))
    start(ana)
    second_tab = ben.context.new_page()
    second_tab.goto(address)
    expect(second_tab.locator('.scene-seat[data-seat="1"] .status-you')).to_be_visible()

    ben.close()
    race(second_tab, ana)
    expect(ana.get_by_role("button", name="Someone is away")).to_be_hidden()
    second_tab.close()
    press(ana, "Someone is away")
    press(ana, "A bot stands in")
    expect(ana.locator(".scene-seats")).to_contain_text("Bot stands in")
    check_accessible(ana)
    press(ana, "Pass to another device")

    eventually(
        ana, lambda: ana.locator(".dialog-panel .lobby-qr").evaluate("(qr) => qr.naturalWidth")
    )
    tablet = device(eventually(ana, ana.get_by_label("Link", exact=True).input_value))
    expect(tablet.locator('.scene-seat[data-seat="1"] .status-you')).to_be_visible()
    assert tablet.url == address
    expect(ana.locator(".scene-seats")).not_to_contain_text("Bot stands in")


def test_a_board_that_fails_to_load_offers_another_try(device, server):
    device.allowed += ["net::ERR_FAILED", "dynamically imported module"]
    code = server.new_table("eeek", bots=["random"] * 2, start=True)["code"]
    page = device()
    page.route("**/*eeek{/,-}game.js", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/t/{code}")

    press(page, "Try again")

    expect(page.locator(".eeek-cards")).to_be_visible()
