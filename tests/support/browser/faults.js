// The layout checks. They run in the page, after measure.js.
// biome-ignore-all lint/correctness/noUnusedVariables: sweep.py joins the two files into one script.

const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";
const MOST_FRAMES = 20;
const SHORTEST_NAME = 2.5; // In ems: about three letters and the ellipsis.
const LONGEST_WHOLE_NAME = 12; // A longer word in a player's name may break, where nothing else will do.
const LEAST_FANNED = 0.2; // How much of each card in a fan must show.
// A game's seats and caption have no room to spare, so even a short name may be cut in them.
const CRAMPED = ".scene";
// These parts of a game stay in sight even under what a test lists as `overlays`.
const NEVER_COVERED = ".scene-caption, .scene-tools, .scene-edge";

function label(node) {
  if (node === document.documentElement) return "the screen's edge";
  const own = (one) => one.localName + [...one.classList].map((name) => `.${name}`).join("");
  const named = node.parentElement.closest("[class]");
  return named ? `${own(named)} ${own(node)}` : own(node);
}

const offsets = () =>
  [...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility())
    .map((node) => [node.offsetLeft, node.offsetTop, node.offsetWidth, node.offsetHeight])
    .join();

/**
 * Wait until two frames in a row are laid out alike. Offsets leave animated transforms out. They are
 * slow to read, so a frame in which nothing could have moved is taken on trust.
 */
async function settles() {
  let changed = false;
  const changes = new MutationObserver(() => {
    changed = true;
  });
  // A page hears of a resize in the first frame, and may pass it on in the second.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  let [before, settled] = [undefined, false];
  for (let frame = 0; frame < MOST_FRAMES && !settled; frame++) {
    changed = false;
    await new Promise(requestAnimationFrame);
    const moving = document.getAnimations().some(({ playState }) => playState === "running");
    const loading = [...document.images].some((image) => !image.complete);
    const now = changed || moving || loading ? offsets() : before;
    settled = now === before && document.fonts.status === "loaded";
    before = now;
  }
  changes.disconnect();
  return settled;
}

/** Return the words that show whole, for the checks that follow. */
function checkWords(words, facts, report) {
  return words.filter(({ word, node, typed, boxes }) => {
    const mayBreak = typed && word.length > LONGEST_WHOLE_NAME;
    if (boxes.length > 1 && !mayBreak) report("broken word", label(node), word);
    for (const box of boxes) {
      const cutter = cutBy(node, box, facts);
      if (cutter && !(typed && mayShorten(node) && endsInDots(cutter, box, facts)))
        report("clipped text", `${label(node)} by ${label(cutter)}`, word);
      if (cutter) return false;
      const frame = frameOf(node, facts);
      if (frame && beyond(box, frame.getBoundingClientRect()) > 1)
        report("spilt text", `${label(node)} out of ${label(frame)}`, word);
    }
    return true;
  });
}

const mayShorten = (node) => node.textContent.length > LONGEST_WHOLE_NAME || node.closest(CRAMPED);

/** A player's name may be cut short with an ellipsis, so long as its start can be read. */
function endsInDots(cutter, box, facts) {
  const { style, turn } = facts(cutter);
  if (style?.textOverflow !== "ellipsis") return false;
  const frame = cutter.getBoundingClientRect();
  const sideways = Math.round(turn / 90) % 2 || style.writingMode !== "horizontal-tb";
  const [start, end] = sideways ? ["left", "right"] : ["top", "bottom"];
  const name = cutter.closest("bdi[data-split]") ?? cutter; // Both parts of a split name count.
  const length = style.writingMode === "horizontal-tb" ? name.clientWidth : name.clientHeight;
  const wholeHeight = box[start] > frame[start] - 1 && box[end] < frame[end] + 1;
  const wholeLines =
    wholeHeight || (style.webkitLineClamp !== "none" && box.top >= frame.bottom - 2);
  return wholeLines && length >= SHORTEST_NAME * Number.parseFloat(style.fontSize);
}

