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
_HOLD_CONTEST = """() => {
  const table = heard.filter(({type}) => type === "table").at(-1);
  const data = JSON.stringify({...table, contest_ends_at: 1});
  // The table's own messages would end the contest.
  const {onmessage} = wires.at(-1);
  wires.at(-1).onmessage = null;
  onmessage({data});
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
    """Add the next saved people to a device that has a seat, until it has `count`."""
    for seats in range(page.locator(".lobby-place").count(), count):
        page.locator(".lobby-add").first.click()
        page.locator("dialog .people-known .option").first.click()
        expect(page.locator(".lobby-place")).to_have_count(seats + 1)


def tell(page, view, events=()):
    """Show the page a changed position that its table knows nothing of. It needs spies.SOCKET."""
    expect(page.locator(".scene[data-phase]")).to_be_visible()
    page.evaluate(_TELL, [view, events])


def finish(page, winners, **view):
    tell(page, {"phase": "over", "winners": winners, **view}, [{"type": "won", "winners": winners}])
    expect(page.locator(".results")).to_be_visible()


def hold_contest(page):
    """Show a contest for who starts that the table knows nothing of, and so never ends."""
    expect(page.locator(".lobby")).to_be_visible()
    page.evaluate(_HOLD_CONTEST)
