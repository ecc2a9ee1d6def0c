// The indicators beside a player's name, which show their connection quality and head start.

import { icon } from "../core/art.js";
import { h, patch, setText } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { seconds, t } from "../core/i18n.js";

/** @import {PlayerView} from "../generated/protocol.js" */

/** @param {number} ms */
export const headStart = (ms) => seconds(ms, ms % 1000 === 0 ? 0 : ms % 100 === 0 ? 1 : 2);

export function createStatus() {
  const bars = h("span", { class: "status-bars", role: "img" }, h("i"), h("i"), h("i"));
  const word = h("span", { class: "status-sign status-trouble", "aria-hidden": true });
  const time = h("span");
  const start = h("span", { class: "status-sign", role: "img" }, icon("head-start"), time);

  /** @param {PlayerView} player */
  function update({ link, level, bot, stand_in, gone, head_start }) {
    const state = stand_in ? "stand-in" : gone ? "gone" : link;
    const label = t(`link.${state}`);
    const hidden = level !== null || !edition.shared || link === "good";
    patch(bars, { "data-link": link, "aria-label": label, title: label, hidden });
    const fine = state === "good" || state === "slow";
    setText(word, fine ? t("link.program") : t(`link.${state}.short`));
    patch(word, { hidden: fine && (!bot || level !== null), "aria-hidden": !fine });
    setText(time, headStart(head_start));
    const explained = t("seat.head-start.of", { time: headStart(head_start) });
    patch(start, { hidden: !head_start, "aria-label": explained, title: explained });
  }

  return {
    bars,
    sign: word,
    start,
    signs: h("span", { class: "status-signs" }, word, start),
    update,
  };
}
