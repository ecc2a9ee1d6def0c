"""WebKit and Firefox as Debian ships them, driven with WebDriver's commands.

    with ENGINES["webkit"](tmp_path) as page:
        page.goto(url)
        page.click(".scene-roll")
        page.wait_for("() => document.title")

Playwright drives only its own builds of these two, and Selenium needs geckodriver, which Debian
lacks. A block fails if a page that `goto` opened has since raised or logged an error.
"""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress

from tools.harness.browser.play import AIM, AIM_AT_MOVE, LOOK, next_move
from tools.harness.server import free_port

PATIENCE = 45  # Seconds. A browser starts slowly on a busy machine.
FIREFOX_PREFS = {
    "network.dns.disabled": True,  # It reaches 127.0.0.1, and nothing that has a name.
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
NOTE_ERRORS = """() => {
  window.errors = [];
  const note = (type, words) => addEventListener(type, (event) => errors.push(words(event)));
  note("error", ({message, filename, lineno}) => `${message} ${filename}:${lineno}`);
  note("unhandledrejection", ({reason}) => `${reason} ${reason?.stack}`);
  note("securitypolicyviolation", (event) => `${event.violatedDirective} ${event.blockedURI}`);
  console.error = (...words) => errors.push(words.join(" "));
}"""

WHEN_WANTED = f"""() => {{
  const seen = ({LOOK})();
  return (seen.over || seen.can.length || seen.phase === "race") && seen;
}}"""


class DriverError(Exception):
    """The browser refused a command, or a script threw."""


class Page:
    """A browser's one tab. `send(command, body)` runs one of the commands in `WEBKIT_ROUTES`."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self.check_no_errors()
        self._send("Navigate", {"url": url})
        self.evaluate(NOTE_ERRORS)

    def evaluate(self, function, argument=None):
        """Call a JavaScript function in the page. If it returns a promise, wait for that."""
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", {"script": script, "args": [argument]})

    def wait_for(self, function, argument=None):
        """Wait until the function gives something, and return it."""
        return _until(lambda: self.evaluate(function, argument), f"{function} of {argument}")

    def click(self, selector, text=""):
        """Wait until a match that holds the text can be touched, and click it with the mouse."""
        self._click_at(self.wait_for(AIM, [selector, text]))

    def click_next(self, seen):
        """Make the move that `seen` calls for, unless the game moves on first."""
        aim = self.wait_for(AIM_AT_MOVE, [next_move(seen), seen])
        if point := aim["point"]:
            self._click_at(point)

    def start_game(self, first):
        """From the open table settings, let player number `first` begin, and press Go."""
        self.click(f".lobby-first .option:nth-child({first})")
        self.wait_for("() => !!document.querySelector('.lobby-first [aria-pressed=true] .avatar')")
        self.click(".dialog-top button")
        self.click(".lobby-start")

    def turns(self):
        """Yield what the page shows each time that it waits for a move, until the game is over."""
        give_up = time.monotonic() + 180
        while not (seen := self.wait_for(WHEN_WANTED))["over"]:
            assert time.monotonic() < give_up, f"stuck at {seen}"
            yield seen

    def check_no_errors(self):
        errors = self.evaluate("() => window.errors ?? []")
        assert not errors, errors

    def _click_at(self, point):
        moves = [{"type": "pointerMove", "duration": 0, **point}]
        moves += [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._send("PerformActions", {"actions": [{**mouse, "actions": moves}]})


WEBKIT_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


@contextmanager
def webkit(folder, size=(1024, 768)):
    """Run WebKitGTK on a virtual screen. Its window goes no narrower than 447 px."""
    port = free_port()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def request(path, body):
        data = json.dumps(body).encode()
        try:
            with direct.open(f"http://127.0.0.1:{port}/{path}", data, PATIENCE) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            with error:
                raise DriverError(error.read().decode()) from None

    xvfb = [_find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    driver = [_find("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    # With no graphics card, painting straight to the screen is much the cheaper way.
    plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    with (
        _running(xvfb, folder, stdout=subprocess.PIPE) as screen,
        _running(driver, folder, DISPLAY=f":{int(screen.stdout.readline())}", **plain),
    ):
        _connect(port).close()
        session = request("session", {"capabilities": {}})["sessionId"]
        yield from _tab(
            lambda command, body: request(f"session/{session}/{WEBKIT_ROUTES[command]}", body), size
        )


@contextmanager
def firefox(folder, size=(1024, 768)):
    """Run Firefox headless. It takes WebDriver's commands on a socket, its "Marionette"."""
    port = free_port()
    profile = folder / "firefox"
    profile.mkdir()
    prefs = {**FIREFOX_PREFS, "marionette.port": port}
    lines = [f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in prefs.items()]
    (profile / "user.js").write_text("\n".join(lines), encoding="utf-8")
    program = _find("firefox-esr", "firefox")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]

    with (
        _running(command, folder, stdout=subprocess.DEVNULL),
        _connect(port) as link,
        link.makefile("rb") as replies,
    ):

        def receive():
            length = b"".join(iter(lambda: replies.read(1).strip(b":"), b""))
            if not length:
                raise DriverError("Firefox has closed the connection")
            return json.loads(replies.read(int(length)))

        def send(command, body):
            message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
            link.sendall(b"%d:%b" % (len(message), message))
            *_, error, result = receive()
            if error:
                raise DriverError(error)
            return (result or {}).get("value")

        receive()  # Its greeting.
        send("NewSession", {})
        yield from _tab(send, size)


ENGINES = {"webkit": webkit, "firefox": firefox}


def _tab(send, size):
    send("SetWindowRect", {"width": size[0], "height": size[1]})
    page = Page(send)
    yield page
    page.check_no_errors()


def _find(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on the PATH. scripts/test installs it."
    return path


@contextmanager
def _running(command, folder, stdout=None, **variables):
    """Run a program with `folder` as its home, and end it afterwards."""
    kept = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "LANGUAGE": "en_GB"}
    environment = {**kept, "HOME": str(folder), "TMPDIR": str(folder), **variables}
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.terminate()


def _connect(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)

    return _until(attempt, "the browser to start")


def _until(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found
