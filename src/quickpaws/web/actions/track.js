// Reads a track: how one part or prop moves during an action. A track is a list of clauses with
// semicolons between them. Times are percentages of the action, and lengths are in the units of the
// part's own path data.
//
//   at 80 90              The point about which a part turns, or at which a prop's origin is put.
//   20 x5 y-8 r30 s1.2    A pose: a shift, a turn in degrees and a scale. `w` and `h` scale one
//                         way, and `k` skews. A time with no pose is the resting pose.
//   20-60 r30             A pose that is held.
//   20-60*5 r30 / r-30    Five poses, evenly spaced, taken from the list in turn.
//   40 y9 fall            How a pose is reached: `fall` speeds up, `fast` slows down, `even` does
//                         neither, and the default does both.
//   hidden 20-60          When a part is hidden.
//   shown 20-60           When a prop shows. The default is from its first pose to its last.
//   in head               Where a prop goes. `in` and `under` a part move with the part, and
//                         `before` and `after` it do not. The default is in front of everything.

/**
 * @typedef {Record<"x" | "y" | "r" | "s" | "w" | "h" | "k", number>} Pose
 * @typedef {{time: number, pose: Pose, easing: string}} Key
 * @typedef {object} Track
 * @property {number[]} at
 * @property {Key[]} keys In order of time, from 0 to 100.
 * @property {number[][]} hidden The periods in which nothing is drawn, in order.
 * @property {string[]} place A relation such as "in", and a part's name.
 */

/** @type {Pose} */
const REST = { x: 0, y: 0, r: 0, s: 1, w: 1, h: 1, k: 0 };
/** @type {Record<string, string>} */
const EASINGS = { fall: "ease-in", fast: "ease-out", even: "linear" };
const RELATIONS = ["in", "under", "before", "after"];

/** @param {number} time @param {string} text @returns {Key} */
function readKey(time, text = "") {
  const key = { time, pose: { ...REST }, easing: "ease-in-out" };
  for (const word of text.split(" ").filter(Boolean)) {
    const value = Number(word.slice(1));
    if (word in EASINGS) key.easing = EASINGS[word];
    else if (word[0] in REST && !Number.isNaN(value)) Object.assign(key.pose, { [word[0]]: value });
    else throw new Error(`"${word}" is not part of a pose`);
  }
  return key;
}

/** @param {string} times Such as "20", "20-60" or "20-60*5". @param {string[]} poses */
function readKeys(times, poses) {
  const [from, to = from, count = to > from ? 2 : 1] = times.split(/[-*]/).map(Number);
  return Array.from({ length: count }, (_, index) =>
    readKey(from + ((to - from) * index) / (count - 1 || 1), poses[index % poses.length]),
  );
}

/**
 * A part starts and ends at rest, unless its track says otherwise. A prop starts and ends hidden.
 * @param {string} text @param {boolean} isProp @returns {Track}
 */
export function readTrack(text, isProp) {
  /** @type {Track} */
  const track = { at: isProp ? [0, 0] : [100, 100], keys: [], hidden: [], place: [] };
  const { keys } = track;
  /** @type {number[]} */
  let shown = [];
  for (const clause of text.split(";")) {
    const [first, ...rest] = clause.trim().split(" ");
    const period = () => rest[0].split("-").map(Number);
    if (first === "at") track.at = rest.map(Number);
    else if (first === "hidden") track.hidden.push(period());
    else if (first === "shown") shown = period();
    else if (RELATIONS.includes(first)) track.place = [first, rest[0]];
    else keys.push(...readKeys(first, rest.join(" ").split("/")));
  }
  if (!keys.every(({ time }, index) => time >= (keys[index - 1]?.time ?? 0) && time <= 100)) {
    throw new Error(`The times are out of order in "${text}"`);
  }
  if (isProp && (shown.length || keys.length)) {
    const [from = keys[0].time, to = keys[keys.length - 1].time] = shown;
    track.hidden = [[0, from], ...track.hidden, [to, 100]];
  }
  if (!keys.length) return track;
  const [start, end] = isProp ? [keys[0], keys[keys.length - 1]] : [readKey(0), readKey(100)];
  if (keys[keys.length - 1].time < 100) keys.push({ ...end, time: 100 });
  if (keys[0].time > 0) keys.unshift({ ...start, time: 0 });
  return track;
}

/**
 * Convert a track to keyframes for an element that covers the whole 200 by 200 picture.
 * @param {Track} track @param {{a: number, b: number}} axes The matrix of the part's coordinates.
 * @returns {Keyframe[]}
 */
export function keyframes({ keys, hidden }, { a, b }) {
  const [tilt, percent] = [Math.atan2(b, a), Math.hypot(a, b) / 2];
  const moves = keys.map(({ time, pose: { x, y, r, s, w, h, k } }, index) => ({
    offset: time / 100,
    easing: keys[index + 1]?.easing ?? "linear",
    transform: `rotate(${tilt}rad) translate(${x * percent}%, ${y * percent}%) rotate(${r}deg) skewX(${k}deg) scale(${s * w}, ${s * h}) rotate(${-tilt}rad)`,
  }));
  const step = (/** @type {number} */ time, /** @type {number[]} */ ...opacities) =>
    opacities.map((opacity) => ({ offset: time / 100, opacity }));
  const cuts = hidden.flatMap(([from, to]) => [
    ...step(from, +(from > 0), 0),
    ...step(to, 0, +(to < 100)),
  ]);
  return [...moves, ...cuts].sort((one, other) => one.offset - other.offset);
}
