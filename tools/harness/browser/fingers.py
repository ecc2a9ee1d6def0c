"""Several fingers on one touch screen, sent to Chromium as real touch events."""

import time
from itertools import count


def middle(control):
    """Wait until a control is in view and at rest, and return its centre."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """The fingers on a page that was opened with `has_touch=True`.

    Events carry the time `now`, so the length of a press and the gap between two taps do not depend
    on the machine's load. `wait` advances it, and so does looking up a locator with no finger down,
    and `overlap`.
    """

    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)
        self._ids = count()
        self._down = {}
        self.now = time.time()

    def wait(self, seconds):
        """Advance `now`, and wait for it, since the page distrusts a time in the future."""
        self.now += seconds
        time.sleep(max(0, self.now - time.time()))

    def down(self, place):
        """Put a finger on a locator or an (x, y) point, and return the finger's id."""
        finger = next(self._ids)
        if not isinstance(place, tuple):
            place = middle(place)
            if not self._down:
                self.now = time.time()
        self._down[finger] = place
        self._send("touchStart", self._down)
        return finger

    def slide(self, finger, right, down):
        x, y = self._down[finger]
        for part in (0.25, 0.5, 0.75, 1):
            self._down[finger] = x + part * right, y + part * down
            self._send("touchMove", self._down)

    def up(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, place):
        self.up(self.down(place))

    def overlap(self, *places):
        """Put a finger on each place, and then lift them in the same order."""
        points = [place if isinstance(place, tuple) else middle(place) for place in places]
        self.now = time.time()
        for finger in [self.down(point) for point in points]:
            self.up(finger)

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self._screen.send("Input.dispatchTouchEvent", event)
