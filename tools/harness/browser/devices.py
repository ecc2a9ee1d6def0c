"""Real pages in Chromium, each with its own storage, watched for errors and stray requests."""

import json
import os
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[3]
# A name that is not localhost makes an insecure origin, as a LAN address does.
LAN_NAME = "family.test"
# The shell comes first: the whole browser draws a window's toolbar for every new device.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# For tests, which open many short-lived pages. Benchmarks leave these flags out.
THRIFTY = (
    "--in-process-gpu",
    # The list replaces Playwright's own, which its screenshots need.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    # A page is closed before the optimizing compilers have paid for themselves.
    "--js-flags=--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --single-threaded-gc --min-semi-space-size=16",
)
PHONE, TALL_PHONE, FLAT_PHONE = (360, 640), (390, 844), (640, 360)
TABLET, TV = (1024, 768), (1920, 1080)
PATIENCE = 30_000
_OPACITY = """(value) => { const {style} = document.documentElement, before = style.opacity;
  style.opacity = value; return before }"""
# Chromium records a transparent page's pictures too, unless each lies outside its own box.
_UNPAINTED = f"""addEventListener("DOMContentLoaded", () => {{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html[style*="opacity: 0"] img {{ object-position: -9999px }}');
  document.adoptedStyleSheets.push(sheet);
  ({_OPACITY})("0");
}})"""

# Nobody listens to a test, and sound at a sixth of the usual rate takes less time to compute.
_COARSE_SOUND = """window.AudioContext = class extends AudioContext {
  constructor() { super({sampleRate: 8000}) }
}"""

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(*flags):
    names = (os.environ.get("QUICKPAWS_CHROMIUM"), *BROWSERS)
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    assert path, "Chromium is not on PATH. Install it, or set QUICKPAWS_CHROMIUM."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


class Devices:
    """Call it to open a URL on a new device.

    Without `paint`, pages are laid out and take taps but are drawn only inside `painted`. That
    saves a fifth of the time.
    """

    def __init__(self, browser, paint=True):
        self.browser, self.paint = browser, paint
        self.contexts = []
        self.faults = []
        self.allowed = []  # Parts of console errors that a test brings about on purpose.

    def __call__(self, url=None, size=PHONE, remembers=None, script=None, **options):
        width, height = size
        options = {"locale": "en-GB", "reduced_motion": "reduce", **options}
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE)
        for key, value in (remembers or {}).items():
            stored = json.dumps(json.dumps(value))
            context.add_init_script(
                f"if (location.host) localStorage['quickpaws/{key}'] ??= {stored}"
            )
        if not self.paint:
            context.add_init_script(f"{_UNPAINTED};\n{_COARSE_SOUND}")
        if script:
            context.add_init_script(script)
        context.on("console", self._note_console)
        context.on("weberror", lambda thrown: self._note_error(thrown.error))
        # No other host can be reached, and to hear of every request would slow each page down.
        context.on("requestfailed", self._note_request)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _note_error(self, error):
        self.faults.append(f"{error.name}: {error.stack or error}")

    def _note_console(self, message):
        if message.type == "error":
            self.faults.append(f"{message.text} {message.location['url']}")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url.hostname not in ("127.0.0.1", LAN_NAME):
            self.faults.append(f"a request to another host: {request.url}")

    def close(self):
        for context in self.contexts:
            context.close()
        faults = [f for f in self.faults if not any(part in str(f) for part in self.allowed)]
        assert not faults, faults


@contextmanager
def painted(page):
    """For a check that looks at colours or pixels."""
    before = page.evaluate(_OPACITY, "")
    yield page
    page.evaluate(_OPACITY, before)


@cache
def _axe():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def check_accessible(page):
    """Fail on any serious or critical violation that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    with painted(page):
        found = page.evaluate(
            """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
                .filter(({impact}) => impact === "serious" || impact === "critical")
                .map(({id, nodes}) => [id, nodes[0].html.slice(0, 200), nodes[0].failureSummary])"""
        )
    assert not found, found
