"""What a screen does while it waits for other people."""

from playwright.sync_api import expect

from tests.support.browser.scenes import SCENE_FAULTS
from tools.harness.browser.devices import TABLET, TV
from tools.harness.browser.play import (
    add_players_here,
    answer,
    eventually,
    host,
    press,
    race,
    sit,
    start,
    tile,
)

SPEED = 1


def test_a_tile_touched_while_a_head_start_runs_is_the_pick(device, server):
    page, _ = host(device, server, "specific", size=TABLET)
    add_players_here(page, 1)
    press(page, "Table settings")
    page.locator(".lobby-person").first.click()
    for _ in range(8):
        page.get_by_role("dialog").locator(".stepper button").last.click()
    press(page, "Done")
    start(page)
    animal = answer(race(page))

    page.locator('.scene-pad[data-seat="1"]').click()
    tile(page, animal).click()

    expect(page.locator('.scene-seat[data-seat="1"] [data-held]')).to_have_attribute(
        "data-held", animal
    )


def test_in_first_steps_whoever_has_touched_is_told_to_wait(device, server):
    ana, address = host(device, server, "specific", options={"variant": "first-steps"})
    ben = sit(device(address))
    start(ana)

    tile(ana, answer(race(ana))).click()

    expect(ana.locator(".scene-prompt")).to_have_text("Wait for the others.")
    expect(ana.locator(".specific-hunt-over")).to_be_visible()
    expect(ben.locator(".scene-prompt")).to_contain_text("Who")
    expect(ben.locator(".specific-hunt-over")).to_be_hidden()
    tile(ben, answer(race(ben))).click()
    expect(ana.locator(".specific-hunt-over")).to_be_hidden()


def test_the_seats_on_a_tv_make_room_for_a_qr_code_that_comes_late(device, server):
    page, address = host(device, server, "specific", bots=["easy"] * 3)
    start(page)
    tv, held = device(size=TV), []
    tv.route("**/*lobby.js", lambda route: held.append(route))
    tv.goto(f"{address}/tv")
    expect(tv.locator(".scene-seat")).to_have_count(4)

    eventually(tv, lambda: held)[0].continue_()

    expect(tv.locator(".lobby-ticket .lobby-qr")).to_be_visible()
    assert tv.evaluate(SCENE_FAULTS) == []
