"""What WebKitGTK, and Chromium posing as an iPad, can show about the pocket edition on an iPad."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.pocket import (
    HOME_SCREEN_APP,
    IN_WORKER,
    alert,
    my_turn,
    share_the_screen,
)
from tools.harness.browser.devices import TABLET
from tools.harness.browser.engines import webkit
from tools.harness.browser.play import eventually, play_until, start_by_chance
from tools.harness.static import StaticHost

# Counts the calls that Python's WebAssembly makes to the two JavaScript fallbacks. It knows them by
# their import names, and nothing of how the pocket edition chooses them.
WATCH_FALLBACKS = (
    IN_WORKER
    % """{
  const {instantiateStreaming} = WebAssembly, calls = {};
  WebAssembly.instantiateStreaming = (source, imports) => {
    for (const name of ["_PyEM_TrampolineCall_JS", "JsvError_Check"]) {
      const real = imports.env[name];
      calls[name] = 0;
      if (`${real}`.includes("[native code]")) continue;  // An export of a wasm-gc module.
      imports.env[name] = (...values) => { calls[name]++; return real(...values) };
    }
    return instantiateStreaming(source, imports);
  };
  self.spy = new BroadcastChannel("fallbacks");
  spy.onmessage = () => spy.postMessage(calls);
}"""
)
FALLBACKS_IN_USE = """() => new Promise((done) => {
  const spy = (window.spy = new BroadcastChannel("fallbacks"));
  spy.onmessage = ({data}) => done(Object.values(data).map((calls) => calls > 0));
  spy.postMessage("");
})"""
# A module with one type, an empty struct.
HAS_WASM_GC = "() => WebAssembly.validate(Uint8Array.of(0,97,115,109, 1,0,0,0, 1,3,1,95,0))"
LESS = '[aria-label="Needed to win: less"]'
TARGET = f"() => +document.querySelector('{LESS}')?.parentNode.querySelector('output').innerText"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.programs
def test_webkit_plays_a_whole_game_without_wasm_gc(built, tmp_path):
    with StaticHost(built / "pocket") as host, webkit(tmp_path) as page:
        arrives = host.hold(host.named("worker"))
        page.goto(host.url)
        assert page.evaluate(HAS_WASM_GC), "Pyodide would fall back by itself in this WebKit"
        page.evaluate(f"() => {WATCH_FALLBACKS}")
        arrives.set()
        page.click(".home-games .option", "Hide and Eeek!")
        page.click(".home button", "Play together")
        page.wait_for("() => document.querySelectorAll('.lobby-place').length === 2")
        page.click(".lobby-foot .round")
        for target in range(page.wait_for(TARGET) - 1, 1, -1):
            page.click(LESS)
            page.wait_for(f"(target) => ({TARGET})() === target", target)
        page.click("dialog button", "Quick")
        page.start_game(first=1)

        for seen in page.turns():
            page.click_next(seen)

        assert page.evaluate(FALLBACKS_IN_USE) == [True, True]


def test_chromium_keeps_wasm_gc(device, host):
    page = device(f"{host.url}#t/BCDFGH", script=WATCH_FALLBACKS)
    expect(alert(page)).to_contain_text("not on this device")
    assert page.evaluate(FALLBACKS_IN_USE) == [False, False]


def test_a_home_screen_app_stays_awake_and_survives_a_system_gesture(device, host):
    page = device(host.url, size=TABLET, has_touch=True, script=HOME_SCREEN_APP)
    tools = page.context.new_cdp_session(page)
    share_the_screen(page, "Specific", target=3)
    start_by_chance(page)
    seen = my_turn(page)
    eventually(page, lambda: page.evaluate("document.querySelector('video').played.length"))
    box = page.locator(seen["can"][0]).first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    fingers = [{"id": n, "x": x + 4 * n, "y": y} for n in range(4)]

    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    tools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.evaluate(SET_HIDDEN, True)
    # The socket reconnects after a long silence, which is how a suspended page sees its absence.
    page.evaluate("() => { const {now} = Date; Date.now = () => now() + 60_000 }")
    page.evaluate(SET_HIDDEN, False)

    expect(alert(page)).to_contain_text("Multitasking & Gestures")
    expect(page.locator("[data-pressed]")).to_have_count(0)
    expect(page.locator(".table")).to_have_attribute("data-socket", "open")
    assert my_turn(page) == seen
    page.touchscreen.tap(x, y)
    play_until(lambda now: int(now["step"]) > int(seen["step"]), page, act=lambda *_: None)
