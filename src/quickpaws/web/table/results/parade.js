// The parade at the end of a game: each player leads the animals or elephants that they won, so
// that a player who lost has something to show too.

import { art, icon } from "../../core/art.js";
import { h, patch } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { animate } from "../../core/motion.js";
import { wait } from "../../core/pace.js";
import { avatar, express, named, nameOf } from "../../ui/badge.js";
import { gesture } from "../../ui/bots.js";
import { showName } from "../../ui/long-names.js";

/**
 * @import {Parader} from "../../board/game.js"
 * @typedef {object} Marcher
 * @property {import("../../generated/protocol.js").PlayerView} player
 * @property {number} score
 * @property {boolean} won
 * @property {(Parader & {isNew: boolean, isLost: boolean})[]} followers
 */

// A row's height, its leader's width and each follower's width, in ems.
const [ROW, LEADER, FOLLOWER] = [1.5, 1.75, 1.03];
const [LARGEST, NAMED_ABOVE] = [11, 2.6]; // Font sizes, in rems.
const [ARRIVAL, BETWEEN_ROWS, BETWEEN_ACTIONS] = [1400, 160, 1100];
const MOST_ACTIONS = 12;

/**
 * Return how many followers a row shows at most. If the best row has to be shortened, the others
 * are shortened in proportion, so that a lower score never looks like a draw.
 * @param {number} rows @param {number} score @param {number} best
 */
export function mostFollowers(rows, score, best) {
  const most = rows <= 2 ? 7 : rows <= 4 ? 5 : 3;
  return best > most ? Math.max(1, Math.floor((most * score) / best)) : most;
}

/** @param {Marcher} marcher @param {string[]} everyone The names of all the players. */
function createRow({ player, score, won, followers }, everyone) {
  const face = express(avatar(player), player, "pleased");
  const carried = won ? art("pieces/trophy") : h("i", { class: "results-balloon" });
  const written = h("bdi");
  showName(written, nameOf(player), everyone);
  const name = h("span", { class: "results-name" }, written, h("b", {}, `${score}`));
  const pictures = followers.map(({ node, act, isNew, isLost }) => {
    const onclick = () => act({ quiet: false });
    const attributes = { class: "results-follower", "data-tappable": true, "data-new": isNew };
    return h("span", { ...attributes, "data-lost": isLost, onclick }, node, isNew && icon("star"));
  });
  // The mouse walks with a player who has won nothing, so that nobody walks alone.
  const mouse = h("span", { class: "results-mouse" }, art("pieces/mouse"));
  const walkers = pictures.length ? pictures : [mouse];
  const names = (/** @type {Parader[]} */ some) => list(some.map((one) => one.name));
  const news = followers.filter(({ isNew }) => isNew);
  const label = [
    names(followers),
    news.length > 0 && t("album.new.of", { name: named(player), things: names(news) }),
  ];
  const described = { role: "img", "aria-label": label.filter(Boolean).join(". ") };
  const node = h(
    "li",
    { "data-colour": player.colour },
    h("span", { class: "results-leader" }, carried, face, name),
    h("span", { class: "results-followers", ...(followers.length > 0 && described) }, walkers),
  );
  return { node, face, pictures: walkers };
}

/**
 * Choose the number of columns that lets the parade be largest.
 * @param {HTMLElement} node @param {number} longest The most followers in a row.
 */
function fit(node, longest) {
  const count = node.children.length;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [node.clientWidth, node.clientHeight];
  const [best] = [1, 2, 3]
    .map((columns) => {
      const across = width / columns / (LEADER + longest * FOLLOWER + 0.1);
      const down = height / Math.ceil(count / columns) / ROW;
      return { columns, em: Math.min(across, down, LARGEST * rem) };
    })
    // One column reads best as a ranking, so more columns must be clearly larger.
    .sort((one, other) => other.em * 0.85 ** other.columns - one.em * 0.85 ** one.columns);
  node.style.fontSize = `${Math.floor(best.em)}px`;
  node.style.setProperty("--columns", `${best.columns}`);
  patch(node, { "data-small": best.em < NAMED_ABOVE * rem });
}

/** @param {Marcher[]} marchers The best score first. @param {AbortSignal} signal */
export function createParade(marchers, signal) {
  const everyone = marchers.map(({ player }) => nameOf(player));
  const rows = marchers.map((marcher) => createRow(marcher, everyone));
  const node = h("ol", { class: "results-parade" }, ...rows.map((row) => row.node));
  const longest = Math.max(1, ...marchers.map(({ followers }) => followers.length));
  const sizes = new ResizeObserver(() => fit(node, longest));
  sizes.observe(node);
  signal.addEventListener("abort", () => sizes.disconnect());

  /** March in from the side. Then the rows take turns to show an action. */
  async function march() {
    rows.forEach(({ node, pictures }, place) => {
      const delay = place * BETWEEN_ROWS;
      const arrival = { transform: ["translateX(100vw)", "none"] };
      animate(node, arrival, ARRIVAL, { delay, easing: "ease-out" });
      pictures.forEach((picture, index) => {
        const hop = { transform: ["none", "translateY(-14%) rotate(-4deg)", "none"] };
        animate(picture, hop, 380, { delay: delay + index * 90, iterations: 4 });
      });
    });
    await wait(ARRIVAL, signal);
    for (const [place, { player }] of marchers.entries()) {
      gesture(rows[place].face, player.level, "pleased");
    }
    const turns = Array.from({ length: longest }, (_, index) =>
      marchers.flatMap(({ followers }) => followers[index] ?? []),
    );
    for (const follower of turns.flat().slice(0, MOST_ACTIONS)) {
      await wait(BETWEEN_ACTIONS, signal);
      // These actions are silent, so that the winner and the rival's words can be heard.
      follower.act({ quiet: true });
    }
  }

  return { node, march };
}
