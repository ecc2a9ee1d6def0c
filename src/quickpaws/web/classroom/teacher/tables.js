// Every table, live. The room sees how far a game has got and who won, but not who is behind.

import { icon } from "../../core/art.js";
import { fill, h, keyedList, patch, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { avatar, badge } from "../../ui/badge.js";
import { pupilName, pupilNamed } from "../names.js";
import { openPupil } from "./pupil-dialog.js";
import { joinPanel, mark } from "./roster.js";

/**
 * @import {PupilView, Standing} from "../../generated/classroom.js"
 * @import {Desk} from "./store.js"
 */

const CROWD = 7; // More tables than this fit on a projector only when drawn smaller.
const LONE_PUPILS_BOT = { face: "owl", colour: "grey", level: "easy" };

/** @param {Desk} desk */
export function tablesView(desk) {
  const banner = h("div", { role: "status" });
  const grid = h("div", { class: "teacher-table-grid" }, joinPanel(desk));
  const waiting = h("p", { class: "teacher-waiting" });
  const showTables = keyedList(
    grid,
    (/** @type {Standing} */ table) => table.code,
    () => tableCard(desk),
  );
  let told = "";
  desk.watch(() => {
    const { frozen, phase } = desk.shown;
    const news = frozen ? "frozen" : phase === "last-round" ? phase : "";
    const picture = frozen ? "snowflake" : "flag";
    const words =
      news &&
      h("p", { class: "teacher-banner", "data-news": news }, icon(picture), t(`class.${news}`));
    if (news !== told) fill(banner, words);
    told = news;
    showTables(desk.tables.filter((table) => table.view));
    grid.classList.toggle("teacher-crowd", desk.tables.length > CROWD);
    const waiters = desk.pupils.filter((pupil) => !pupil.table && !pupil.away);
    const names = waiters.filter((pupil) => phase === "playing" || pupil.dealt).map(pupilNamed);
    const key = phase === "last-round" ? "tables.finished" : "tables.waiting";
    setText(waiting, names.length ? t(key, { names: list(names) }) : "");
  });
  return h("div", { class: "teacher-tables" }, banner, grid, waiting);
}

/** @param {Desk} desk */
function tableCard(desk) {
  const [title, state] = [h("h2"), h("small")];
  const [seats, filled] = [h("ul"), h("i")];
  const progress = h("div", { class: "teacher-progress", role: "progressbar" }, filled);
  const showSeats = keyedList(
    seats,
    (/** @type {Seat} */ seat) => seat.id,
    (seat) => seatRow(desk, seat.id),
  );
  const node = h("section", { class: "panel teacher-table" }, h("header", {}, title, state));
  node.append(progress, seats);
  pop(node);

  /** @param {Standing} table */
  function update(table) {
    const { target, turn } = table.view;
    const over = table.status === "over";
    const lead = Math.min(target, Math.max(...table.scores));
    setText(title, t("tables.table", { number: desk.shown.tables.indexOf(table.code) + 1 }));
    setText(state, t(over ? "tables.over" : table.idle ? "tables.idle" : `game.${table.game}`));
    patch(progress, {
      "aria-label": t("tables.progress"),
      "aria-valuenow": lead,
      "aria-valuemax": target,
    });
    filled.style.width = `${(100 * lead) / target}%`;
    showSeats(
      table.players
        .map((id, seat) => ({
          id,
          score: table.scores[seat],
          turn: !over && seat === turn,
          won: table.winners.includes(seat),
        }))
        .filter(({ id }) => id < 0 || desk.pupil(id)?.table === table.code),
    );
  }
  return { node, update };
}

/** @typedef {{id: number, score: number, turn: boolean, won: boolean}} Seat */

/** @param {Desk} desk @param {number} id */
function seatRow(desk, id) {
  const pupil = () => /** @type {PupilView} */ (desk.pupil(id));
  const [name, score] = [h("bdi", { class: "class-name" }), h("b")];
  const turn = mark("dice", t("tables.turn"));
  const won = mark("crown", t("tables.won"));
  const away = mark("sleep", t("roster.away"));
  const onclick = () => openPupil(desk, pupil());
  const who = pupil()
    ? h("button", { type: "button", class: "badge", onclick }, avatar(pupil()), name)
    : badge(LONE_PUPILS_BOT);
  return {
    node: h("li", {}, who, away, turn, won, score),
    update(/** @type {Seat} */ seat) {
      if (pupil()) setText(name, pupilName(pupil()));
      setText(score, desk.scores ? seat.score : "");
      away.hidden = !pupil()?.away;
      turn.hidden = !seat.turn || !away.hidden;
      won.hidden = !seat.won;
    },
  };
}
