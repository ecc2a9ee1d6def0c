// Where things are on a page, for faults.js. A box is {left, top, right, bottom} in the viewport.
// biome-ignore-all lint/correctness/noUnusedVariables: sweep.py joins the two files into one script.

/** What the checks need to know of an element and its ancestors. Make one for each layout. */
function createFacts() {
  const known = new Map();
  const rootScrolls = document.documentElement.scrollHeight > innerHeight;
  const outside = { seen: true, turn: 0, layer: null };

  return function facts(node) {
    if (node === document.documentElement) return outside;
    if (known.has(node)) return known.get(node);
    const above = facts(node.parentElement);
    const style = getComputedStyle(node);
    // Each read of a computed style is slow, so those that every word needs are kept.
    const { position, overflow, transform } = style;
    const { a, b } = transform === "none" ? { a: 1, b: 0 } : new DOMMatrix(transform);
    const slides =
      position === "sticky" ||
      (position === "fixed" && rootScrolls) ||
      (overflow !== "visible" &&
        ((scrolls(style.overflowY) && node.scrollHeight > node.clientHeight) ||
          (scrolls(style.overflowX) && node.scrollWidth > node.clientWidth)));
    const found = {
      style,
      position,
      overflow,
      transform,
      // `inset(50%)` is how words are kept for screen readers alone.
      seen: above.seen && style.opacity !== "0" && style.clipPath !== "inset(50%)",
      turn:
        above.turn + (Math.atan2(b, a) * 180) / Math.PI + (Number.parseFloat(style.rotate) || 0),
      // Things in different layers slide past each other as the page scrolls.
      layer: slides ? node : above.layer,
    };
    known.set(node, found);
    return found;
  };
}

const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

const shows = (node, facts) =>
  node.checkVisibility({ visibilityProperty: true }) && facts(node).seen;

const paints = (node, style) =>
  node.matches("img, svg, canvas, video") ||
  style.backgroundImage !== "none" ||
  !/^rgba\(.*, 0(\.[0-4]\d*)?\)$/.test(style.backgroundColor);

/** How far one box sticks out of another. */
const beyond = (box, frame) =>
  Math.max(
    frame.left - box.left,
    frame.top - box.top,
    box.right - frame.right,
    box.bottom - frame.bottom,
  );

const common = (one, other) => ({
  left: Math.max(one.left, other.left),
  top: Math.max(one.top, other.top),
  right: Math.min(one.right, other.right),
  bottom: Math.min(one.bottom, other.bottom),
});

const thickness = (box) => Math.min(box.right - box.left, box.bottom - box.top);

/** Follow a box up through all that clips it. Return what cuts it off for good, if anything does. */
function cutBy(start, whole, facts) {
  let box = whole;
  let position = "static";
  for (let node = start; node !== document.documentElement; node = node.parentElement) {
    const { style, overflow, transform, position: own } = facts(node);
    const escapes = position === "fixed" || (position === "absolute" && own === "static");
    if (escapes && transform === "none" && style.filter === "none") continue;
    position = own;
    if (overflow === "visible" || style.display === "inline") continue;
    const frame = node.getBoundingClientRect();
    const reach = { left: frame.left, top: frame.top, right: frame.right, bottom: frame.bottom };
    if (scrolls(style.overflowX)) {
      reach.left -= node.scrollLeft;
      reach.right = Math.max(frame.right, reach.left + node.clientLeft + node.scrollWidth);
    }
    if (scrolls(style.overflowY)) {
      reach.top -= node.scrollTop;
      reach.bottom = Math.max(frame.bottom, reach.top + node.clientTop + node.scrollHeight);
    }
    if (beyond(box, reach) > 1) return node;
    // Scrolling can bring it into this frame, so from here on the frame stands for it.
    if (beyond(box, frame) > 1) box = frame;
  }
  const root = document.documentElement;
  const [top, height] = position === "fixed" ? [0, innerHeight] : [-scrollY, root.scrollHeight];
  return beyond(box, { left: 0, top, right: innerWidth, bottom: top + height }) > 1 ? root : null;
}

const pen = new OffscreenCanvas(1, 1).getContext("2d");

const margins = new Map();

/** Return the parts of a word's line that are empty above and below its letters. */
function marginsOf(word, font) {
  if (!margins.has(font + word)) {
    pen.font = font;
    const size = pen.measureText(word);
    const line = size.fontBoundingBoxAscent + size.fontBoundingBoxDescent;
    const over = (size.fontBoundingBoxAscent - size.actualBoundingBoxAscent) / line;
    const under = (size.fontBoundingBoxDescent - size.actualBoundingBoxDescent) / line;
    margins.set(font + word, [over, under]);
  }
  return margins.get(font + word);
}

/** A font's line is far taller than its letters. Trim a word's box to the letters themselves. */
function inkOf({ left, top, right, bottom }, word, { style, turn }) {
  const [over, under] = marginsOf(word, `${style.fontWeight} 100px ${style.fontFamily}`);
  const quarters = (Math.round(turn / 90) + (style.writingMode === "horizontal-tb" ? 0 : 1)) & 3;
  const [first, last] = quarters === 0 || quarters === 3 ? [over, under] : [under, over];
  const [width, height] = [right - left, bottom - top];
  return quarters % 2
    ? { left: left + first * width, top, right: right - last * width, bottom }
    : { left, top: top + first * height, right, bottom: bottom - last * height };
}

/** An ellipsis, or a change of direction, gives a word several boxes on one line. */
function startsLine(box, index, boxes) {
  const level = (one, sides) => sides.every((side) => Math.abs(one[side] - box[side]) < 1);
  const sameLine = (one) => level(one, ["top", "bottom"]) || beyond(box, one) < 1;
  return thickness(box) > 0 && !boxes.slice(0, index).some(sameLine);
}

// A line may end at a space, a hyphen, a soft hyphen or a slash.
const WORD = /[^\s\u00ad\u200b\u2066-\u2069/–—-]+/gu;

/** Every word that shows, with a box for each line that it lies on. */
function wordsIn(scope, facts) {
  const words = [];
  const range = new Range();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const node = text.parentElement;
    if (!text.data.trim() || node.closest("option, textarea") || !shows(node, facts)) continue;
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter(startsLine);
      // The hyphen that ends a line is measured with the letter after it.
      if (text.data[index - 1] === "\u00ad") {
        range.setEnd(text, index + 1);
        if (range.getClientRects().length > 1) lines.shift();
      }
      // A player's own text is in a <bdi>, or between Unicode's isolating marks.
      const isolated =
        text.data.lastIndexOf("\u2068", index) > text.data.lastIndexOf("\u2069", index);
      const typed = isolated || Boolean(node.closest("bdi"));
      const boxes = lines.map((box) => inkOf(box, word, facts(node)));
      if (boxes.length) words.push({ word, node, typed, boxes });
    }
  }
  return words;
}
