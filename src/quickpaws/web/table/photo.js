// The photo finish: who pressed when, and by how much they won.

import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { seconds, t } from "../core/i18n.js";
import { scaled } from "../core/motion.js";
import { avatar, named, nameOf } from "../ui/badge.js";
import { headStart } from "./status.js";

/** @import {Paw} from "../generated/protocol.js" */

const SHOWN_FOR = 3600;
const LANES = 3;
const RESULT_ICONS = { right: "check", wrong: "cross", beaten: "clock" };

export function createPhoto() {
  const node = h("div", { class: "photo", role: "status" });
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    fill(node);
  }

  /** @param {Paw[]} paws @param {import("../games/game.js").Frame} frame */
  function show(paws, { players, mine }) {
    // Where nobody was beaten to anything, it was no close race.
    if (paws.length < 2 || !paws.some(({ result }) => result === "beaten")) return;
    const [first, second] = paws;
    const spread = Math.max(paws[paws.length - 1].counted - first.counted, 250);
    const own = (/** @type {Paw} */ paw) => `${mine}` === `${paw.seat}`;
    const lanes = paws
      .filter((paw, place) => place < LANES || own(paw))
      .map((paw) => {
        const player = players[paw.seat];
        const runner = avatar(player);
        runner.style.left = `${100 - (85 * (paw.counted - first.counted)) / spread}%`;
        const sums = [
          paw.pad > 0 &&
            paws.some((other) => !other.pad) &&
            t("photo.pad", { time: headStart(paw.pad) }),
          paw.head_start > 0 && t("photo.head-start", { time: headStart(paw.head_start) }),
        ];
        return h(
          "li",
          {},
          h("bdi", { class: "unseen" }, nameOf(player)),
          h("span", { class: "lane" }, runner),
          h(
            "span",
            { class: "time" },
            h("b", {}, seconds(paw.ms)),
            sums.map((sum) => sum && h("small", {}, sum)),
          ),
          icon(RESULT_ICONS[paw.result]),
          h("span", { class: "unseen" }, t(`photo.${paw.result}`)),
        );
      });
    const margin = second.counted - first.counted;
    const name = named(players[first.seat]);
    const time = seconds(margin, margin < 10 ? 3 : 2);
    const headline = t(margin ? "photo.margin" : "photo.tie", { name, time });
    fill(node, h("div", {}, h("p", {}, icon("camera"), headline), h("ol", {}, lanes)));
    clearTimeout(timer);
    timer = setTimeout(hide, scaled(SHOWN_FOR));
  }

  return { node, show, hide };
}
