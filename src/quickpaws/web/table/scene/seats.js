// The list of players on a game's screen, showing whose turn it is and what each player has won.

import { artUrl, icon } from "../../core/art.js";
import { h, keyedList, patch, setText, whenChanged } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { avatar, express, nameOf, patchAvatar } from "../../ui/badge.js";
import { gesture } from "../../ui/bots.js";
import { showName } from "../../ui/long-names.js";
import { createStatus } from "../../ui/status.js";

/**
 * @import {Frame, SeatDesign, Standing} from "../../board/game.js"
 * @import {Expression} from "../../ui/expressions.js"
 * @typedef {Standing & {seat: number, frame: Frame, expression: Expression}} Row
 */

/** @type {SeatDesign[]} */
const DESIGNS = [
  { name: "roomy", width: 12, height: 4, merit: 1.12, least: 12.5 },
  { name: "tight", width: 5.6, height: 4.3, merit: 1, least: 10.5 },
  { name: "bare", width: 4.4, height: 4.3, merit: 0.7, least: 0 },
  { name: "slim", width: 7.4, height: 2.6, merit: 0.7, least: 0 },
];

/** @param {SeatDesign[]} [moreDesigns] */
export function createSeats(moreDesigns = []) {
  const node = h("ul", { class: "scene-seats" });
  /** @type {HTMLElement[]} */
  const shelves = [];

  /** @param {number} seat */
  function shelf(seat) {
    shelves[seat] ??= h("div", { class: "scene-shelf" });
    return shelves[seat];
  }

  /** @param {Row} first */
  function createSeat({ seat, frame }) {
    const face = avatar(frame.players[seat]);
    const [name, summary] = [h("bdi"), h("span", { class: "unseen" })];
    const you = h("span", { class: "status-you" }, t("seat.you"));
    const status = createStatus();
    const badge = icon("snowflake");
    const row = h(
      "li",
      { class: "scene-seat", "data-seat": seat },
      h("span", { class: "scene-face" }, face, badge),
      h("span", { class: "status-who" }, name, you, status.sign, status.bars),
      summary,
      shelf(seat),
    );

    let shown = "ready";

    const showPlayer = whenChanged(
      /** @param {Frame["players"][number]} player @param {string[]} names */
      (player, names) => {
        patchAvatar(face, player);
        showName(name, nameOf(player), names);
        status.update(player);
        patch(row, {
          "data-colour": player.colour,
          "data-trouble": !status.sign.hidden,
          "data-away": player.link === "away" && !player.stand_in,
        });
      },
    );
    const showStanding = whenChanged(
      /** @param {Standing} standing @param {number} target @param {boolean} own */
      ({ score, active, mark }, target, own) => {
        setText(summary, t("seat.score", { score, target }));
        you.hidden = !own;
        patch(badge, { hidden: !mark, alt: mark?.label ?? "" });
        if (mark) patch(badge, { src: artUrl(`icons/${mark.icon}`) });
        patch(row, { "data-own": own, "aria-current": active });
      },
    );

    /** @param {Row} now */
    function update({ frame, score, active, mark, expression: felt }) {
      const { players, picking, view, mine, race, seatsByPosition } = frame;
      // With a board each, a player's face reacts only on her own, which saves a slow tablet work.
      const hasOwnBoard = seatsByPosition.includes(seat) && !mine.includes(seat);
      const expression = hasOwnBoard ? "ready" : felt;
      showPlayer(players[seat], players.map(nameOf));
      express(face, players[seat], expression);
      // Nothing moves during a race, since that would draw the players' eyes.
      if (expression !== shown && !race) gesture(face, players[seat].level, expression);
      shown = expression;
      const standing = { score, mark, active: picking ? picking.seat === seat : active };
      showStanding(standing, view.target, `${mine}` === `${seat}`);
    }
    return { node: row, update };
  }

  const showRows = keyedList(node, (/** @type {Row} */ row) => row.seat, createSeat);

  /**
   * Choose the columns and design that make the seats easiest to read.
   * @param {number | null} most The list's maximum height, or null to use its current height.
   * @param {number} largest The maximum font size in pixels.
   * @param {number} rem
   */
  function arrange(most, largest, rem) {
    const height = most ?? node.clientHeight;
    const count = node.children.length;
    let best = { worth: 0, em: rem, columns: 1, name: "roomy" };
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      for (const { name, merit, least, ...size } of [...DESIGNS, ...moreDesigns]) {
        const fits = Math.min(node.clientWidth / columns / size.width, height / rows / size.height);
        const em = Math.min(fits, largest);
        // Score this layout. Font size counts for less above 0.8 rem, and each extra row is
        // penalized.
        const worth = (Math.min(em, 0.8 * rem) + em / 3) * merit * (most ? 0.9 : 0.99) ** rows;
        if (em >= least && worth > best.worth) best = { worth, em, columns, name };
      }
    }
    node.dataset.design = best.name;
    node.style.fontSize = `${best.em}px`;
    node.style.setProperty("--columns", `${best.columns}`);
  }

  /** @param {Frame} frame @param {Standing[]} standings @param {Expression[]} expressions */
  const show = (frame, standings, expressions) =>
    showRows(
      standings.map((one, seat) => ({ ...one, seat, frame, expression: expressions[seat] })),
    );

  return { node, shelf, show, arrange };
}
