"""The teacher's pages and a pupil's."""

from playwright.sync_api import expect

from quickpaws.classroom.register import MAX_PUPILS
from tests.support.browser.crowd import enrol_guests, open_tablets
from tests.support.browser.school import add_class_list, heading, join, open_class, roll
from tests.support.browser.sweep import await_layout, phrase, press
from tools.harness.browser import spies

USUAL_CLASS = 28  # A larger one is drawn more tightly.
# The second is what a browser's toolbars leave of the first.
PROJECTORS = (1280, 720), (1280, 593), (1024, 768), (1920, 1080)
PAGE_HEIGHT = "() => document.documentElement.scrollHeight"
# Each touches a different tile, which fills the report's charts.
GUESTS_ANSWER = """() => guests.forEach(({send, latest}, index) => {
  const {question, pupils} = latest.class;
  const tiles = question.view.layout.filter((tile) => tile !== "?");
  const at = tiles[index % tiles.length];
  send({type: "answer", question: question.number, player: pupils[0].id, at, ms: 1});
})"""
GUESTS_ARRIVE = """() => guests.forEach(({send, latest}) =>
  latest.class.pupils.forEach(({id}) => send({type: "arrive", player: id})))"""

SEND = """(request) => wires.findLast((wire) => !window.guests?.some(({socket}) => socket === wire))
  .send(JSON.stringify(request))"""


def class_of(device, server, count):
    teacher, address = open_class(device, server.url, "No time limit", script=spies.SOCKET)
    enrol_guests(teacher, address.rsplit("/")[-1], count)
    heading(teacher, f"{count} pupils")
    return teacher, address


def check_dialog(sweep, page, key):
    press(page, key)
    sweep.check(page, ".dialog-panel", key)
    press(page, "common.close")


def test_before_a_lesson(sweep, device, server):
    page, address = open_class(device, server.url)
    stranger = device(f"{address}/teacher")
    for _ in sweep.languages(stranger):
        sweep.check(stranger, ".notice", "not the teacher")
    page.goto(f"{server.url}/teach")
    for _ in sweep.languages(page):
        sweep.check(page, ".class-recent", "teach")
        check_dialog(sweep, page, "key.have")
    page.goto(f"{server.url}/check")
    for _ in sweep.languages(page):
        sweep.check(page, ".class-verdict", "check")


def test_a_usual_class(sweep, device, server):
    teacher, address = class_of(device, server, USUAL_CLASS)
    teacher.evaluate(SEND, {"type": "plan", "groups": 3})
    teacher.evaluate(SEND, {"type": "release", "player": 0})
    chooser = device(address)
    for _ in sweep.languages(chooser):
        sweep.check(chooser, ".pupil-list button", "a pupil finds their picture")
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".teacher-roster")
        teacher.locator(".teacher-roster button").nth(1).click()
        sweep.check(teacher, ".dialog-panel", "a pupil's dialog")
        press(teacher, "common.close")
        for key in ("teacher.keeping", "list.title", "groups.title"):
            check_dialog(sweep, teacher, key)
    press(teacher, "teacher.deal")
    press(teacher, "teacher.freeze")
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".teacher-table", "tables")
        for key in ("teacher.plan", "teacher.regroup", "teacher.stop"):
            check_dialog(sweep, teacher, key)


def test_a_locked_class_fits_a_projector(sweep, device, server):
    teacher, _ = class_of(device, server, USUAL_CLASS + 1)
    teacher.evaluate(SEND, {"type": "plan", "locked": True})
    teacher.evaluate(SEND, {"type": "remove", "player": USUAL_CLASS})
    teacher.evaluate(SEND, {"type": "release", "player": 0})
    for requests, screen in [
        ([], ".teacher-roster [data-absent]"),
        ([{"type": "deal"}, {"type": "plan", "frozen": True}], ".teacher-table >> nth=6"),
        ([{"type": "ask"}], ".class-round-dots"),
    ]:
        for request in requests:
            teacher.evaluate(SEND, request)
        for language in sweep.languages(teacher):
            expect(teacher.locator(screen)).to_be_visible()
            expect(teacher.locator(".class-address").locator("visible=true")).to_be_visible()
            for width, height in PROJECTORS:
                teacher.set_viewport_size({"width": width, "height": height})
                await_layout(teacher)
                assert teacher.evaluate(PAGE_HEIGHT) <= height, (screen, language, width)


def test_the_largest_class(sweep, device, server):
    teacher, _ = class_of(device, server, MAX_PUPILS)
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".teacher-roster.teacher-crowd")
    press(teacher, "teacher.deal")
    press(teacher, "teacher.freeze")
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".teacher-crowd > .teacher-table", "crowded tables")


