"""A turn of Hide and Eeek!: how many taps it takes, Keep and Risk, and the first level's aids."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.alone import hurry
from tests.support.browser.eeek_table import CELL, open_table, take_over, tell
from tools.harness.browser import spies
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import add_players_here, host, start

SPEED = 4
# Counts the touches other than "No mouse", and notes the count at the end of each turn.
COUNT = """() => {
  window.turns = [];
  let taps = 0;
  addEventListener("pointerdown", ({target}) => target.closest(".eeek-pass") || taps++, true);
  wires.at(-1).addEventListener("message", ({data}) => {
    const ends = [JSON.parse(data)].flat().flatMap(({events}) => events ?? [])
      .find(({type}) => type === "banked" || type === "missed");
    if (ends) turns.push([ends.type, taps]), (taps = 0);
  });
}"""
# Returns the middles of the controls that a careful child touches next, or none after a kept turn.
NEXT = """() => {
  if (turns.slice(1).some(([end]) => end === "banked")) return {points: []};
  const {step} = document.querySelector(".scene").dataset;
  for (const selector of ['.eeek-pass[aria-disabled="false"]', ".eeek-stop",
      '.scene-roll[aria-disabled="false"]', ".eeek-cell[data-offer]"]) {
    const points = [...document.querySelectorAll(selector)].flatMap((node) => {
      const {x, y, width, height} = node.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      return node.contains(document.elementFromPoint(...point)) ? [point] : [];
    });
    if (points.length && step !== window.answered) {
      window.answered = step;
      return {points: selector.includes("pass") ? points : points.slice(0, 1)};
    }
  }
}"""


@pytest.mark.parametrize("children", [2, 3])
def test_a_plain_turn_on_a_shared_screen_takes_five_taps(device, server, children):
    page, _ = host(device, server, "eeek", options={"mice": 0}, script=spies.SOCKET, size=TABLET)
    add_players_here(page, children - 1)
    start(page)
    page.evaluate(COUNT)

    while points := page.wait_for_function(NEXT).json_value()["points"]:
        for point in points:
            page.mouse.click(*point)

    # Each child also taps "No mouse" once, unless a slow machine lets the look run out first.
    assert page.evaluate("turns")[-1][1] + children == 5


def test_keep_and_risk_show_the_cards_at_stake_and_each_takes_one_tap(device, server):
    page = open_table(device, server, highest=10, size=(360, 560))
    take_over(page)
    flips = [{"do": "flip", "seat": 0, "cell": cell} for cell in (CELL, 20)]
    choice = {"view": {"hand": [96, 98]}, "moves": [{"do": "stop", "seat": 0}, *flips]}

    for control, across in ((".eeek-stop", 0.5), (".eeek-risk", 0.2), (".eeek-risk", 0.8)):
        tell(page, "decide", **choice)
        expect(page.locator(f"{control} .eeek-stake .eeek-number")).to_have_text(["6", "8"])
        box = page.locator(control).bounding_box()
        page.mouse.click(box["x"] + across * box["width"], box["y"] + 0.3 * box["height"])
    assert [move["index"] for move in spies.sent(page, "move")] == [0, 1, 2]

    expect(page.locator(".eeek-risk[data-hopeless]")).to_have_count(0)
    tell(page, "decide", **choice | {"view": {"hand": [96, 100], "to_beat": 100}})
    expect(page.locator(".eeek-risk[data-hopeless]")).to_be_visible()
    expect(page.locator(".eeek-risk-flips .eeek-number:visible")).to_have_text(["8"])
    check_accessible(page)
    page.locator('[data-cell="8"]').click()  # A face-up card may hide a mouse that was missed.
    page.locator(".eeek-shout").click()
    assert [claim["pick"] for claim in spies.sent(page, "press")] == [{"at": 8}]


def test_the_full_game_s_number_line_is_lit_unless_no_card_can_match(device, server):
    page = open_table(device, server, remembers={"prefs": {"numberLine": True}})
    take_over(page)
    lit = page.locator(".numbers-line [data-wanted]")

    for category, possible, impossible in (("lower", 40, 1), ("higher", 60, 100)):
        tell(page, "flip", category=category, view={"to_beat": possible})
        expect(lit.first).to_be_visible()
        tell(page, "flip", category=category, view={"to_beat": impossible})
        expect(lit).to_have_count(0)
        expect(page.locator(".numbers-line")).to_be_visible()


def test_dots_and_the_ring_wait_for_a_written_number_s_verdict_and_go_with_it(device, server):
    page = open_table(device, server, highest=20, numbers=["Sums"])
    take_over(page)
    hints = page.locator(".eeek-zoom .numbers-dots, .numbers-line [data-landed]")
    missed = {"events": [{"type": "missed", "seat": 0, "cell": CELL, "lost": 0}]}

    tell(page, "look", view={"to_beat": 28})
    expect(page.locator(".numbers-line [data-wanted]")).to_have_count(12)
    expect(hints).to_have_count(0)
    tell(page, "roll", **missed)
    expect(page.locator(".eeek-banner")).to_have_text("8 = 8")
    expect(page.locator(".numbers-line [data-pin][data-landed]")).to_have_text("8")
    expect(page.locator(".eeek-zoom-face .numbers-dots")).to_be_visible()

    hurry(page)
    tell(page, "look")
    tell(page, "roll", **missed)
    expect(hints).to_have_count(0)
