// The links back to this device's tables: the first on the home page, and all in a dialog.

import { art } from "../core/art.js";
import { fill, h, keyedList, patch } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { language, t } from "../core/i18n.js";
import { GAMES } from "../games/index.js";
import { findPerson } from "../people/store.js";
import { avatar, nameOf } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { checkTables, listedTables } from "./tables.js";

/** @import {Listed} from "./tables.js" */

const MOST_FACES = 3;

/** Returns the time for today, and the date for any other day. @param {number | undefined} seen */
function when(seen) {
  if (!seen) return "";
  const date = new Date(seen);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(language(), { timeStyle: "short" })
    : date.toLocaleDateString(language(), { day: "numeric", month: "short" });
}

/** Creates the faces and scores, with this device's players first. @param {Listed} table */
function scores({ summary, held = [], people = {} }) {
  const players = [...(summary?.players ?? [])].sort(
    (one, other) => Number(held.includes(other.id)) - Number(held.includes(one.id)),
  );
  const faces = players.slice(0, MOST_FACES).map((player) => {
    const name = nameOf({ ...player, name: findPerson(people[player.id])?.name });
    const unseen = h("span", { class: "unseen" }, ` ${name} `);
    return h("span", {}, avatar(player), unseen, `${player.score ?? ""}`);
  });
  return [...faces, players.length > MOST_FACES && h("span", {}, "…")];
}

/** @param {Listed} table @returns {string} */
const looksOf = ({ game, summary, seen }) => {
  const players = summary?.players.map(({ face, level, score }) => [level ?? face, score]);
  return JSON.stringify([game, summary?.status, players, when(seen)]);
};

/** @param {Listed} first */
function createLink(first) {
  const node = button({ label: "", kind: "home-table", href: `t/${first.code}` });
  let drawn = "";

  /** @param {Listed} table */
  function update(table) {
    const { code, game, summary, seen } = table;
    const looks = looksOf(table);
    if (drawn === looks) return;
    drawn = looks;
    // The pocket edition has no use for a code, except to tell two tables apart.
    const coded =
      edition.shared || listedTables().some((one) => one.code !== code && looksOf(one) === looks);
    const over = summary?.status === "over";
    fill(
      node,
      art(GAMES[game].cover, "home-table-cover"),
      h("span", { class: "home-table-title" }, t(over ? "home.finished" : "home.carry-on")),
      h("span", { class: "unseen" }, ` ${t(`game.${game}`)} `),
      h("span", { class: "home-table-scores" }, scores(table)),
      h("small", {}, ` ${[when(seen), coded && code].filter(Boolean).join(" · ")}`),
    );
    patch(node, { "data-status": summary?.status });
  }
  return { node, update };
}

/**
 * Shows the first `count` tables in `parent` at once, and again when the server has confirmed them.
 * @param {HTMLElement} parent @param {number} count @param {AbortSignal} signal
 */
function showTables(parent, count, signal) {
  const show = keyedList(parent, (/** @type {Listed} */ { code }) => code, createLink);
  const draw = () => show(listedTables().slice(0, count));
  draw();
  checkTables(count, signal).then(draw);
  return parent;
}

/**
 * Creates the place for the home page's link to a table, or returns null. The place stays if the
 * table turns out to be gone, so that no button moves.
 * @param {AbortSignal} signal
 */
export const createCarryOn = (signal) =>
  listedTables().length ? showTables(h("div", { class: "home-tables" }), 1, signal) : null;

export function openAllGames() {
  const list = h("div", { class: "home-tables" });
  const { signal } = openDialog(t("home.all-games"), [list]);
  showTables(list, Number.POSITIVE_INFINITY, signal);
}
