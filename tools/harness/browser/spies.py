"""Scripts that run before the page's own, to watch what it does."""

# `wires.at(-1).silent = true` makes the socket a link that has died without closing.
SOCKET = """
Object.assign(window, {sent: [], heard: [], wires: []});
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    wires.push(this);
    this.addEventListener("message", (event) =>
      this.silent ? event.stopImmediatePropagation() : heard.push(JSON.parse(event.data)));
  }
  send(data) {
    if (this.silent) return;
    sent.push(JSON.parse(data));
    super.send(data);
  }
};
"""

VOICE_AND_SOUND = """
Object.assign(window, {spoken: [], notes: 0});
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => [{lang: "en-GB", localService: false}, {lang: "en-US", localService: true}],
  speak: ({text, voice}) => text && spoken.push(voice.localService ? text : "sent to a cloud"),
  cancel() {},
}});
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""

# Calls `window.onPhase` in the very task that draws a new phase.
PHASES = """
let last;
new MutationObserver(() => {
  const phase = document.querySelector(".scene")?.dataset.phase;
  if (phase !== last) window.onPhase?.(phase);
  last = phase;
}).observe(document, {subtree: true, attributeFilter: ["data-phase"]});
"""


def sent(page, kind):
    return page.evaluate("(kind) => sent.filter(({type}) => type === kind)", kind)


def heard(page, kind):
    return page.evaluate("(kind) => heard.filter(({type}) => type === kind)", kind)


def things_on(page, card):
    """Return the words that describe a card which the page has been shown."""
    pictures = [picture for message in heard(page, "pictures") for picture in message["pictures"]]
    return next(one for one in reversed(pictures) if one["card"] == card)["things"]


def mouse_faces_the_viewer(page):
    """Return whether the card of the current look has a mouse that is not seen from behind."""
    things = page.evaluate(
        """() => {
          const {grid, look} = heard.findLast(({type}) => type === "play").view;
          const pictures = heard.flatMap(({pictures}) => pictures ?? []);
          return pictures.findLast(({card}) => card === grid[look])?.things ?? [];
        }"""
    )
    return "mouse" in things and "from-behind" not in things
