import json

from playwright.sync_api import expect

from quickpaws.games.specific.animals import fitting
from tests.support.browser.alone import call, check_fits, hear, hurry
from tools.harness.browser.devices import FLAT_PHONE, TABLET, TV, check_accessible
from tools.harness.browser.play import LOOK, answer, phase, press, tile, wrong_answer
from tools.harness.browser.spies import VOICE_AND_SOUND

ROLLS = 10
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


def practise(device, server, dice, **how):
    page = device(f"{server.url}/practice", **how)
    hurry(page)
    page.locator(".practice-level").nth(dice - 1).press("Enter")
    return page


def roll(page, number):
    """Wait for a roll, counted from 1, and return what shows."""
    bar = page.locator('[data-phase="race"] .practice-stars')
    bar.and_(page.get_by_label(f"Roll {number} of", exact=False)).wait_for()
    return page.evaluate(LOOK)


def finish(page, first=1):
    """Answer the remaining rolls rightly, and return their animals."""
    animals = []
    for number in range(first, ROLLS + 1):
        animals.append(answer(roll(page, number)))
        tile(page, animals[-1]).press("Enter")
    expect(page.locator(".practice-outcome")).to_be_visible()
    return animals


def stored(page, key="practice"):
    return json.loads(page.evaluate(f"localStorage['quickpaws/{key}']"))


def test_exactly_one_tile_fits_and_old_misses_come_up(device, server):
    page = device(f"{server.url}/practice")
    runs = call(
        page,
        "practice/drill.js",
        """({Drill}) => Array.from({length: 90}, (_, run) => {
          const drill = new Drill(1 + run % 3, ["krill", "bat"]);
          return Array.from({length: 10}, (_, roll) => drill.question(roll));
        })""",
    )

    for index, questions in enumerate(runs):
        assert {"krill", "bat"} < {question["animal"] for question in questions}
        for question in questions:
            dice, tiles = question["dice"], set(question["tiles"])
            assert sum(map(bool, dice.values())) == 1 + index % 3
            assert len(tiles) == (6, 12, 27)[index % 3]
            assert tiles & fitting(**dice) == {question["animal"]}


def test_a_mistake_teaches_and_the_animal_comes_back(device, server):
    page = practise(device, server, 3, script=VOICE_AND_SOUND)
    seen = roll(page, 1)
    missed, wrong = answer(seen), wrong_answer(seen)
    check_accessible(page)
    for width, height in (FLAT_PHONE, TABLET, TV, (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        check_fits(page)

    tile(page, wrong).click()
    hear(page, ", and we wanted ")
    hear(page, wrong.replace("-", " "))
    expect(page.locator(".specific-verdict")).to_be_hidden()
    phase(page, "race")
    tile(page, missed).click()

    assert finish(page, first=2)[2] == missed
    expect(page.get_by_role("img", name="9 of 10 right first time.")).to_be_visible()
    assert stored(page)["tricky"] == {missed: 1}  # And not the one that was touched.
    check_accessible(page)
    check_fits(page)
    page.locator(".practice-tricky button").first.click()
    expect(page.locator(".entry-fact")).to_be_visible()


def test_help_shows_the_answer_and_earns_no_star_and_no_record(device, server):
    slow = [{"dice": 2, "ms": 900_000, "right": 10}]
    page = practise(device, server, 2, remembers={"practice": {"version": 1, "runs": slow}})
    right = answer(roll(page, 1))
    expect(page.locator("[data-answer]")).to_have_count(0)

    press(page, "Show me")
    expect(page.locator("[data-answer]")).to_have_attribute("data-tile", right)
    page.keyboard.press("Enter")

    roll(page, 2)
    assert stored(page)["tricky"] == {right: 2}
    for number in range(2, ROLLS + 1):
        roll(page, number)
        page.get_by_role("button", name="Show me").press("Enter")
        page.keyboard.press("Enter")

    expect(page.locator(".practice-outcome-head")).to_have_text(
        "Good try!Get 6 stars to set a time."
    )
    crosses = call(page, "core/art.js", "({artUrl}) => artUrl('icons/cross')")
    assert [one.get_attribute("src") for one in page.locator(".practice-stars img").all()] == [
        crosses
    ] * 10
    assert stored(page)["runs"] == slow


def test_times_are_kept_and_a_better_one_is_a_record(device, server):
    slow = [{"dice": 1, "ms": ms, "right": 4} for ms in (900_000, 600_000)]
    page = practise(device, server, 1, remembers={"practice": {"version": 1, "runs": slow}})

    finish(page)
    expect(page.get_by_role("heading", name="A new record!")).to_be_focused()
    page.reload()

    bars = page.locator(".practice-chart").first.locator(".practice-chart-bar")
    expect(bars).to_contain_text(["900 s", "600 s", "Your best"])
    heights = [bar.bounding_box()["height"] for bar in bars.all()]
    assert heights[0] <= heights[1] < heights[2]
    check_accessible(page)


def test_practice_goes_on_where_storage_is_blocked(device, server):
    page = practise(device, server, 1, script=BLOCKED)

    finish(page)
    press(page, "Back")

    expect(page.locator(".practice-level").first).to_contain_text("Best:")


def test_damaged_progress_keeps_what_is_sound(device, server):
    good = {"dice": 2, "ms": 4000, "right": 9}
    runs = [None, good, {**good, "ms": "fast"}, {**good, "dice": 9}]
    partly = json.dumps({"runs": runs, "tricky": {"bat": 2, "dodo": 2, "cow": -1}})
    page = device(f"{server.url}/practice")

    def read(text):
        page.evaluate("(text) => localStorage['quickpaws/practice'] = text", text)
        return call(page, "practice/progress.js", "(progress) => progress.loadProgress()")

    for text in ('{"version": 1, "ru', "7", "null", "[]", '{"runs": {}, "tricky": null}'):
        assert read(text) == {"runs": [], "tricky": {}}
    assert read(partly) == {"runs": [good], "tricky": {"bat": 2}}
    page.reload()
    expect(page.locator(".practice-level").nth(1)).to_contain_text("Best: 4.0 s")


def test_progress_from_a_later_release_is_left_alone(device, server):
    later = {"version": 2, "history": [1, 2, 3]}
    page = device(f"{server.url}/practice", remembers={"practice": later})

    call(page, "practice/progress.js", "(progress) => progress.recordAnimal('bat', false)")

    assert stored(page) == later
    assert stored(page, "practice-1") == {"version": 1, "runs": [], "tricky": {"bat": 2}}
