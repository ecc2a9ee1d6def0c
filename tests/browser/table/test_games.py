"""Whole games, from the home page to a rematch."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.browser import spies
from tools.harness.browser.devices import LAN_NAME, TABLET, check_accessible
from tools.harness.browser.play import (
    answer,
    click_next,
    eventually,
    host,
    in_phase,
    over,
    play_until,
    press,
    sit,
    start,
)

SPEED = 10
SHORT = {"specific": {"target": 3}, "eeek": {"target": 3}}


@pytest.mark.parametrize("game", SHORT)
def test_two_browsers_play_to_the_end_and_both_ask_for_one_rematch(device, server, game):
    moving = {"reduced_motion": "no-preference", "script": spies.SOCKET}
    ana, address = host(device, server, game, options=SHORT[game], **moving)
    ben = sit(device(address, size=TABLET, script=spies.SOCKET))
    start(ana)

    play_until(over, ana, ben)

    (winner,) = spies.heard(ana, "play")[-1]["view"]["winners"]
    expect((ana, ben)[winner].get_by_role("heading", name="You win!")).to_be_visible()
    expect((ben, ana)[winner].get_by_role("heading", name="wins!")).to_be_visible()
    check_accessible(ana)
    ana.get_by_role("link", name="Watch the replay").click()
    with ana.expect_download() as download:
        ana.get_by_role("link", name="Download the record").click()
    assert json.loads(Path(download.value.path()).read_bytes().splitlines()[0])["game"] == game
    ana.go_back()

    ben.evaluate("() => { window.again = document.querySelector('.results-again') }")
    press(ana, "Play again")
    ben.evaluate("again.click()")
    for page in (ana, ben):
        expect(page.locator(".scene")).to_have_attribute("data-step", "1")
    eventually(ben, lambda: spies.heard(ben, "refused"))
    assert spies.heard(ben, "table")[-1]["number"] == 2


def test_one_tap_plays_first_steps_against_a_bot_on_an_insecure_origin(device, server):
    page = device(server.url.replace("127.0.0.1", LAN_NAME), script=spies.SOCKET)
    assert page.evaluate("isSecureContext") is False

    press(page, "Play a bot")
    play_until(over, page)

    table = spies.heard(page, "table")[-1]
    assert table["options"]["variant"] == "first-steps"
    assert [player["level"] for player in table["players"]] == ["random", None]
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Finished").click()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


def focused(page):
    return page.evaluate(
        """() => { const {dataset, className, textContent, ariaLabel} = document.activeElement;
            return {...dataset, className, text: textContent || ariaLabel} }"""
    )


def tab_to(page, text):
    for _ in range(60):
        page.keyboard.press("Tab")
        if focused(page)["text"] == text:
            return page.keyboard.press("Enter")
    raise AssertionError(f"the Tab key never reaches {text}")


def type_next(page, seen):
    if seen["phase"] == "race":
        # Its initial, again and again, goes through every animal that has it.
        wanted = answer(seen)
        page.keyboard.press("Enter" if focused(page).get("tile") == wanted else wanted[0])
    elif ".eeek-stop" in seen["can"]:
        tab_to(page, page.locator(".eeek-stop").text_content())
    elif seen["can"]:
        page.keyboard.press("Enter")  # The focus is on the next thing to do.


@pytest.mark.parametrize("game", SHORT)
def test_a_game_can_be_played_by_keyboard_alone(device, server, game):
    ana, address = host(device, server, game, options={"target": 2}, size=TABLET)
    ben = sit(device(address))
    tab_to(ana, "Table settings")
    tab_to(ana, "No time limit")
    tab_to(ana, "Wait")
    ana.keyboard.press("Escape")
    tab_to(ana, "Go")
    ana.wait_for_selector(".lobby-contest :focus, .scene[data-phase]")
    ana.keyboard.press("Enter")

    play_until(over, ana, ben, act=type_next)

    assert max(map(int, ana.locator(".results-name > b").all_text_contents())) == 2
    expect(ana.get_by_role("button", name="Play again")).to_be_visible()  # It comes late.
    tab_to(ana, "Play again")
    expect(ben.locator(".scene")).to_have_attribute("data-step", "1")


def test_the_arrow_keys_go_the_way_they_point(device, server):
    page, _ = host(device, server, "eeek", bots=["easy"])
    start(page)
    page.locator('[data-cell="14"]').focus()

    for key, cell in {"Right": 15, "Down": 21, "Left": 20, "Up": 14}.items():
        page.keyboard.press(f"Arrow{key}")
        assert focused(page)["cell"] == str(cell)


def test_the_number_line_and_the_descriptions_are_there_only_for_those_who_ask(device, server):
    asked = {"prefs": {"numberLine": True, "describe": True}}
    ana, address = host(device, server, "eeek", options={"mice": 0}, remembers=asked)
    ben = sit(device(address))
    start(ana)

    play_until(in_phase("move"), ana, ben)
    expect(ana.locator(".numbers-line")).to_be_visible()
    expect(ben.locator(".numbers-line")).to_be_hidden()
    play_until(
        lambda _: ana.locator(".eeek-cell .eeek-number:visible").count(), ana, ben, act=keep_none
    )

    card = ".eeek-cell:has(.eeek-number:visible)"
    assert "an elephant" in ana.locator(card).first.get_attribute("aria-label")
    assert "elephant" not in ben.locator(card).first.get_attribute("aria-label")


def keep_none(page, seen):
    """Flip on and never stop, so that the game lasts."""
    click_next(page, {**seen, "can": [one for one in seen["can"] if one != ".eeek-stop"]})
