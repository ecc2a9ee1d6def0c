"""Resize a screen through a grid of sizes, and collect what is wrong with its layout.

QUICKPAWS_SWEEP=full tries every size, text size and language together. Any of them narrows that:
QUICKPAWS_SWEEP="640x360 de 24px". QUICKPAWS_SHOTS=FOLDER saves a picture of each fault, or of
every layout of a narrowed sweep.
"""

import os
import re
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser.alone import call
from tools.harness.browser.devices import painted

LANGUAGES = ("en", "fr", "es", "de")
TEXT_SIZES = (16, 24)  # The browser's default font, in px.
SIZES = (
    *((320, 500), (360, 560), (360, 640), (390, 844), (600, 900), (768, 1024)),
    *((640, 360), (844, 390), (720, 600), (962, 601), (1024, 768)),
    *((1280, 593), (1366, 633), (1920, 1080)),
)
# The whole grid takes too long for every run. These are its tightest layouts, and the language
# with the longest words.
USUAL_LAYOUTS = (
    *((size, 16) for size in ((320, 500), (640, 360), (768, 1024), (1280, 593))),
    *((size, 24) for size in ((320, 500), (720, 600))),
)
USUAL_LANGUAGES = ("de",)
# Returns the page's language. A table's code is random, and the result must not be. The page behind
# a dialog is not checked, so it is spared being laid out at every size.
_BEGIN = """(screen) => {
  for (const half of document.querySelectorAll(".lobby-code > span, .teacher-code > span"))
    half.textContent = "WWW";
  const dialog = document.querySelector("body > dialog:modal");
  if (dialog?.matches(screen) || dialog?.querySelector(screen))
    document.getElementById("page").style.contentVisibility = "hidden";
  return document.documentElement.lang;
}"""
_END = """() => document.getElementById("page")?.style.removeProperty("content-visibility")"""
_SCRIPT = "".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8")
    for name in ("measure.js", "faults.js")
)


def phrase(page, key, **values):
    """Return a phrase in the page's present language."""
    return call(page, "core/i18n.js", f"({{t}}) => t({key!r}, {values!r})")


def press(page, key, **values):
    """Press the button that shows this phrase, whatever the language."""
    name = phrase(page, key, **values)
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def await_layout(page):
    """A page hears of a resize only with its next frame."""
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
    )


def find_faults(page, screen, **options):
    """Return the faults of the page as it now is, each as (kind, where, a sample of its text)."""
    options = {"screen": screen, **options}
    found = page.evaluate("(options) => window.findFaults?.(options)", options)
    if found is None:
        install = f"(options) => {{ {_SCRIPT}; return (window.findFaults = findFaults)(options) }}"
        return page.evaluate(install, options)
    return found


class Sweep:
    """The `sweep` fixture. A test that uses it fails at its end, with every fault found."""

    def __init__(self, selection=None):
        self._selection = os.environ.get("QUICKPAWS_SWEEP", "") if selection is None else selection
        self._shots = os.environ.get("QUICKPAWS_SHOTS")
        self._faults = defaultdict(list)
        self._tools = {}
        self._layouts, self._languages = _read_selection(self._selection)

    def languages(self, *pages):
        """Yield each chosen language, with these pages shown afresh in it."""
        for language in self._languages:
            for page in pages:
                page.wait_for_selector("#page > :not(noscript)", state="attached")
                call(page, "core/prefs.js", f"(m) => m.setPrefs({{language: {language!r}}})")
                call(page, "core/router.js", "(m) => m.refresh()")
            yield language

    def check(self, page, screen, name=None, *, unscrolled=False, **options):
        """Wait for the CSS selector `screen` to show, then sweep the page. It must hold still.

        An open dialog is checked without the page behind it. So is `screen`, with `alone=True`.
        `overlays` selects what is meant to lie over other things, and `clear` selects what must
        stay in sight as a control must. `fans` selects rows of overlapping cards, of which each
        must show. With `unscrolled=True`, no control may need scrolling to at the usual text size.
        """
        expect(page.locator(screen).locator("visible=true").first).to_be_visible()
        name = name or screen
        language = page.evaluate(_BEGIN, screen)
        before = page.viewport_size
        for (width, height), text in self._layouts:
            self._resize(page, {"width": width, "height": height}, text)
            at_once = unscrolled and text == TEXT_SIZES[0]
            found = find_faults(page, screen, unscrolled=at_once, **options)
            layout = f"{width}x{height} {language} {text}px"
            for kind, where, sample in found:
                self._faults[name, kind, where].append((layout, sample))
            if self._shots and (found or self._selection not in ("", "full")):
                self._photograph(page, f"{name} {layout}")
        self._resize(page, before, TEXT_SIZES[0])
        page.evaluate(_END)

    def report(self):
        """Return the faults in words, one to a line."""
        return "\n".join(
            f"{name}: {kind}: {where} ({cases[0][1]!r}) at "
            + ", ".join(layout for layout, _ in cases[:4])
            + (f" and {len(cases) - 4} more" if len(cases) > 4 else "")
            for (name, kind, where), cases in self._faults.items()
        )

    def _resize(self, page, viewport, text):
        if page not in self._tools:
            self._tools[page] = page.context.new_cdp_session(page), TEXT_SIZES[0]
        tools, text_before = self._tools[page]
        if text != text_before:
            tools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            self._tools[page] = tools, text
            # A page is not told of a new font size, so one that measures itself needs a resize.
            if viewport == page.viewport_size:
                page.set_viewport_size({"width": 500, "height": 500})
                await_layout(page)
        page.set_viewport_size(viewport)

    def _photograph(self, page, title):
        with painted(page):
            page.screenshot(path=Path(self._shots, re.sub(r"\W+", "-", title).strip("-") + ".png"))


def _read_selection(selection):
    """Return the layouts and the languages to try."""
    if not selection:
        return USUAL_LAYOUTS, USUAL_LANGUAGES
    sizes, texts, languages = [], [], []
    for word in selection.split():
        if size := re.fullmatch(r"(\d+)x(\d+)", word):
            sizes.append((int(size[1]), int(size[2])))
        elif text := re.fullmatch(r"(\d+)px", word):
            texts.append(int(text[1]))
        elif word in LANGUAGES:
            languages.append(word)
        elif word != "full":
            raise ValueError(f"QUICKPAWS_SWEEP takes full, 640x360, 24px or de, and not {word!r}")
    layouts = [(size, text) for text in texts or TEXT_SIZES for size in sizes or SIZES]
    return layouts, languages or LANGUAGES
