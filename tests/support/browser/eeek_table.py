"""A real table of Hide and Eeek!, whose page is then told of whatever position a test needs."""

import msgspec
from playwright.sync_api import expect

from quickpaws import art
from tests.support.browser.alone import hurry
from tests.support.browser.crowd import seat_guests
from tools.harness.browser import spies
from tools.harness.browser.play import add_players_here, host, press, start

CARD, CELL = 88, 15  # The card that is looked at, and where it lies.
FACE_UP = {CELL: CARD, 3: 100, 8: 69}
HAND = [96, 98, 99]

_TELL = """(messages) => {
  const last = (kind) => heard.filter(({type}) => type === kind).at(-1);
  for (const message of messages) {
    const whole = {...last(message.type), ...message};
    if (message.type === "play") {
      whole.view = {...last("play").view, ...message.view};
      whole.step = last("play").step + 1;
      whole.race &&= {id: 1000 + whole.step, show_at: 0, ends_at: 0};
    }
    wires.at(-1).dispatchEvent(new MessageEvent("message", {data: JSON.stringify(whole)}));
  }
}"""
# What the page sends about a made-up position is noted, and kept from the table.
_DIVERT = """() => {
  wires.at(-1).send = function (data) {
    if (JSON.parse(data).type === "pong") WebSocket.prototype.send.call(this, data);
    else sent.push(JSON.parse(data));
  };
}"""


def open_table(device, server, *, here=1, guests=1, numbers=None, highest=100, **how):
    """Start a game that waits for seat 0 to roll. The first `here` seats share the page."""
    page, address = host(
        device, server, "eeek", options={"highest": highest}, script=spies.SOCKET, **how
    )
    add_players_here(page, here - 1)
    # The spy is for the page's own socket.
    page.evaluate("() => { window.Spy = WebSocket; WebSocket = Object.getPrototypeOf(Spy) }")
    seat_guests(page, address.rsplit("/", 1)[1], guests)
    page.evaluate("() => { WebSocket = Spy }")
    expect(page.locator(".lobby-face")).to_have_count(here + guests)
    if numbers:
        press(page, "Table settings")
        page.locator(".small-picker").click()
        for name in numbers:
            page.get_by_role("dialog").get_by_role("button", name=name).click()
    start(page)
    return page


def take_over(page, *, in_class=False, spot=(0.5, 0.85, 0.05)):
    """Call it whenever the page has connected. Its timers then all but stand still."""
    expect(page.locator(".scene")).to_have_attribute("data-phase", "roll")
    page.evaluate(_DIVERT)
    pictures = []
    for card in (*FACE_UP.values(), *HAND):
        svg, things, _ = art.card(card, mouse=True, camouflage="easy", salt=1)
        pictures.append({"card": card, "svg": svg, "things": things, "spot": spot})
    number = spies.heard(page, "play")[-1]["number"]
    messages = [
        {"type": "table", "in_class": in_class},
        {"type": "pictures", "number": number, "pictures": pictures},
    ]
    page.evaluate(_TELL, msgspec.to_builtins(messages))
    hurry(page, 0.001)


def tell(page, phase, *, category="higher", view=None, **play):
    """Show a position in seat 0's turn. `view` and `play` change parts of it."""
    seats = len(spies.heard(page, "table")[-1]["players"])
    view = {
        "phase": phase,
        "turn": 0,
        "figurine": 14,
        "look": CELL if phase == "look" else None,
        "grid": [FACE_UP.get(cell, 0) for cell in range(36)],
        "dice": {"steps": 6, "arrow": "down", "category": category},
        "hand": HAND if phase in ("look", "decide") else [],
        "to_beat": HAND[-1],
        "piles": [{"top": 100, "count": 10}] * seats,
        **(view or {}),
    }
    flip, stop = {"do": "flip", "seat": 0, "cell": 20}, {"do": "stop", "seat": 0}
    play = {
        "type": "play",
        "view": view,
        "events": [],
        "roller": view["turn"] if phase == "roll" else None,
        "moves": {"flip": [flip], "decide": [stop, flip]}.get(phase, []),
        "claimers": list(range(seats)),
        "race": phase == "look" or None,
        **play,
    }
    page.evaluate(_TELL, [play])
    expect(page.locator(".scene")).to_have_attribute("data-phase", phase)


def catch(page, seat=0):
    """The mouse on the card of the look has just been caught."""
    tell(page, "look")
    caught = {"type": "caught", "seat": seat, "cell": CELL, "card": CARD}
    tell(page, "roll", view={"turn": seat}, events=[caught])


def show_photo_finish(page):
    paws = [
        {"seat": seat, "ms": ms, "counted": ms, "pad": 0, "head_start": 0, "result": result}
        for seat, ms, result in ((1, 900, "right"), (0, 950, "beaten"))
    ]
    race = spies.heard(page, "play")[-2]["race"]["id"]
    page.evaluate(_TELL, [{"type": "finish", "race": race, "paws": paws}])
    expect(page.locator(".scene-photo > div")).to_be_attached()


def end_game(page, unnoticed):
    tell(page, "over", view={"winners": [0]}, claimers=[], unnoticed=unnoticed)
