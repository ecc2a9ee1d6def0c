"""Measure the pocket edition's size and the time until the first roll, beside release 0.2.0.

Each time runs from the start of navigation, with "Play a bot" pressed as soon as it shows. The
host is on loopback, so the download counts for little. A cold start has a new browser profile,
and a warm one opens the site again. Release 0.2.0 is built from the git history, and the two
builds take turns, so that both meet the same load. The start-up of stock Pyodide, with no game,
is a second baseline.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

import common  # Importing this module adds the repository to sys.path.

from tools.harness.browser.devices import chromium as playwright_chromium
from tools.harness.browser.engines import ENGINES
from tools.harness.static import StaticHost
from tools.pocket.build import build
from tools.pocket.toolchain import MODULES, ROOT

PEER, PEER_COMMIT = "0.2.0", "dfe61e5"
LAST_START = 420  # Seconds. No run starts later, so that the benchmark ends within ten minutes.
# Each selector lists today's class names, and then those of 0.2.0.
FIRST_ROLL = """async () => {
  const shown = (selector) => new Promise((done, fail) => {
    const look = () => {
      const node = [...document.querySelectorAll(selector)].find((one) => one.offsetWidth);
      if (node) done(node);
      else if (performance.now() > 25000) fail(new Error(`${selector} did not show`));
      else setTimeout(look, 20);
    };
    look();
  });
  const play = await shown(".home-play, .home .play");
  const home = performance.now();
  play.click();
  document.querySelector(".people-known .option")?.click();  // A later visit asks who is playing.
  await shown(".specific-choices button, .scene-roll, .choices button, .roll");
  return [home, performance.now()];
}"""
IN_TIME = "() => Promise.race([%s, new Promise((_, fail) => setTimeout(fail, 25000))])"
OFFLINE_COPY = IN_TIME % "navigator.serviceWorker.ready.then(() => true)"
STOCK_PAGE = b"""<script type="module">
  import {loadPyodide} from "./pyodide.mjs";
  window.started = loadPyodide().then(() => performance.now());
</script>"""


@contextmanager
def chromium(folder: Path) -> Iterator[Any]:
    with playwright_chromium() as browser:
        yield browser.new_page()


BROWSERS = {"chromium": chromium, **ENGINES}


@contextmanager
def new_profile(browser: str) -> Iterator[Any]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        BROWSERS[browser](Path(folder)) as page,
    ):
        yield page


def build_peer(folder: Path) -> tuple[Path, Path]:
    """Build release 0.2.0 with its own build script. Return its site and its single file."""
    archive, source = folder / "source.zip", folder / "source"
    if subprocess.run(["git", "archive", "-o", archive, PEER_COMMIT], cwd=ROOT).returncode:
        sys.exit(f"Release {PEER} is not in this copy's git history. Use a full clone.")
    with zipfile.ZipFile(archive) as files:
        files.extractall(source)
    pins = [json.loads((one / "package.json").read_bytes()) for one in (source, ROOT)]
    if pins[0]["devDependencies"].items() <= pins[1]["devDependencies"].items():
        (source / "node_modules").symlink_to(MODULES)  # Otherwise its build runs `npm install`.
    command = [sys.executable, "-m", "pocket", "--out", folder]
    environment = os.environ | {"PYTHONPATH": str(source / "src")}
    subprocess.run(command, cwd=source, env=environment, stdout=sys.stderr, check=True)
    return folder / "pocket", folder / "quickpaws.html"


def measure(browser: str, site: Path, one_file: Path) -> dict[str, float]:
    """Return one build's times, in milliseconds."""
    times = {}
    with StaticHost(site) as host, new_profile(browser) as page:
        page.goto(host.url)
        times["home"], times["cold"] = page.evaluate(FIRST_ROLL)
        page.evaluate(OFFLINE_COPY)
        page.goto("about:blank")
        page.goto(host.url)
        times["warm"] = page.evaluate(FIRST_ROLL)[1]
    with new_profile(browser) as page:
        page.goto(one_file.as_uri())
        times["one_file"] = page.evaluate(FIRST_ROLL)[1]
    return times


def measure_stock(browser: str) -> float:
    with StaticHost(MODULES / "pyodide") as host, new_profile(browser) as page:
        host.files["index.html"] = STOCK_PAGE
        page.goto(host.url)
        return page.evaluate(IN_TIME % "window.started")


def megabytes(site: Path, one_file: Path) -> dict[str, float]:
    sizes = {"site_mb": site.iterdir(), "one_file_mb": [one_file]}
    return {
        what: round(sum(file.stat().st_size for file in files) / 1e6, 2)
        for what, files in sizes.items()
    }


def median_seconds(ms: list[float]) -> float:
    return round(statistics.median(ms) / 1000, 2)


def summarise(runs: dict[str, list[Any]]) -> dict[str, Any]:
    """Return one browser's medians. A ratio is the median of today's time over the peer's."""
    kinds = list(runs["today"][0])
    pairs = list(zip(runs["today"], runs[PEER], strict=True))
    medians = {
        name: {f"{kind}_s": median_seconds([run[kind] for run in runs[name]]) for kind in kinds}
        for name in ("today", PEER)
    }
    ratios = {
        kind: round(statistics.median(ours[kind] / peer[kind] for ours, peer in pairs), 2)
        for kind in kinds
    }
    stock = median_seconds(runs["stock"])
    return medians | {"ratio": ratios, "stock_pyodide_s": stock, "runs": len(pairs)}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--runs", type=int, default=5, help="the most runs to take the median of")
    parser.add_argument("--browsers", nargs="+", choices=BROWSERS, default=list(BROWSERS))
    arguments = parser.parse_args()
    last_start = time.monotonic() + LAST_START
    runs: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    loads = []
    with tempfile.TemporaryDirectory() as today, tempfile.TemporaryDirectory() as peer:
        builds = {"today": build(Path(today)), PEER: build_peer(Path(peer))}
        sizes = {name: megabytes(*paths) for name, paths in builds.items()}
        for run, browser in product(range(arguments.runs), arguments.browsers):
            if time.monotonic() > last_start:
                break
            for name in sorted(builds, reverse=run % 2 == 1):
                runs[browser][name].append(measure(browser, *builds[name]))
            runs[browser]["stock"].append(measure_stock(browser))
            loads.append(os.getloadavg()[0])
    times = {browser: summarise(own) for browser, own in runs.items()}
    load = {"load_average": round(statistics.mean(loads), 1)}
    common.report({"sizes": sizes} | times | load, as_json=arguments.json)


if __name__ == "__main__":
    main()
