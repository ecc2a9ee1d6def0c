"""Home, Play together and Who starts: few controls, few taps, and no scrolling on a tablet."""

from playwright.sync_api import expect

from tests.support.browser.alone import check_fits
from tests.support.browser.family import family, hold_contest, person
from tools.harness.browser import spies
from tools.harness.browser.devices import TABLET, check_accessible
from tools.harness.browser.play import eventually, host, phase, press, settings, sit

SPEED = 8
# Both ways up, whole and less a browser's bars, and a small tablet.
TABLETS = ((1024, 768), (768, 1024), (1024, 690), (768, 950), (962, 601), (601, 900))
CONTROLS = ":is(a, button, input, select, summary, [data-tappable]):visible"
CHILDREN = [person(number, name) for number, name in enumerate(["Mia", "Leo", "Dad"])]


def check_unscrolled(page):
    for width, height in TABLETS:
        page.set_viewport_size({"width": width, "height": height})
        check_fits(page)
        hidden = page.locator(".page").evaluate("(page) => page.scrollHeight - page.clientHeight")
        assert hidden == 0, (width, height)


def test_the_fullest_home_page_has_ten_controls_and_fits_a_tablet(device, server):
    made = [server.new_table("specific", bots=["easy"] * 4, start=True) for _ in range(3)]
    remembers = {
        "tables": [{"code": one["code"], "game": "specific", "tokens": []} for one in made],
        "picks": {"scenery": {"specific": {"deck": "fractions"}, "eeek": {"numbers": "words"}}},
        **family(*CHILDREN),
    }
    page = device(server.url, TABLET, remembers, locale="de")

    expect(page.locator(".appearance:visible")).to_have_count(2)
    expect(page.locator(".home-table .avatar").first).to_be_visible()
    assert page.locator(CONTROLS).count() <= 10
    check_unscrolled(page)


def test_a_visitor_changes_the_language_and_is_still_where_a_code_is_typed(device, server):
    page = device(server.url, locale="de")
    page.locator("button:has(img)", has_text="Sprache").click()

    press(page, "English")

    dialog = page.get_by_role("dialog", name="Grown-ups")
    expect(dialog.get_by_role("button", name="Join a table")).to_be_in_viewport(ratio=1)
    expect(dialog.get_by_role("link", name="Teach a class")).to_be_in_viewport(ratio=1)


def test_two_children_roll_within_five_taps_on_a_new_device_and_then_within_three(device, server):
    page = device(server.url, TABLET, script=spies.SOCKET, has_touch=True)

    def button(name, within=page):
        return within.get_by_role("button", name=name, exact=True)

    fox, panda = (page.get_by_role("group", name=name) for name in ("Fox", "Panda"))
    sizes = [button("Little", fox), button("Big", panda)]
    roll = page.locator(".specific-choices button").first
    for more in (sizes, []):
        page.goto(server.url)
        for control in (button("Play together"), *more, button("Go"), roll):
            expect(control).to_be_in_viewport(ratio=1)
            control.click()
        phase(page, "race")
        players = spies.heard(page, "table")[-1]["players"]
        assert [(one["face"], one["size"]) for one in players] == [
            ("fox", "little"),
            ("panda", "big"),
        ]


def test_play_together_fits_a_tablet_with_up_to_six_players(device, server):
    page = device(server.url, TABLET, locale="de")
    page.locator(".home-together").click()
    for count in range(2, 7):
        if count > 2:
            page.locator(".lobby-add").first.click()
        expect(page.locator(".lobby-place")).to_have_count(count)
        check_unscrolled(page)


def test_the_level_is_kept_for_next_time_and_brings_its_pace_unless_one_was_set(device, server):
    page = device(server.url, TABLET, script=spies.SOCKET)

    def reaches(variant, pace):
        def chosen():
            table = spies.heard(page, "table")[-1]
            return table["options"]["variant"], table["settings"]["pace"]

        eventually(page, lambda: chosen() == (variant, pace))

    for name in ("Play together", "Full game"):
        press(page, name)
    reaches("standard", "normal")
    page.goto(server.url)
    for name in ("Play together", "Table settings", "Quick", "Close"):
        press(page, name)
    reaches("standard", "quick")
    press(page, "First Steps")
    reaches("first-steps", "quick")


def test_a_level_of_eeek_brings_its_target_and_keeps_the_hosts_camouflage(device, server):
    page = device(server.url, TABLET, script=spies.SOCKET, remembers={"picks": {"game": "eeek"}})

    def reaches(highest, target, camouflage):
        def chosen():
            table = spies.heard(page, "table")[-1]
            return *map(table["options"].get, ("highest", "target")), table["settings"][
                "camouflage"
            ]

        eventually(page, lambda: chosen() == (highest, target, camouflage))

    press(page, "Play together")
    expect(page.locator(".lobby-level")).to_be_visible()
    reaches(10, 5, "easy")
    settings(page, "Well hidden")
    reaches(10, 5, "hard")
    press(page, "Numbers to 100 The printed game")
    reaches(100, 10, "hard")
    # The record has the options as they were sent, less an unused `highest`.
    assert spies.sent(page, "arrange")[-1]["options"] == {"mice": 36, "highest": 100}


def test_every_screen_asks_for_the_noise_and_the_host_picks_once(device, server):
    ana, address = host(device, server, "eeek", script=spies.SOCKET)
    ben = sit(device(address, script=spies.SOCKET))
    expect(ana.locator(".lobby-face")).to_have_count(2)
    for page in (ana, ben):
        hold_contest(page)
        expect(page.get_by_role("heading")).to_contain_text("Everyone, trumpet!")
    check_accessible(ana)
    check_fits(ana)
    expect(ben.get_by_role("button", name="Panda")).to_be_disabled()

    for name in ("Panda", "Fox"):
        press(ana, name)

    assert [one["first"] for one in spies.sent(ana, "arrange")] == [1]
    assert len(spies.sent(ana, "start")) == 1


# Taps "less" twice on a slow link, delivers the answer to only the first tap, and taps again.
QUICK_STEPS = """(less) => {
  const shown = () => Number(less.parentNode.querySelector("output").textContent);
  const [wire, first] = [wires.at(-1), shown()];
  const table = heard.findLast(({type}) => type === "table");
  wire.silent = true;
  less.click();
  less.click();
  const options = {...table.options, target: first - 1};
  wire.onmessage({data: JSON.stringify({...table, options})});
  less.click();
  return [first, shown()];
}"""


def test_a_late_answer_loses_no_quick_step_and_steps_that_never_arrive_are_undone(device, server):
    page, _ = host(device, server, "eeek", script=spies.SOCKET)
    press(page, "Table settings")
    less = page.get_by_role("button", name="Needed to win: less")

    assert less.evaluate(QUICK_STEPS) == [10, 7]
    expect(less.locator("..").locator("output")).not_to_have_text("7")
