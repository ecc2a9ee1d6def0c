"""Measure how quick the games feel on a slow tablet, and a first visit on a slow link.

python benchmarks/tablet.py [--json] [--seconds S] [--rounds N] [--games NAME ...]

docs/speed-browser.md describes the method.
"""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from statistics import mean, median
from typing import Any

import common  # Importing this module adds the repository to sys.path.
from playwright.sync_api import Browser, Page

from tools.harness.browser import play
from tools.harness.browser.devices import TABLET, Devices, chromium
from tools.harness.server import Server

SLOWDOWN = 6
VISITS = 5
BITS_A_SECOND, ROUND_TRIP = 1_600_000, 0.150
# The seconds in which a player looks, reaches for a control, and has a finger on it.
LOOK, REACH, FINGER_DOWN = 1.0, 0.4, 0.1
SHORTEST_REPORTED = 16  # The Event Timing API does not report a quicker touch, in ms.
DEVICE: dict[str, Any] = {"size": TABLET, "has_touch": True, "reduced_motion": "no-preference"}
GAME_NAMES = {"specific": "Specific", "eeek": "Hide and Eeek!"}

BARE_PAGE = """<button style="font-size: 4rem" onpointerdown="this.textContent++">0</button>"""
# Both observers are passive. A requestAnimationFrame loop would add work to every frame.
OBSERVE = f"""() => {{
  const began = performance.now(), times = {{pointerdown: [], pointerup: []}};
  const events = [], frames = [];
  const watch = (list, options) =>
    new PerformanceObserver((found) => list.push(...found.getEntries())).observe(options);
  watch(events, {{type: "event", durationThreshold: {SHORTEST_REPORTED}}});
  watch(frames, {{type: "long-animation-frame"}});
  for (const type in times) addEventListener(type, (one) => times[type].push(one.timeStamp), true);
  const toPaint = (at) => Math.max({SHORTEST_REPORTED}, ...events
    .filter(({{startTime}}) => Math.abs(startTime - at) < 1).map(({{duration}}) => duration));
  window.observed = () => ({{
    touches: times.pointerdown.map(toPaint),
    lifts: times.pointerup.map(toPaint),
    long: frames.reduce((sum, {{duration}}) => sum + duration, 0),
    played: performance.now() - began,
  }});
}}"""
# Presses each button as soon as it shows, and returns the time at which the board is painted.
FIRST_VISIT = """async (names) => {
  const shown = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    return find();
  };
  const buttons = () => [...document.querySelectorAll("button")];
  for (const name of names) {
    (await shown(() => buttons().find((one) => one.textContent.includes(name)))).click();
  }
  await shown(() => document.querySelector(".scene[data-phase]"));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now();
}"""


def play_a_bot(device: Devices, server: Server, game: str) -> Page:
    page: Page = device(server.url, **DEVICE)
    for name in (GAME_NAMES[game], "Play a bot"):
        page.get_by_role("button", name=name).tap()
    page.wait_for_selector(".scene[data-phase]")
    return page


def four_boards(device: Devices, server: Server) -> Page:
    page: Page = play.host(device, server, "specific", **DEVICE)[0]
    play.add_players_here(page, 3)
    play.start(page, patient=False)
    page.locator(".scene-caption").first.tap()  # A page's first touch also starts its audio.
    return page


def bare_page(device: Devices, _: Server) -> Page:
    page: Page = device(**DEVICE)
    page.set_content(BARE_PAGE)
    return page


PAGES: dict[str, Callable[[Devices, Server], Page]] = {
    "specific": lambda device, server: play_a_bot(device, server, "specific"),
    "eeek": lambda device, server: play_a_bot(device, server, "eeek"),
    "four_boards": four_boards,
}


def moves(page: Page) -> Iterator[str | None]:
    """Yield the selector of each control that a player would touch, or None while she waits.

    Every fourth race, she errs in Specific, and grabs in Hide and Eeek!
    """
    races = itertools.count(1)
    answered = None
    while True:
        seen = page.evaluate(play.LOOK)
        if seen["over"]:
            yield ".results-again"
        elif seen["can"]:
            yield seen["can"][0]
        elif not seen["race"] or seen["race"] == answered:
            yield None
        else:
            answered, unusual = seen["race"], next(races) % 4 == 0
            if seen["tiles"]:
                tile = play.wrong_answer(seen) if unusual else play.answer(seen)
                yield f'[data-tile="{tile}"]'
            else:
                yield ".eeek-shout" if unusual else ".eeek-pass"


