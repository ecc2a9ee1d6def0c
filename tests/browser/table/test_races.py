"""Races at their real speed."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.support.clock import ServerWithClock
from tools.harness.browser import spies
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import (
    LOOK,
    answer,
    eventually,
    host,
    in_phase,
    phase,
    play_until,
    press,
    race,
    sit,
    start,
    tile,
)
from tools.harness.lag import Lag

SPEED = 1
SPIES = spies.SOCKET + spies.PHASES
# The page's clock stops as the dice are drawn.
STOP_AT_CUE = """window.onPhase = (phase) => {
  const now = performance.now();
  if (phase === "race") performance.now = () => now;
};"""
# The touch has the stamp of 0 that iOS has been known to give, so the page's clock times it.
TOUCH_AFTER = """async (ms) => {
  await new Promise(requestAnimationFrame);
  const now = performance.now() + ms;
  performance.now = () => now;
  const touch = Object.defineProperty(new PointerEvent("pointerdown"), "timeStamp", {value: 0});
  document.querySelector(".specific-place:not([data-gap])").dispatchEvent(touch);
  delete performance.now;
}"""


def test_behind_a_delay_the_page_that_presses_sooner_after_the_paint_wins(device, tmp_path):
    with ServerWithClock(tmp_path) as server, Lag(server.port, round_trip=0) as lag:
        near, address = host(device, server, "specific", script=SPIES + STOP_AT_CUE)
        far = sit(device(address.replace(server.url, lag.url), script=SPIES + STOP_AT_CUE))
        lag.round_trip = 600
        far.reload()
        eventually(near, lambda: spies.heard(near, "table")[-1]["players"][1]["link"] == "slow")
        start(near)
        expect(near.locator(".status-bars:visible")).to_have_attribute("data-link", "slow")
        race(near)
        phase(far, "race")
        shown_at = spies.heard(near, "play")[-1]["race"]["show_at"]

        for page, reaction, arrival in ((near, 700, 700), (far, 500, 800)):
            server.stop_clock_at(shown_at + arrival)
            page.evaluate(TOUCH_AFTER, reaction)
            eventually(page, partial(spies.heard, page, "heard"))
        server.stop_clock_at(shown_at + 1200)

        photo = near.locator(".scene-photo").get_by_role("button")
        expect(photo).to_contain_text("Panda\u2069 was first!")
        expect(near.locator(".scene")).not_to_contain_text(
            re.compile(r"\d\.\d"), use_inner_text=True
        )
        photo.click()
        expect(photo).to_contain_text("By 0.20", use_inner_text=True)
        paws = spies.heard(near, "finish")[-1]["paws"]
        assert [(paw["seat"], paw["ms"], paw["result"] == "beaten") for paw in paws] == [
            (1, 500, False),
            (0, 700, True),
        ]
        device.close()


def test_a_cue_waits_for_its_moment_and_only_a_fresh_press_after_it_counts(device, server):
    page, address = host(device, server, "specific", script=SPIES)
    sit(device(address))
    start(page)
    page.evaluate(
        """() => { window.onPhase = (phase) => {
          const tile = document.querySelector(".specific-place");
          if (phase === "lead") {
            window.inLead = document.querySelector(".scene").innerHTML.match(/data-face|Who has/);
            window.early = new PointerEvent("pointerdown");
            tile.dispatchEvent(new PointerEvent("pointerdown"));
          }
          if (phase !== "race") return;
          window.paintedAt = performance.now();
          tile.dispatchEvent(early);  // It was made before the paint, and is delivered after.
          tile.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", repeat: true}));
        } }"""
    )
    press(page, "Roll")
    tile(page, "cow").hover()
    phase(page, "race")

    cue, offset = spies.heard(page, "play")[-1]["race"], spies.heard(page, "ping")[-1]["offset"]
    assert page.evaluate("inLead") is None
    assert page.evaluate("paintedAt") > cue["show_at"] + offset - 50
    assert spies.sent(page, "press") == []

    page.evaluate("() => { wires[0].silent = true }")
    page.mouse.down()
    expect(
        tile(page, "cow").locator(".specific-paw")
    ).to_be_visible()  # With no word from the server.


def test_a_mistake_teaches_and_first_steps_goes_on_for_the_others(device, server):
    ana, address = host(device, server, "specific", options={"variant": "first-steps"})
    ben = sit(device(address))
    start(ana)
    ana.get_by_role("button", name="Home").click()
    phase(ana, "race")
    seen = ana.evaluate(LOOK)
    wrong = "cow" if seen["dice"]["environment"] != "land" else "shark"

    tile(ana, wrong).click()

    lives = {"cow": "on land", "shark": "in water"}[wrong]
    lesson = f"A {wrong} lives {lives}, and we wanted {seen['dice']['environment']}."
    expect(ben.locator(".scene-caption")).to_contain_text(lesson)
    tile(ben, answer(seen)).click()
    expect(ana.locator('.scene-seat[data-seat="1"] [data-held]')).to_have_count(1)


def test_an_eeek_just_after_the_look_is_forgiven_and_one_within_it_counts(device, server):
    ana, address = host(device, server, "eeek", options={"mice": 0}, script=SPIES)
    ben = sit(device(address, script=spies.SOCKET))
    start(ana)
    ana.evaluate(
        """() => { let looked; window.onPhase = (phase) => {
          if (phase === "lead" || looked) dispatchEvent(new KeyboardEvent("keydown", {key: "e"}));
          looked = phase === "look";
          window.zoomed ??= looked ? document.querySelector(".eeek-zoom-card").offsetWidth : null;
        } }"""
    )
    # Only a card left face up makes a late Eeek possible, so the page is told that one is.
    ana.evaluate(
        """() => { const {parse} = JSON; JSON.parse = (text) => { const message = parse(text);
          return message?.claimers ? {...message, claimers: [0, 1]} : message } }"""
    )
    play_until(in_phase("look"), ana)
    phase(ben, "look")

    ben.keyboard.press("Space")

    expect(ana.locator(".scene-caption")).to_contain_text("No mouse there!")
    expect(ben.locator(".eeek-shout")).to_have_attribute("data-frozen", "")
    check_accessible(ben)
    expect(ana.locator(".scene")).not_to_have_attribute("data-phase", "look")
    assert spies.sent(ana, "press") == []
    assert ana.evaluate("zoomed") >= 300
