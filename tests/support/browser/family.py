"""The people whom a device remembers, and a game that ends as a test needs it to."""

from playwright.sync_api import expect

from quickpaws.room.people import COLOURS, FACES
from tests.support.browser.alone import call

SIZES = ("little", "big", "grown-up")

_TELL = """([view, events]) => {
  const last = heard.filter(({type}) => type === "play").at(-1);
  const quiet = {roller: null, moves: [], claimers: [], race: null};
  const play = {...last, ...quiet, view: {...last.view, ...view}, events, step: last.step + 1};
  wires.at(-1).dispatchEvent(new MessageEvent("message", {data: JSON.stringify(play)}));
}"""


def person(number, name="", **more):
    looks = {"name": name, "face": FACES[number], "colour": COLOURS[number % len(COLOURS)]}
    return {"id": f"person-{number}", "size": SIZES[number % 3], **looks, **more}


def family(*people):
    """Return what such a device `remembers`."""
    return {"people": {"version": 1, "people": people}}


def known(page):
    return call(page, "people/store.js", "({knownPeople}) => knownPeople()")


def seat_known(page, count):
    for number in range(page.locator(".lobby-person .status-you:visible").count(), count):
        page.locator(".people-known .option").nth(number).click()
        expect(page.locator(".lobby-person .status-you:visible")).to_have_count(number + 1)


def tell(page, view, events=()):
    """Show the page a changed position that its table knows nothing of. It needs spies.SOCKET."""
    expect(page.locator(".scene[data-phase]")).to_be_visible()
    page.evaluate(_TELL, [view, events])


def finish(page, winners, **view):
    tell(page, {"phase": "over", "winners": winners, **view}, [{"type": "won", "winners": winners}])
    expect(page.locator(".results")).to_be_visible()
