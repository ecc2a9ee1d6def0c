"""Two tabs on one game, updating to a new release, and failures to start."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.support.browser.pocket import (
    IN_WORKER,
    alert,
    my_turn,
    play_a_bot,
    stored_actions,
    wait_until_offline_ready,
)
from tools.harness.browser.play import LOOK, eventually, in_phase, play_until, press
from tools.pocket.build import build

NO_BROADCASTS = IN_WORKER % "BroadcastChannel = class { constructor() { throw new Error() } };"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((done) => { worker.onstatechange = done });
  }
  return registration.waiting !== null;
}"""


def test_the_tab_that_opens_a_game_last_has_it(device, host):
    first = device(host.url)
    step = play_a_bot(first)["step"]
    second = first.context.new_page()
    second.goto(first.url)
    assert my_turn(second)["step"] == step
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()

    press(first, "Play here")

    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    second.get_by_role("link", name="Home").click()
    expect(second.locator(".home")).to_be_visible()
    play_until(in_phase("race"), first)


def test_a_tab_that_was_not_told_still_cannot_write(device, host):
    first = device(host.url, script=NO_BROADCASTS)
    seen = play_a_bot(first)
    second = first.context.new_page()
    second.goto(first.url)
    my_turn(second)

    first.locator(seen["can"][0]).first.click()

    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert stored_actions(second) == int(seen["step"]) == int(second.evaluate(LOOK)["step"])


def test_a_new_release_waits_for_the_game_and_comes_whole_or_not_at_all(device, host, tmp_path):
    parts = {n: host.files[host.named(n)] for n in ("files", "worker", "wasm", "library")}
    parts["worker"] = gzip.compress(gzip.decompress(parts["worker"]) + b"\n", 1)
    newer, _ = build(tmp_path, "https://example.org/newer", parts)
    page = device(host.url)
    wait_until_offline_ready(page)
    seen, old_app = play_a_bot(page), host.named("app")

    host.publish(newer)
    whole = host.files[host.named("worker")]
    host.files[host.named("worker")] = whole[: len(whole) // 2]  # The HTTP cache keeps this.
    device.allowed += ["integrity", "SRI"]
    assert page.evaluate(UPDATE) is False
    host.publish(newer)
    host.sent.clear()
    assert page.evaluate(UPDATE) is True
    assert host.named("wasm") not in dict(host.sent)
    host.stop()
    assert page.locator("script[src]").get_attribute("src") == old_app != host.named("app")
    assert page.evaluate(LOOK) == seen

    page.go_back()

    expect(page.locator("script[src]")).to_have_attribute("src", host.named("app"))
    page.get_by_role("link", name="Carry on").click()
    assert my_turn(page)["step"] == seen["step"]
    assert len(page.evaluate("caches.keys()")) == 1


def test_home_shows_while_the_engine_loads_and_a_tap_is_not_lost(device, host):
    arrives = host.hold(host.named("wasm"))
    page = device(host.url)
    press(page, "Play a bot")
    bar = page.get_by_role("progressbar", name="Getting the game ready")
    eventually(page, lambda: 0 < bar.evaluate("(bar) => bar.value") < 1)
    arrives.set()
    assert my_turn(page)["step"] == "1"


@pytest.mark.parametrize(
    ("file", "damage"),
    [("wasm", "cut"), ("library", "changed"), ("files", "gone"), ("app", "cut"), ("app", "gone")],
)
def test_a_broken_download_says_so_and_can_be_tried_again(device, host, file, damage):
    device.allowed += ["404", "missing or damaged", "SyntaxError"]
    name = host.named(file)
    whole = host.files.pop(name)
    if damage != "gone":
        host.files[name] = whole[: len(whole) // 2] if damage == "cut" else whole[:-1] + b"?"
    page = device(host.url)
    if file in ("wasm", "library"):
        press(page, "Play a bot")
    expect(alert(page)).to_contain_text("did not download completely")

    host.files[name] = whole
    press(page, "Try again")

    expect(page.locator(".home")).to_be_visible()
    if file == "wasm":
        play_a_bot(page)


@pytest.mark.parametrize("share", [0.06, 0.9])
def test_a_single_file_that_was_cut_short_says_so(device, built, tmp_path, share):
    device.allowed += ["missing or damaged"]
    whole, cut = (built / "quickpaws.html").read_bytes(), tmp_path / "cut.html"
    cut.write_bytes(whole[: int(len(whole) * share)])
    page = device(f"{cut.as_uri()}#t/BCDFGH")
    expect(alert(page)).to_contain_text("get a new copy")


@pytest.mark.parametrize(
    ("script", "locale", "words"),
    [
        ("delete window.DecompressionStream", "en", "too old"),
        ("delete window.WebAssembly", "fr-CA", "trop ancien"),
        (
            IN_WORKER
            % "WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8));",
            "en",
            "too old",
        ),
        (IN_WORKER % "IDBFactory.prototype.open = null;", "en", "will not let the game save"),
        (IN_WORKER % "throw new RangeError('out of memory');", "en", "stopped working"),
    ],
    ids=["old", "no WebAssembly", "old WebAssembly", "no storage", "crash"],
)
def test_a_browser_that_cannot_run_it_says_why(device, host, script, locale, words):
    device.allowed += ["out of memory"]
    page = device(f"{host.url}#t/BCDFGH", script=script, locale=locale)
    expect(alert(page)).to_contain_text(words)
