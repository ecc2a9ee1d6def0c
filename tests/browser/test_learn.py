import json

import msgspec
import pytest
from playwright.sync_api import expect

from quickpaws import record
from quickpaws.games import GAMES
from quickpaws.games.specific.animals import fitting
from quickpaws.table.replay import frames
from tests.support.browser.alone import call, hear, hurry, skip_ahead
from tests.support.browser.lessons import follow
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import press, tile
from tools.harness.browser.spies import VOICE_AND_SOUND

LESSONS = {
    "specific": {"chose", "rolled", "taken", "wrong-tile", "gave-back", "stolen", "protected"},
    "eeek": {"rolled", "moved", "flipped", "matched", "banked", "missed", "caught"},
}


def begin(device, server, game):
    page = device(f"{server.url}/learn/{game}", script=VOICE_AND_SOUND)
    hurry(page)
    page.get_by_role("button", name="Start").press("Enter")
    return page


def chapters(device, server, game):
    """Return each chapter's record, and the moves that it shows beside each line's."""
    page = device(f"{server.url}/book")
    for chapter in call(page, f"learn/{game}.js", "({course}) => course.chapters"):
        header = {"format": "quickpaws", "version": 1, "game": game, "players": ["A", "B"]}
        lines, others = [{**header, "options": chapter["options"]}, chapter["deal"]], {}
        for beat in chapter["beats"]:
            others[len(lines)] = beat.get("others", [])
            lines += beat.get("plays", [])
        yield lines, others


def as_record(lines):
    return "\n".join(map(json.dumps, lines)).encode()


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_a_legal_game_that_shows_each_rule_and_is_won(device, server, game):
    shown = set()
    for lines, others in chapters(device, server, game):
        for step in record.steps(as_record(lines)):
            legal = msgspec.to_builtins(step.game.moves(step.state, 0))
            assert all(move in legal for move in others.get(step.line, ()))
            shown |= {e.get("outcome", e["type"]) for e in msgspec.to_builtins(step.events)}
        assert step.game.winners(step.state) == (0,)

    assert shown >= LESSONS[game]


def test_the_arrow_points_at_the_mouse_and_a_touch_there_catches_it(device, server):
    [(lines, _)] = chapters(device, server, "eeek")
    [(across, down, _)] = [one.spot for one in frames(as_record(lines))["pictures"] if one.spot]
    page = begin(device, server, "eeek")
    page.evaluate(
        """() => new MutationObserver(() => {
          const guide = document.querySelector("[data-beat=mouse] ~ .learn-guide:not([hidden])");
          window.ringed ??= guide?.getBoundingClientRect().toJSON();
        }).observe(document.body, {subtree: true, attributeFilter: ["style"]})"""
    )
    follow(page, "mouse")

    ring, card = page.evaluate("ringed"), page.locator(".eeek-zoom-face").bounding_box()
    x, y = (ring[at] + ring["width"] / 2 for at in "xy")
    shares = [(x - card["x"]) / card["width"], (y - card["y"]) / card["height"]]
    assert shares == pytest.approx([across, down], abs=0.02)
    skip_ahead(page, 750)
    page.mouse.click(x, y)
    hear(page, "You caught it")


def test_specific_takes_any_right_answer_and_ends_in_first_steps(device, server):
    page = begin(device, server, "specific")

    follow(page, "water")
    check_accessible(page)
    tile(page, "tiger").click()
    hear(page, "A tiger lives on land, and we wanted water.")
    follow(page, "water")
    tile(page, "goldfish").click()  # The one that the script had meant for the bot.
    follow(page, "legs")
    expect(page.locator('[data-seat="0"] [data-held]')).to_have_attribute("data-held", "goldfish")
    follow(page, "tiger")
    tile(page, "?").click()
    hear(page, "Not the question mark.")
    follow(page, keyboard=True)

    hear(page, "A snake has no legs")
    check_accessible(page)
    press(page, "Play a real game")
    page.wait_for_url("**/t/*")
    expect(page.locator(".scene-seat")).to_contain_text(["Wobble"])
    expect(page.locator(".specific-choices button")).to_have_text(["Legs", "Home", "Food"])


def test_no_free_choice_takes_an_animal_that_specific_needs_later(device, server):
    lines, _ = next(chapters(device, server, "specific"))
    own = [at for at, line in enumerate(lines) if line.get("do") == "touch" and line["seat"] == 0]
    steps = list(record.steps(as_record(lines)))

    for at in own:
        dice, meant = steps[at].state.dice, lines[at]["tile"]
        for choice in fitting(dice.legs, dice.environment, dice.diet) & steps[at].state.on_table:
            swap = {meant: choice, choice: meant}
            rest = [{**a, "tile": swap[a["tile"]]} if a.get("tile") in swap else a for a in lines]
            swapped = list(record.steps(as_record(lines[:at] + rest[at:])))
            assert [list(map(len, step.state.held)) for step in swapped] == [
                list(map(len, step.state.held)) for step in steps
            ]


def test_eeek_leads_back_from_every_wrong_turn(device, server):
    page = begin(device, server, "eeek")

    follow(page, "go-on")
    check_accessible(page)
    page.locator(".eeek-stop").click()
    hear(page, "This time, follow the hand.")
    follow(page, "roll-again", keyboard=True)
    page.locator('[data-cell="23"]').click()
    expect(page.locator('.eeek-zoom[data-mode="enlarged"]')).to_be_visible()
    follow(page)

    hear(page, "Bust!")
    hear(page, "You caught it")
    press(page, "Play a real game")
    expect(page.locator('.table .scene[data-game="eeek"] .scene-roll')).to_be_visible()


def test_a_lesson_that_could_not_load_says_so_and_can_be_tried_again(device, server):
    device.allowed.append("api/replay")
    page = device()
    page.route("**/api/replay", lambda route: route.abort())
    page.goto(f"{server.url}/learn/eeek")

    press(page, "Start")
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    check_accessible(page)
    page.unroute("**/api/replay")
    press(page, "Start")

    expect(page.locator(".learn-lesson .scene")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".learn-guide")).to_have_count(0)
