"""Measure the pocket edition's size, and the time until the first roll in each browser.

Each time runs from the start of navigation, with "Play a bot" pressed as soon as it shows. The
host is on loopback, so the download counts for little. A cold start has a new browser profile,
and a warm one opens the site again. The baseline is the start-up of stock Pyodide, with no game.
"""

import os
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import common  # Importing this module adds the repository to sys.path.

from tools.harness.browser.devices import chromium as playwright_chromium
from tools.harness.browser.engines import ENGINES
from tools.harness.static import StaticHost
from tools.pocket.build import build
from tools.pocket.toolchain import MODULES

FIRST_ROLL = """async () => {
  const shown = (selector) => new Promise((done) => {
    const look = () => {
      const node = [...document.querySelectorAll(selector)].find((one) => one.offsetWidth);
      node ? done(node) : setTimeout(look, 20);
    };
    look();
  });
  const play = await shown(".home-play");
  const home = performance.now();
  play.click();
  document.querySelector(".people-known .option")?.click();  // A later visit asks who is playing.
  await shown(".specific-choices button, .scene-roll");
  return [home, performance.now()];
}"""
OFFLINE_COPY = "() => navigator.serviceWorker.ready.then(() => true)"
STOCK_PAGE = b"""<script type="module">
  import {loadPyodide} from "./pyodide.mjs";
  window.started = loadPyodide().then(() => performance.now());
</script>"""


@contextmanager
def chromium(folder: Path) -> Iterator[Any]:
    with playwright_chromium() as browser:
        yield browser.new_page()


BROWSERS = {"chromium": chromium, **ENGINES}


def measure(name: str, site: Path, one_file: Path) -> tuple[dict[str, float], int]:
    """Return the times in milliseconds, and the bytes downloaded on the first visit."""
    times = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profiles = [Path(tempfile.mkdtemp(dir=folder)) for _ in range(3)]
        with StaticHost(site) as host, BROWSERS[name](profiles[0]) as page:
            page.goto(host.url)
            times["home"], times["cold"] = page.evaluate(FIRST_ROLL)
            page.evaluate(OFFLINE_COPY)
            sent = sum(size for _, size in host.sent)
            page.goto("about:blank")
            page.goto(host.url)
            times["warm"] = page.evaluate(FIRST_ROLL)[1]
        with BROWSERS[name](profiles[1]) as page:
            page.goto(one_file.as_uri())
            times["one_file"] = page.evaluate(FIRST_ROLL)[1]
        with StaticHost(MODULES / "pyodide") as host, BROWSERS[name](profiles[2]) as page:
            host.files["index.html"] = STOCK_PAGE
            page.goto(host.url)
            times["stock_pyodide"] = page.evaluate("() => window.started")
    return times, sent


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    parser.add_argument("--browsers", nargs="+", choices=BROWSERS, default=list(BROWSERS))
    arguments = parser.parse_args()
    times: dict[str, dict[str, list[float]]] = {
        name: defaultdict(list) for name in arguments.browsers
    }
    most_sent, loads = 0, []
    with tempfile.TemporaryDirectory() as folder:
        site, one_file = build(Path(folder))
        for _ in range(arguments.runs):
            for name in arguments.browsers:
                measured, sent = measure(name, site, one_file)
                most_sent = max(most_sent, sent)
                loads.append(os.getloadavg()[0])
                for what, ms in measured.items():
                    times[name][what].append(ms)
        sizes = {"site_mb": most_sent / 1e6, "one_file_mb": one_file.stat().st_size / 1e6}
    seconds = {
        name: {f"{what}_s": round(statistics.median(ms) / 1000, 2) for what, ms in own.items()}
        for name, own in times.items()
    }
    figures = {what: round(size, 2) for what, size in sizes.items()}
    load = {"load_average": round(statistics.mean(loads), 1)}
    common.report(figures | seconds | load, as_json=arguments.json)


if __name__ == "__main__":
    main()