/** The button, card or panel that a text is written on, unless it is pinned on or scrolls in it. */
function frameOf(start, facts) {
  for (let node = start; node !== document.body; node = node.parentElement) {
    const { style, layer } = facts(node);
    if (layer === node) return null;
    if (style.display !== "inline" && paints(node, style)) return node;
    if (style.position === "absolute" || style.position === "fixed") return null;
  }
  return null;
}

function checkOverlaps(words, facts, report) {
  const boxes = words.flatMap((word) => word.boxes.map((box) => ({ ...word, box })));
  boxes.sort((one, other) => one.box.top - other.box.top);
  boxes.forEach((one, index) => {
    for (let next = index + 1; boxes[next]?.box.top < one.box.bottom; next++) {
      const other = boxes[next];
      if (one.node === other.node || facts(one.node).layer !== facts(other.node).layer) continue;
      if (thickness(common(one.box, other.box)) <= 1.5) continue;
      const where = [label(one.node), label(other.node)].sort().join(" and ");
      report("overlapping text", where, `${one.word}, ${other.word}`);
    }
  });
}

// The middle, and towards each side, as fractions of a box.
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
];

const pointIn = (box, [across, down]) => [
  box.left + across * (box.right - box.left),
  box.top + down * (box.bottom - box.top),
];
const holds = (box, point) =>
  point[0] >= box.left && point[0] <= box.right && point[1] >= box.top && point[1] <= box.bottom;

/** What lies over a point even when it is scrolled to. Its node was at `origin` when it was measured. */
function coverOf(node, [x, y], origin, hides, scrollTo) {
  function look() {
    const now = node.getBoundingClientRect();
    const point = [x + now.left - origin.left, y + now.top - origin.top];
    if (!holds(viewport(), point)) return { outOfSight: true };
    if (node.contains(document.elementFromPoint(...point))) return {};
    const stack = document.elementsFromPoint(...point);
    const depth = stack.findIndex((one) => node.contains(one));
    if (depth < 0) return { outOfSight: true };
    return { cover: stack.slice(0, depth).find((one) => !one.contains(node) && hides(one)) };
  }
  const { cover, outOfSight } = look();
  if (!cover && !outOfSight) return undefined;
  scrollTo(node);
  return look().cover;
}

const viewport = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** Return a function that lists the elements whose boxes now hold a point. */
function indexByPlace(nodes) {
  const bands = new Map();
  const bandOf = (y) => Math.floor(y / 40);
  for (const node of nodes) {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    for (let band = bandOf(top); band <= bandOf(bottom); band++) {
      if (!bands.has(band)) bands.set(band, []);
      bands.get(band).push({ node, left, top, right, bottom });
    }
  }
  return (point) =>
    (bands.get(bandOf(point[1])) ?? []).filter((box) => holds(box, point)).map(({ node }) => node);
}

const amidItsLike = (node) =>
  [node.previousElementSibling, node.nextElementSibling].every(
    (other) => other?.localName === node.localName && other.className === node.className,
  );

// A timer is checked at its full length, whether or not it is running.
const forChecks = new CSSStyleSheet();
forChecks.replaceSync(`
  [data-hit] { pointer-events: auto !important }
  .scene-timer { background: red }`);

