"""What the pocket edition's tests do again and again."""

from playwright.sync_api import expect

from tools.harness.browser.editing import open_sample
from tools.harness.browser.play import eventually, play_until, press

# Every IndexedDB database and all of localStorage, whatever their shape.
DUMP = """async () => {
  const done = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const databases = [];
  for (const {name, version} of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores = {};
    for (const title of database.objectStoreNames) {
      const store = database.transaction(title).objectStore(title);
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      const rows = keys.map((key, at) => [key, values[at]]);
      stores[title] = {keyPath: store.keyPath, indexes, rows};
    }
    database.close();
    databases.push({name, version, stores});
  }
  return {databases, local: {...localStorage}};
}"""
RESTORE = """async ({databases, local}) => {
  Object.assign(localStorage, local);
  for (const {name, version, stores} of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [title, {keyPath, indexes, rows}] of Object.entries(stores)) {
        const store = request.result.createObjectStore(title, {keyPath});
        for (const index of indexes) store.createIndex(...index);
        for (const [key, value] of rows) store.add(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => { request.onsuccess = resolve });
    request.result.close();
  }
}"""
# A page script that inserts the code in %r at the start of the web worker's script.
IN_WORKER = """{
  const Real = Blob;
  Blob = function (parts, options) {
    return new Real(options?.type === "text/javascript" ? [%r, ...parts] : parts, options);
  };
}"""
# A page script for tests that open no table. It saves the seconds of Python's start.
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} };"
# Page scripts that make Chromium describe itself as Safari 17 on an iPad, which calls itself a Mac.
IPAD = """Object.defineProperties(navigator, {
  maxTouchPoints: {value: 5},
  userAgent: {value: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
    + " (KHTML, like Gecko) Version/17.6 Safari/605.1.15"},
});"""
HOME_SCREEN_APP = f"{IPAD} navigator.standalone = true;"
_SAVED = "Object.keys(localStorage).some((key) => key.endsWith('/people'))"


def alert(page):
    return page.locator("[role=alert]:visible:not(:empty)")


def stored_actions(page):
    [stores] = [one["stores"] for one in page.evaluate(DUMP)["databases"] if "log" in one["stores"]]
    return sum(line["kind"] == "action" for _, line in stores["log"]["rows"])


def my_turn(page):
    """Wait until the table waits for this device, as it then does for ever."""
    return play_until(lambda seen: seen["can"], page, act=lambda *_: None, within=60)


def play_a_bot(page):
    """Play as the first saved person, if there is one."""
    saved = page.evaluate(_SAVED)
    press(page, "Play a bot")
    if saved:
        page.locator(".people-known .option").first.click()
    return my_turn(page)


def share_the_screen(page, game, target):
    """Open a lobby for two, from the home page, and lower its target."""
    page.locator(".home-games .option", has_text=game).click()
    press(page, "Play together")
    expect(page.locator(".lobby-place")).to_have_count(2)
    press(page, "Table settings")
    less = page.get_by_role("button", name="Needed to win: less")
    shown = less.locator("..").locator("output")
    while (now := int(shown.inner_text())) > target:
        less.click()
        expect(shown).to_have_text(str(now - 1))
    page.get_by_role("button", name="Quick").click()
    press(page, "Close")


def wait_until_offline_ready(page):
    eventually(page, lambda: page.evaluate("navigator.serviceWorker.controller !== null"))


def reopen(page, url):
    """Close the tab with no warning, and open another."""
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(url)
    return page


def use_sample_deck(page, home):
    """Choose the editor's French verbs, and come back to the home page."""
    page.goto(f"{home}#decks")
    open_sample(page, "French verbs")
    press(page, "Play")
    expect(page.locator(".home")).to_contain_text("French verbs")
