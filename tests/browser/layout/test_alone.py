"""The pages that need no table: learning, practice and replays."""

import json

import pytest

from tests.support.browser.alone import hurry
from tests.support.browser.crowd import long_name
from tests.support.browser.family import family, person
from tests.support.browser.finder import find_with_help
from tests.support.browser.lessons import follow
from tests.support.browser.sweep import await_layout, press
from tools.harness.browser.devices import ROOT

TEXTS = ROOT / "src/quickpaws/web/lang"
RUNS = [{"dice": 3, "ms": 12_300 + 4_100 * run, "right": 10} for run in range(12)]
TRICKY = ("krill", "bat", "flying-phalanger", "caterpillar", "cow", "ant", "fly")
LEVELS = {
    "animals/3": {"runs": RUNS, "scores": dict.fromkeys(TRICKY, -2) | {"tiger": 3, "crab": 1}},
    "numbers/20/sums": {"scores": dict.fromkeys(("higher", "lower", "odd", "even"), 10)},
}
PRACTISED = {
    **family(person(0, long_name(0)), *map(person, range(1, 5))),
    "practised/person-0": {"version": 1, "levels": LEVELS},
    "practice": {"version": 1, "runs": RUNS, "tricky": dict.fromkeys(TRICKY, 4)},
}
ANSWER_UNTIL_THE_END = """() => {
  document.querySelector("[data-phase=race] .practice-help")?.click();
  document.querySelector("[data-phase=race] [data-answer]")?.click();
  return document.querySelector(".practice-outcome") !== null;
}"""


def longest_line(language, game):
    texts = json.loads((TEXTS / language / "learn.json").read_text(encoding="utf-8"))
    return max((text for key, text in texts.items() if key.startswith(f"learn.{game}.")), key=len)


@pytest.mark.parametrize("game", ["specific", "eeek"])
def test_a_lesson(sweep, device, server, game):
    page = device(f"{server.url}/learn/{game}", size=(400, 700))
    hurry(page)
    for language in sweep.languages(page):
        if game == "eeek":  # It has the longer title.
            sweep.check(page, ".learn-start", overlays=".learn-guide-finger")
        press(page, "learn.start")
        page.wait_for_selector(".learn-guide[data-tap]")
        page.locator(".scene-prompt").first.evaluate(
            "(node, text) => { node.textContent = text }", longest_line(language, game)
        )
        sweep.check(
            page,
            ".learn-lesson",
            f"learning {game}",
            overlays=".learn-guide, .specific-chooser, .eeek-figurine",
        )
    if game == "eeek":  # Following a lesson is slow, so its end is seen once.
        await_layout(page)
        follow(page)
        sweep.check(page, ".learn-end")


@pytest.mark.parametrize(("query", "level"), [("deck=animals", 3), ("numbers=sums", 20)])
def test_practice(sweep, device, server, query, level):
    page = device(f"{server.url}/practice?{query}&person=person-0", remembers=PRACTISED)
    hurry(page, 100)
    for language in sweep.languages(page):
        sweep.check(page, ".practice-levels", f"the menu of {query}", overlays=".practice-trophy")
        if level == 3:
            press(page, "practice.progress")
            page.locator(".practice-row > summary").first.click()
            sweep.check(page, ".practice-times")
            page.keyboard.press("Escape")
        page.locator(f'[data-level="{level}"]').click()
        page.wait_for_selector("[data-phase=race]")
        hurry(page, 0.01)  # Hold the first step of Show me.
        press(page, "practice.help")
        marks = ".specific-mark, .specific-faces, .practice-corner, .practice-finding"
        sweep.check(page, ".practice-run", f"help with {query}", overlays=marks)
        hurry(page, 100)
        if language == "de":  # A whole run is slow, so its end is seen in the longest language.
            page.wait_for_function(ANSWER_UNTIL_THE_END)
            sweep.check(page, ".practice-outcome", f"the outcome of {query}")
        press(page, "common.back")
        page.wait_for_selector(".practice-levels")


def test_find_the_mouse(sweep, device, server):
    people = family(*(person(number) for number in range(5)))
    page = device(f"{server.url}/hunt?person=person-0", remembers=people)
    hurry(page, 10)
    for _ in sweep.languages(page):
        find_with_help(page)
        sweep.check(page, ".hunt", "a found mouse", unscrolled=True, clear=".eeek-finder-card")
        for _ in range(4):
            page.keyboard.press("Enter")
            find_with_help(page)
        page.keyboard.press("Enter")
        sweep.check(page, ".hunt-ending", "the end of a run", unscrolled=True)


def test_the_print_pages_controls(sweep, device, server):
    page = device(f"{server.url}/print?what=worksheet")
    for _ in sweep.languages(page):
        page.wait_for_selector(".print-preview[aria-busy=false]")
        sweep.check(page, ".print-columns > .panel")


def test_replay(sweep, device, server):
    device.allowed.append("api/replay")
    first, *moves = (
        (ROOT / "tests/fixtures/records/specific-whole-19.jsonl").read_bytes().splitlines()
    )
    header = json.loads(first)
    header["players"] = [long_name(number) for number in range(len(header["players"]))]
    page = device(f"{server.url}/replay")

    def choose(*lines):
        file = {"name": long_name(1), "mimeType": "text/plain", "buffer": b"\n".join(lines)}
        page.locator("[type=file]").set_input_files(file)

    for _ in sweep.languages(page):
        choose(first, b'{"do": "dance"}')
        sweep.check(page, ".replay-trouble:not(:empty)", "a bad file")
        choose(json.dumps(header).encode(), *moves)
        page.get_by_role("slider").press("End")
        sweep.check(page, ".replay-transport", "a replay")