/** `targets` are [kind, node, box, spots], all measured before anything is scrolled. */
function checkCovers(targets, scope, overlays, facts, report) {
  const root = scope.matches("dialog:modal") ? scope : document.body;
  const timers = [...root.querySelectorAll(".scene-timer[hidden]")];
  for (const timer of timers) timer.hidden = false;
  const drawn = [...root.querySelectorAll(":not(svg *)")].filter((node) => node.checkVisibility());
  // What lets taps through can still hide things from the eye.
  const untappable = new Set(
    drawn.filter((node) => getComputedStyle(node).pointerEvents === "none"),
  );
  if (!document.adoptedStyleSheets.includes(forChecks)) document.adoptedStyleSheets.push(forChecks);
  for (const node of untappable) node.setAttribute("data-hit", "");
  const elementsAt = indexByPlace(drawn);
  const view = viewport();
  let bars;
  const hasBars = () =>
    (bars ??= drawn.some((n) => /sticky|fixed/.test(getComputedStyle(n).position)));

  // A hit test is slow. It is left out where no other element's box is, or can be scrolled to be.
  function mayBeCovered(node, point, hides) {
    const { layer } = facts(node);
    if (layer && !holds(layer.getBoundingClientRect(), point)) return true;
    if (!holds(view, point) && (layer || hasBars())) return true;
    return elementsAt(point).some(
      (one) => !one.contains(node) && !node.contains(one) && hides(one),
    );
  }

  const trials = targets.flatMap(([kind, node, box, spots]) => {
    const control = kind === "covered control";
    const excused = overlays && !node.closest(NEVER_COVERED);
    const hides = (one) =>
      !(excused && one.closest(overlays)) &&
      ((control && !untappable.has(one.closest("svg") ?? one)) ||
        (facts(one).seen && paints(one, facts(one).style)));
    // A pseudo-element can take taps outside its element's box. So a control's middle is always
    // tried, except that a run of like controls is tried at its ends.
    const always = control && !amidItsLike(node);
    return spots
      .map((spot) => pointIn(box, spot))
      .filter((point, at) => (always && at === 0) || mayBeCovered(node, point, hides))
      .map((point) => ({ kind, node, point, hides, origin: node.getBoundingClientRect() }));
  });

  const scrolled = new Map();
  function scrollTo(node) {
    for (let one = node; one && !scrolled.has(one); one = one.parentElement)
      scrolled.set(one, [one.scrollLeft, one.scrollTop]);
    node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  }
  for (const { kind, node, point, hides, origin } of trials) {
    const cover = coverOf(node, point, origin, hides, scrollTo);
    if (cover) report(kind, `${label(node)} by ${label(cover)}`, node.textContent);
  }
  for (const timer of timers) timer.hidden = true;
  for (const node of untappable) node.removeAttribute("data-hit");
  for (const [node, [left, top]] of scrolled)
    if (node.scrollLeft !== left || node.scrollTop !== top) node.scrollTo(left, top);
}

/** The children of a fan overlap from left to right. */
function checkFan(fan, report) {
  const boxes = [...fan.children].map((card) => card.getBoundingClientRect());
  const hidden = (box, index) => boxes[index + 1]?.left - box.left < LEAST_FANNED * box.width;
  if (boxes.some(hidden)) report("hidden card", label(fan), "");
}

/** Return each fault as [kind, where, a sample of its text]. Sweep.check explains the options. */
async function findFaults({ screen, alone, overlays, clear, fans, unscrolled }) {
  if (!(await settles())) return [["unsettled layout", screen, ""]];
  const facts = createFacts();
  const all = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((n) => shows(n, facts));
  const [shown] = all(document, screen);
  if (!shown) return [["screen gone", screen, ""]];
  const scope = all(document, "dialog[open]").pop() ?? (alone ? shown : document.body);
  const faults = new Map();
  const report = (kind, where, text) => faults.set(kind + where, [kind, where, text.slice(0, 40)]);

  if (scope === document.body && document.documentElement.scrollWidth > innerWidth)
    report("sideways scroll", "the page", "");
  const words = checkWords(wordsIn(scope, facts), facts, report);
  const underneath = ({ node }) => !(overlays && node.closest(overlays));
  checkOverlaps(words.filter(underneath), facts, report);
  // In a caption, the foot of each letter is tried too, since the timer runs along the bottom.
  const targets = words.map(({ node, boxes }) => [
    "covered text",
    node,
    boxes[0],
    node.closest(".scene-caption") ? [SPOTS[0], [0.5, 0.95]] : SPOTS.slice(0, 1),
  ]);
  if (fans) for (const fan of all(scope, fans)) checkFan(fan, report);
  for (const node of all(scope, clear ? `${CONTROLS}, ${clear}` : CONTROLS)) {
    const box = node.getBoundingClientRect();
    const cutter = cutBy(node, box, facts);
    if (cutter)
      report("control off screen", `${label(node)} past ${label(cutter)}`, node.textContent);
    else if (unscrolled && beyond(box, viewport()) > 1)
      report("control needs scrolling", label(node), node.textContent);
    else targets.push(["covered control", node, box, SPOTS]);
  }
  checkCovers(targets, scope, overlays, facts, report);
  return [...faults.values()];
}