def test_a_class_round_and_the_report(sweep, device, server):
    teacher, _ = class_of(device, server, USUAL_CLASS)
    roll(teacher)
    teacher.evaluate(GUESTS_ANSWER)
    expect(teacher.locator(".class-round-dots [data-in]")).to_have_count(USUAL_CLASS)
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".class-round-dots", "projected question")
    press(teacher, "teacher.reveal")
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".class-round-sides", "projected answer")
        # The roll is random, so put in a long name that only some rolls bring.
        verdict = teacher.locator(".class-round-big").first
        verdict.evaluate("(node) => { node.textContent = 'Meeresschildkröte!' }")
        sweep.check(teacher, ".class-round-sides", "projected answer with a long name")
        press(teacher, "teacher.report")
        teacher.get_by_role("switch", name=phrase(teacher, "report.pupils")).click()
        sweep.check(teacher, ".report .badge", "report")


def test_a_class_round_of_eeek(sweep, device, server):
    teacher, address = open_class(device, server.url, "Hide and Eeek!")
    pupil = join(device, address)
    press(teacher, "teacher.ask")
    for _ in sweep.languages(pupil):
        sweep.check(pupil, ".class-round-card .figure", "a pupil judges a number")
    press(teacher, "teacher.reveal")
    for _ in sweep.languages(teacher):
        sweep.check(teacher, ".class-round-choice[data-answer]", "projected number")


def test_two_pupils_on_one_device(sweep, device, server):
    teacher, address = open_class(device, server.url, script=spies.SOCKET)
    newcomer = device(address)
    for _ in sweep.languages(newcomer):
        sweep.check(newcomer, "[data-state=join]", "a pupil joins")
    pair = join(device, address, sharing=True)
    enrol_guests(teacher, address.rsplit("/")[-1], 6)
    for _ in sweep.languages(pair):
        sweep.check(pair, ".pupil-card", "pupils wait")
    roll(teacher)
    for _ in sweep.languages(pair):
        sweep.check(pair, ".class-round-who [data-next]", "a pupil answers")
    pair.locator(".specific-place:not([data-gap])").first.click()
    for _ in sweep.languages(pair):
        sweep.check(pair, ".class-round-cover", "pupils swap", overlays=".class-round-cover")
    pair.locator(".class-round-cover button").click()
    pair.locator(".specific-place:not([data-gap])").last.click()
    expect(teacher.locator(".class-round-dots [data-in]")).to_have_count(2)
    press(teacher, "teacher.reveal")
    for _ in sweep.languages(pair):
        sweep.check(pair, "[data-revealed]", "pupils see the answer")


def test_turns_at_the_most_tablets_that_a_usual_class_hands_on(sweep, device, server):
    teacher, address = open_class(device, server.url, "No time limit", script=spies.SOCKET)
    add_class_list(teacher, [f"Maximilian {a}{b}" for a in "ABCD" for b in "abcdefg"])
    teacher.reload()  # Clears the notice about the list, which would cover the top bar.
    open_tablets(teacher, address.rsplit("/")[-1], 6)
    press(teacher, "turns.start")
    for screen in (".turns-tablet li", ".teacher-table"):
        for language in sweep.languages(teacher):
            sweep.check(teacher, screen)
            for width, height in PROJECTORS:
                teacher.set_viewport_size({"width": width, "height": height})
                await_layout(teacher)
                assert teacher.evaluate(PAGE_HEIGHT) <= height, (screen, language, width)
        teacher.evaluate(GUESTS_ARRIVE)
        teacher.evaluate(SEND, {"type": "deal"})


def test_four_pupils_on_one_tablet(sweep, device, server):
    teacher, address = open_class(device, server.url)
    add_class_list(teacher, [f"Maximilian {letter}" for letter in "ABCDE"])
    tablet = device(address)
    for place, key in enumerate(("pupil.share", "pupil.share-three", "pupil.share-four", None)):
        tablet.locator(".pupil-list button:visible").nth(place).click()
        expect(tablet.locator(".pupil-card")).to_have_count(place + 1)
        if key:
            press(tablet, key)
    for _ in sweep.languages(tablet):
        sweep.check(tablet, ".pupil-card", "four pupils wait")
    press(teacher, "turns.start")
    for _ in sweep.languages(tablet):
        sweep.check(tablet, ".turns-cards button", "four pupils have a numbered tablet")
    roll(teacher)
    for _ in sweep.languages(tablet):
        sweep.check(tablet, ".class-round-who [data-next]", "one of four answers")
