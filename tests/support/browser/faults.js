// The layout checks. They run in the page, after measure.js.
// biome-ignore-all lint/correctness/noUnusedVariables: sweep.py joins the two files into one script.

const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";
const MOST_FRAMES = 20;
const SHORTEST_NAME = 2.5; // In ems: about three letters and the ellipsis.
const LONGEST_WHOLE_NAME = 12; // A longer word in a player's name may break, where nothing else will do.

function label(node) {
  if (node === document.documentElement) return "the screen's edge";
  const own = (one) => one.localName + [...one.classList].map((name) => `.${name}`).join("");
  const named = node.parentElement.closest("[class]");
  return named ? `${own(named)} ${own(node)}` : own(node);
}

/** Wait until two frames in a row are laid out alike. Offsets leave animated transforms out. */
async function settles() {
  let before;
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const now = [...document.body.querySelectorAll("*")]
      .map((node) => [node.offsetLeft, node.offsetTop, node.offsetWidth, node.offsetHeight])
      .join();
    if (now === before && document.fonts.status === "loaded") return true;
    before = now;
  }
  return false;
}

/** Return the words that show whole, for the checks that follow. */
function checkWords(words, facts, report) {
  return words.filter(({ word, node, typed, boxes }) => {
    const mayBreak = typed && word.length > LONGEST_WHOLE_NAME;
    if (boxes.length > 1 && !mayBreak) report("broken word", label(node), word);
    for (const box of boxes) {
      const cutter = cutBy(node, box, facts);
      if (cutter && !(typed && endsInDots(cutter, box, facts)))
        report("clipped text", `${label(node)} by ${label(cutter)}`, word);
      if (cutter) return false;
      const frame = frameOf(node, facts);
      if (frame && beyond(box, frame.getBoundingClientRect()) > 1)
        report("spilt text", `${label(node)} out of ${label(frame)}`, word);
    }
    return true;
  });
}

/** A player's name may be cut short with an ellipsis, so long as its start can be read. */
function endsInDots(cutter, box, facts) {
  const { style, turn } = facts(cutter);
  if (style?.textOverflow !== "ellipsis") return false;
  const frame = cutter.getBoundingClientRect();
  const sideways = Math.round(turn / 90) % 2 || style.writingMode !== "horizontal-tb";
  const [start, end] = sideways ? ["left", "right"] : ["top", "bottom"];
  const length = style.writingMode === "horizontal-tb" ? cutter.clientWidth : cutter.clientHeight;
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

/** What lies over a box even when it is scrolled to. Its node was at `origin` when it was measured. */
function coverOf(node, box, origin, spots, hides) {
  function at([across, down]) {
    const now = node.getBoundingClientRect();
    const x = box.left + across * (box.right - box.left) + now.left - origin.left;
    const y = box.top + down * (box.bottom - box.top) + now.top - origin.top;
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex((one) => node.contains(one));
    if (depth < 0) return { outOfSight: true };
    return { cover: stack.slice(0, depth).find((one) => !one.contains(node) && hides(one)) };
  }
  for (const spot of spots) {
    let found = at(spot);
    if (found.cover || found.outOfSight) {
      node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      found = at(spot);
    }
    if (found.cover) return found.cover;
  }
  return null;
}

const hitEverything = new CSSStyleSheet();
hitEverything.replaceSync("* { pointer-events: auto !important }");

/** `targets` are [kind, node, box, spots], all measured before anything is scrolled. */
function checkCovers(targets, overlays, facts, report) {
  const everything = [...document.querySelectorAll("*")];
  const scrolled = everything.map((node) => [node, node.scrollLeft, node.scrollTop]);
  const origins = targets.map(([, node]) => node.getBoundingClientRect());
  const takesTaps = new Set(everything.filter((n) => getComputedStyle(n).pointerEvents !== "none"));
  // What lets taps through can still hide things from the eye.
  document.adoptedStyleSheets = [hitEverything];
  targets.forEach(([kind, node, box, spots], index) => {
    const hides = (one) =>
      !(overlays && one.closest(overlays)) &&
      ((kind === "covered control" && takesTaps.has(one)) ||
        (facts(one).seen && paints(one, getComputedStyle(one))));
    const cover = coverOf(node, box, origins[index], spots, hides);
    if (cover) report(kind, `${label(node)} by ${label(cover)}`, node.textContent);
  });
  document.adoptedStyleSheets = [];
  for (const [node, left, top] of scrolled)
    if (node.scrollLeft !== left || node.scrollTop !== top) node.scrollTo(left, top);
}

/** Return each fault as [kind, where, a sample of its text]. Sweep.check explains the options. */
async function findFaults({ screen, alone, overlays, clear }) {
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
  const targets = words.map(({ node, boxes }) => [
    "covered text",
    node,
    boxes[0],
    SPOTS.slice(0, 1),
  ]);
  for (const node of all(scope, clear ? `${CONTROLS}, ${clear}` : CONTROLS)) {
    const box = node.getBoundingClientRect();
    const cutter = cutBy(node, box, facts);
    if (cutter)
      report("control off screen", `${label(node)} past ${label(cutter)}`, node.textContent);
    else targets.push(["covered control", node, box, SPOTS]);
  }
  checkCovers(targets, overlays, facts, report);
  return [...faults.values()];
}
