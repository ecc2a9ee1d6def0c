"""A game's scene with no table behind it, drawn from frames that a test makes up."""

from playwright.sync_api import expect

from quickpaws.games.specific.animals import ANIMALS

_DRAW = """async ([name, deck]) => {
  const from = (path) => import(new URL(path, document.querySelector("script").src));
  const [{GAMES}, {createScene}, {createTools}] = await Promise.all(
    ["games/index.js", "table/scene/scene.js", "table/scene/menu.js"].map(from));
  const game = await GAMES[name].load();
  window.drawn?.abort();
  const {signal} = (window.drawn = new AbortController());
  await game.loadAppearance({deck}, signal);
  const session = {table: {}, you: {players: [0]}, hasSay: true, watch: (draw) => draw()};
  const tools = createTools(session, game, {signal});
  window.presses = [];
  const playerActions = {press: (seat, {at}) => presses.push([seat, at]), pick() {}};
  window.scene = createScene(game, {name, tools, playerActions, signal});
  const screen = Object.assign(document.createElement("div"), {className: "whole-screen"});
  screen.append(scene.node);
  document.getElementById("page").replaceChildren(screen);
  // A resize may swap one board for several, and new boards have seen no events.
  window.moment = [];
  const again = () => moment.forEach((draw) => draw());
  new MutationObserver(again).observe(scene.node.querySelector(".scene-room"), {childList: true});
}"""
_SHOW = """(frame) => {
  const draw = () => scene.show({...frame, step: ++steps, pressed: new Map(frame.pressed)});
  window.steps ??= 0;
  window.moment = [draw];
  draw();
}"""
FACES = ("fox", "panda", "owl", "frog", "lion", "rabbit", "koala", "penguin", "pig", "monkey")
COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "teal", "brown", "grey")
RACE = {"id": 1, "show_at": 0, "ends_at": 0}
CROCODILE = {"legs": "4", "environment": "water", "diet": "carnivore"}
PANELS = ".specific-verdict, .scene-photo, .specific-chooser, .specific-paws, .specific-hunt-over"
IN_SIGHT = ".scene-middle:first-child :is([data-held], .scene-die, .specific-whose-pick)"
# A verdict and a photo finish stay until the sweep has seen them.
HOLD_STILL = """{
  const later = setTimeout;
  window.setTimeout = (run, ms) => (window.scene && ms > 1000 ? 0 : later(run, ms));
}"""
# Lists what is wrong with a game's layout: parts that overlap, are too small or are off the screen.
SCENE_FAULTS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.offsetWidth && getComputedStyle(node).visibility === "visible");
  const {scrollWidth, scrollHeight} = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["it scrolls"] : [];
  const parts = shown(".scene button, .scene-seat, .scene-caption, .scene-die, .eeek-hand");
  parts.forEach((node, index) => {
    const box = node.getBoundingClientRect(), name = node.className;
    const margin = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
    if (margin < -1) faults.push(`${name} is off the screen`);
    const side = Math.min(box.width, box.height);
    if (node.localName === "button" && side < 40) faults.push(`${name} is ${side} px`);
    for (const other of parts.slice(index + 1)) {
      const {left, right, top, bottom} = other.getBoundingClientRect();
      const x = Math.min(right, box.right) - Math.max(left, box.left);
      const y = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (Math.min(x, y) > 2) faults.push(`${name} overlaps ${other.className}`);
    }
  });
  const [caption] = shown(".scene-caption");
  if (caption.firstChild.offsetHeight > caption.clientHeight) faults.push("the caption is cut");
  return [...new Set(faults)];
}"""


class Scene:
    """Specific for `count` players, of whom the first `here` are at this screen."""

    def __init__(self, page, count, here, name=lambda _: "", head_start=0, deck="animals"):
        expect(page.locator(".home")).to_be_visible()
        page.evaluate(_DRAW, ["specific", deck])
        self.page, self.mine = page, list(range(here))
        self.players = [
            {"id": seat, "name": name(seat), "face": FACES[seat], "colour": COLOURS[seat]}
            | {"level": None, "link": "good", "head_start": head_start}
            for seat in range(count)
        ]
        self.view = {
            "turn": 0,
            "variant": "standard",
            "target": 3,
            "layout": list(ANIMALS),
            "dice": CROCODILE,
            "held": [[] for _ in range(count)],
            "chosen": [],
            "touched": [],
            "owing": [],
            "winners": [],
        }

    def deal(self, each):
        """Give everyone so many tiles, and leave the crocodile and the tiger on the table."""
        tiles = iter(tile for tile in ANIMALS if tile not in ("crocodile", "tiger"))
        self.view["held"] = [[next(tiles) for _ in range(each)] for _ in self.players]
        self.view["target"] = max(3, each + 1)

    def frame(self, phase, view=None, **frame):
        usual = {"players": self.players, "mine": self.mine, "live": True}
        if phase == "race":
            usual |= {"race": RACE, "claimers": list(range(len(self.players)))}
        view = {**self.view, "phase": phase, **(view or {})}
        return {**usual, "view": view, **frame}

    def show(self, phase, view=None, **frame):
        self.page.evaluate(_SHOW, self.frame(phase, view, **frame))

    def finish(self, *paws):
        self.page.evaluate("(paws) => { moment.push(() => scene.finish(paws)); moment[1]() }", paws)


def touched(seat, outcome, tile):
    owes = outcome == "wrong-tile"
    event = {"seat": seat, "outcome": outcome, "tile": tile, "names": None, "owes": owes}
    return {"type": "touched", **event}


def closed(*fitting):
    return {"type": "round-closed", "timed_out": False, "fitting": fitting}


def paw(seat, at, result, ms, head_start=0, **more):
    times = {"ms": ms, "pad": 0, "head_start": head_start, "counted": ms - head_start}
    return {"seat": seat, "at": at, "result": result, **times, **more}
