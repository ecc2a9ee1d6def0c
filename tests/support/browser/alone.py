"""Help for the pages that need no table: what they say, and a quicker clock."""


def hear(page, words):
    """Wait until these words have been said."""
    page.wait_for_function("words => spoken.some((text) => text.includes(words))", arg=words)


def call(page, module, function):
    """Return what `function` makes of one of the client's modules, as the page has loaded it."""
    return page.evaluate(
        f"""async () => {{
          const main = document.querySelector("script[type=module]").src;
          return ({function})(await import(new URL("{module}", main)));
        }}"""
    )


def hurry(page, times=25):
    call(page, "core/motion.js", f"(motion) => motion.setSpeed({times})")


def skip_ahead(page, ms):
    """Make the next touch seem this much later. Timers are left alone."""
    page.evaluate(
        """(ms) => {
          const now = performance.now.bind(performance);
          performance.now = () => now() + ms;
          Object.defineProperty(Event.prototype, "timeStamp", {get: () => performance.now()});
        }""",
        ms,
    )


def check_fits(page):
    """Fail if the page scrolls, or a button or the caption is cut off."""
    cut = page.evaluate(
        """async () => {
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          const beyond = (node) => {
            const {left, top, right, bottom} = node.getBoundingClientRect();
            return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
          };
          const {scrollWidth, scrollHeight} = document.documentElement;
          const caption = document.querySelector(".scene-caption");
          return [
            (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page",
            caption?.firstChild.offsetHeight > caption?.clientHeight && caption.textContent,
            ...[...document.querySelectorAll("button, a, input")].filter(beyond)
              .map((node) => node.outerHTML.slice(0, 120)),
          ].filter(Boolean);
        }"""
    )
    assert not cut, cut
