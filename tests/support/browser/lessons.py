"""Follow a lesson that teaches a game."""

from tests.support.browser.alone import check_fits

# Returns the lesson's beat that is waiting for a tap, and the place that the hand points at.
WAITING = """() => {
  if (document.querySelector(".learn-end")) return {beat: "end"};
  const hand = document.querySelector(".learn-guide[data-tap]:not([hidden])");
  const beat = document.querySelector(".scene")?.dataset.beat;
  if (!hand) return false;
  const {x, y, width, height} = hand.getBoundingClientRect();
  return {beat, x: x + width / 2, y: y + height / 2};
}"""


def follow(page, until="end", *, keyboard=False):
    """Tap only where the hand points, until the lesson reaches the beat named `until`."""
    while (now := page.wait_for_function(WAITING).json_value())["beat"] != until:
        assert now["beat"] != "end"
        check_fits(page)
        if keyboard:
            page.keyboard.press("Enter")
        else:
            page.mouse.click(now["x"], now["y"])
