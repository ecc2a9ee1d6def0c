import json

from playwright.sync_api import expect

from tests.support import paths
from tests.support.browser.alone import check_fits, hurry
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import eventually, press

SPEED = 200
CASES = paths.RECORDS
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
HELD = """() => [...document.querySelectorAll(".scene-shelf")].map((shelf) =>
  [...shelf.querySelectorAll("[data-held]")].map((tile) => tile.dataset.held))"""
COLOURS = "[...document.querySelectorAll('.scene-seat')].map((seat) => seat.dataset.colour)"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def choose(page, file):
    with page.expect_file_chooser() as asked:
        press(page, "Open a file")
    asked.value.set_files(file)


def at_step(page, step, steps):
    expect(page.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", f"Step {step} of {steps}"
    )


def test_a_file_is_stepped_through_by_keys_buttons_and_slider(device, server):
    page = device(f"{server.url}/replay")
    check_accessible(page)
    choose(page, CASES / "specific-whole-19.jsonl")
    at_step(page, 1, 98)

    page.keyboard.press("End")
    assert page.evaluate(HELD) == EXPECTED["specific-whole-19.jsonl"]["held"]
    expect(page.locator(".scene-caption")).to_contain_text("wins!")
    check_accessible(page)
    check_fits(page)

    press(page, "Step back")
    page.keyboard.press("ArrowLeft")
    at_step(page, 96, 98)
    backwards = page.evaluate(HELD), page.locator(".scene-caption").text_content()
    page.get_by_role("slider").fill("94")
    press(page, "Step forward")
    assert (page.evaluate(HELD), page.locator(".scene-caption").text_content()) == backwards

    page.keyboard.press("Home")
    page.keyboard.press("ArrowLeft")
    at_step(page, 1, 98)
    assert not any(page.evaluate(HELD))


def test_a_dropped_file_plays_by_itself_and_can_be_paused(device, server):
    file = CASES / "eeek-whole-07.jsonl"
    page = device(f"{server.url}/replay", size=TABLET)
    expect(page.locator(".replay-opener")).to_be_visible()
    page.evaluate(DROP, [file.name, file.read_text(encoding="utf-8")])
    at_step(page, 1, 21)

    page.keyboard.press("Space")
    press(page, "Pause")
    hurry(page, 100)
    press(page, "Play")

    at_step(page, 21, 21)
    expect(page.get_by_role("button", name="Play from the start")).to_be_visible()
    counts = [str(len(pile)) for pile in EXPECTED[file.name]["piles"]]
    expect(page.locator(".eeek-tally > b")).to_have_text(counts)
    expect(page.locator(".eeek-dice")).to_be_visible()
    expect(page.locator(".scene-actions button:visible")).to_have_count(0)
    check_accessible(page)


def test_a_tables_game_is_shown_and_its_record_downloaded(device, server):
    table = server.new_table("specific", bots=["easy", "expert"], options={"target": 2}, start=True)
    code = table["code"]
    route, page = f"/api/tables/{code}/record", device()
    eventually(page, lambda: server.request(route)[0] == 200, within=60)
    answer = server.request(route)

    page.goto(f"{server.url}/replay?table={code}.")
    expect(page.locator(".scene-seat bdi")).to_have_text(["Pip", "Zap"])
    colours = page.evaluate(COLOURS)
    with page.expect_download() as started:
        page.locator(".replay-transport [download]").click()

    assert started.value.suggested_filename == f"quickpaws-{code}.jsonl"
    assert started.value.path().read_bytes() == answer[1]
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator(".results")).to_be_visible()
    assert page.evaluate(COLOURS) == colours


def test_a_table_with_nothing_to_show_says_why(device, server):
    device.allowed.append("/replay")
    unfinished = server.new_table("eeek")["code"]
    page = device()

    for code, words in [(unfinished, "No game has finished"), ("BBBBBB", "no table with that")]:
        page.goto(f"{server.url}/replay?table={code}")
        expect(page.locator(".replay-trouble")).to_contain_text(words)


def test_a_bad_file_shows_its_line_and_cause_and_another_can_be_chosen(device, server):
    device.allowed.append("api/replay")
    good = CASES / "specific-whole-07.jsonl"
    header, deal, *_ = good.read_bytes().splitlines(keepends=True)
    page = device(f"{server.url}/replay")

    for content, headline, words in [
        (header + deal + b'\n{"do": "<b>dance</b>"}', "is damaged", "Line 4: "),
        (b"\x89PNG\r\n", "is not a Quickpaws game", "Line 1: byte 1"),
        (header + deal[:20], "is unfinished", "Line 2: the line is cut short"),
        (header, "is unfinished", "stops before the game begins"),
        (b" " * (5 * 2**20 + 1), "is not a Quickpaws game", "too large"),
    ]:
        choose(page, {"name": "<i>x</i>.jsonl", "mimeType": "text/plain", "buffer": content})
        expect(page.locator(".replay-trouble small")).to_contain_text(words)
        expect(page.locator(".replay-trouble b")).to_contain_text(headline)
        expect(page.locator(".replay-trouble")).to_contain_text("<i>x</i>.jsonl")
    check_accessible(page)

    choose(page, good)
    expect(page.locator(".scene-caption .scene-story")).to_have_text("The game begins.")
    check_fits(page)


def test_a_file_cut_at_the_end_of_a_line_says_so_at_both_ends(device, server):
    lines = (CASES / "specific-whole-07.jsonl").read_bytes().splitlines(keepends=True)
    page = device(f"{server.url}/replay")

    choose(page, {"name": "a.jsonl", "mimeType": "text/plain", "buffer": b"".join(lines[:4])})

    expect(page.locator(".scene-caption")).to_contain_text(
        "The game begins. This game is unfinished."
    )
    page.keyboard.press("End")
    expect(page.locator(".scene-caption")).to_contain_text("unfinished. Its record stops here.")
    check_fits(page)