def touch_for(page: Page, selectors: Iterator[str | None], seconds: float) -> dict[str, Any]:
    """Touch the controls in turn with the CPU slowed, and return what the page observed."""
    screen = page.context.new_cdp_session(page)
    page.wait_for_timeout(LOOK * 1000)  # Drawing the board for the first time counts as loading.
    screen.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(OBSERVE)
    ends = time.monotonic() + seconds
    while time.monotonic() < ends:
        selector = next(selectors)
        if point := selector and page.evaluate(play.AIM, [selector, ""]):
            page.wait_for_timeout(REACH * 1000)
            screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
            page.wait_for_timeout(FINGER_DOWN * 1000)
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(LOOK * 1000)
    observed: dict[str, Any] = page.evaluate("observed()")
    return observed


def measure_play(
    browser: Browser, server: Server, names: list[str], seconds: float, rounds: int
) -> dict[str, dict[str, float]]:
    """Play each game in turn with the bare page, since the machine's speed varies over time."""
    runs = defaultdict(list)
    for _, name in itertools.product(range(rounds), ["bare_page", *names]):
        with closing(Devices(browser)) as device:
            if name in PAGES:
                page = PAGES[name](device, server)
                runs[name].append(touch_for(page, moves(page), seconds))
            else:
                page = bare_page(device, server)
                runs[name].append(touch_for(page, itertools.repeat("button"), seconds / 2))
    return {name: summarise(own) for name, own in runs.items()}


def summarise(runs: list[dict[str, Any]]) -> dict[str, float]:
    touches, lifts = ([ms for run in runs for ms in run[key]] for key in ("touches", "lifts"))
    long, played = (sum(run[key] for run in runs) for key in ("long", "played"))
    return {
        "touches": len(touches),
        "touch_ms": round(mean(touches), 1),  # Not the median: the browser rounds to 8 ms.
        "touch_ms_p90": common.percentile(touches, 0.9),
        "lift_ms": round(mean(lifts), 1),
        "long_frame_share": round(long / played, 4),
    }


def first_visit(browser: Browser, server: Server, game: str) -> dict[str, float]:
    """Go from an empty cache to a board. A proxy adds the delay, so that sockets have it too."""
    with common.Lag(server.port, ROUND_TRIP * 1000) as link, closing(Devices(browser)) as device:
        page = device(**DEVICE)
        files: list[int] = []
        messages: list[int] = []
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda file: files.append(file["encodedDataLength"]))
        network.on(
            "Network.webSocketFrameReceived",
            lambda frame: messages.append(len(frame["response"]["payloadData"].encode())),
        )
        network.send("Network.enable")
        rate = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BITS_A_SECOND / 8)
        network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **rate})
        page.goto(link.url, wait_until="commit")
        took = page.evaluate(FIRST_VISIT, [GAME_NAMES[game], "Play a bot"]) / 1000
        size = sum(files) + sum(messages)
    floor = size * 8 / BITS_A_SECOND + 4 * ROUND_TRIP
    requests = sum(map(bool, files))  # A data: URL has a size of 0.
    return {"seconds": took, "kb": size / 1000, "requests": requests, "vs_floor": took / floor}


def measure_load(browser: Browser, server: Server, game: str) -> dict[str, float]:
    visits = [first_visit(browser, server, game) for _ in range(VISITS)]
    return {key: round(median(visit[key] for visit in visits), 2) for key in visits[0]}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of play, in each round")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--games", nargs="+", choices=PAGES, default=list(PAGES))
    given = parser.parse_args()
    with common.real_server() as server, chromium() as browser:
        load = {game: measure_load(browser, server, game) for game in GAME_NAMES}
        played = measure_play(browser, server, given.games, given.seconds, given.rounds)
    games = [played[name] for name in given.games]
    slowest_touch = max(game["touch_ms"] for game in games)
    worst = {
        "touch_vs_bare_page": round(slowest_touch / played["bare_page"]["touch_ms"], 2),
        "long_frame_share": max(game["long_frame_share"] for game in games),
        "load_vs_link_floor": max(visit["vs_floor"] for visit in load.values()),
        "load_kb": max(visit["kb"] for visit in load.values()),
    }
    common.report(worst | {"play": played, "load": load}, as_json=given.json)


if __name__ == "__main__":
    main()
