// The teacher's live overview of all tables. The page is projected, so by default it shows each
// game's progress and winner but hides the pupils' scores.

import { icon } from "../../core/art.js";
import { fill, h, keyedList, patch, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { avatar, badge } from "../../ui/badge.js";
import { isolatedPupilName, showPupilName } from "../names.js";
import { joinPanel } from "./join-panel.js";
import { openPupil } from "./pupil-dialog.js";
import { mark } from "./roster.js";
import { queueView, takesTurns } from "./turns.js";

/**
 * @import {PupilView, Standing} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

const COMPACT_ABOVE = 7; // With more tables than this, they shrink to fit a projector.
const COMPACT_ABOVE_QUEUE = 3; // The same, when the pupils who wait for a tablet are listed too.
const SLOW_AFTER = 8000; // How many ms a table waits for a pupil before its card says so.
const LONE_PUPILS_BOT = { face: "owl", colour: "grey", level: "easy" };

/** @param {ClassStore} store */
export function tablesView(store) {
  const banner = h("div", { role: "status" });
  const grid = h("div", { class: "teacher-table-grid" }, joinPanel(store, { small: true }));
  const waiting = h("p", { class: "teacher-waiting" });
  const showTables = keyedList(
    grid,
    (/** @type {Standing} */ table) => table.code,
    () => tableCard(store),
  );
  let lastNotice = "";
  store.watch(() => {
    const { frozen, phase } = store.view;
    const notice = frozen ? "frozen" : phase === "last-round" ? phase : "";
    const picture = frozen ? "snowflake" : "flag";
    const words =
      notice &&
      h("p", { class: "teacher-banner", "data-news": notice }, icon(picture), t(`class.${notice}`));
    if (notice !== lastNotice) fill(banner, words);
    lastNotice = notice;
    const place = (/** @type {Standing} */ table) => tabletOf(store.view, table) ?? 0;
    showTables(store.tables.filter((table) => table.view).sort((a, b) => place(a) - place(b)));
    const most = takesTurns(store.view) ? COMPACT_ABOVE_QUEUE : COMPACT_ABOVE;
    grid.classList.toggle("teacher-crowd", store.tables.length > most);
    const waiters = store.pupils.filter((pupil) => !pupil.table && !pupil.away);
    const names = waiters
      .filter((pupil) => phase === "playing" || pupil.dealt)
      .map(isolatedPupilName);
    const key = phase === "last-round" ? "tables.finished" : "tables.waiting";
    setText(waiting, names.length ? t(key, { names: list(names) }) : "");
  });
  const news = h("div", { class: "teacher-news" }, banner, waiting);
  return h("div", { class: "teacher-tables" }, news, grid, queueView(store));
}

/** @param {ClassStore} store */
function tableCard(store) {
  const [title, state, delay] = [h("h2"), h("small"), h("bdi")];
  const [seats, filled] = [h("ul"), h("i")];
  const progress = h("div", { class: "teacher-progress", role: "progressbar" }, filled);
  const showSeats = keyedList(
    seats,
    (/** @type {Seat} */ seat) => seat.id,
    (seat) => seatRow(store, seat.id),
  );
  const node = h("section", { class: "panel teacher-table" }, h("header", {}, title, state, delay));
  node.append(progress, seats);
  pop(node);

  /** The game's latest position, and whether it has lasted for `SLOW_AFTER`. */
  let [position, slow, timer] = ["", false, 0];

  /** @param {Standing} table */
  function watchForDelay(table) {
    const paused = store.view.frozen || store.view.question !== null;
    const now = JSON.stringify([table.number, table.view, paused]);
    if (now === position) return;
    [position, slow] = [now, false];
    clearTimeout(timer);
    if (paused) return;
    timer = setTimeout(() => {
      slow = true;
      store.set({});
    }, SLOW_AFTER / store.view.speed);
  }

  /** @param {Standing} table */
  function update(table) {
    watchForDelay(table);
    const late = slow && !table.idle ? table.waiting_for : [];
    const names = late
      .flatMap((seat) => store.pupil(table.players[seat]) ?? [])
      .map(isolatedPupilName);
    const { target, turn } = table.view;
    const over = table.status === "over";
    const lead = Math.min(target, Math.max(...table.scores));
    const tablet = tabletOf(store.view, table);
    const number = tablet ?? store.view.tables.indexOf(table.code) + 1;
    setText(title, t(tablet ? "turns.tablet" : "tables.table", { number }));
    setText(state, t(over ? "tables.over" : table.idle ? "tables.idle" : `game.${table.game}`));
    setText(delay, t("tables.waits", { names: list(names) }));
    [state.hidden, delay.hidden] = [names.length > 0, names.length === 0];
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
          late: late.includes(seat),
          won: table.winners.includes(seat),
        }))
        .filter(({ id }) => id < 0 || store.pupil(id)?.table === table.code),
    );
  }
  return { node, update };
}

/**
 * Return the number of a table's tablet, if its pupils are all at one that is handed on.
 * @param {import("../../generated/classroom.js").ClassView} view @param {Standing} table
 */
function tabletOf({ turns }, { players }) {
  const tablets = turns?.tablets.filter(({ pupils }) => pupils.some((id) => players.includes(id)));
  return tablets?.length === 1 ? tablets[0].number : null;
}

/** @typedef {{id: number, score: number, turn: boolean, late: boolean, won: boolean}} Seat */

/** @param {ClassStore} store @param {number} id */
function seatRow(store, id) {
  const pupil = () => /** @type {PupilView} */ (store.pupil(id));
  const [name, score] = [h("bdi", { class: "class-name" }), h("b")];
  const turn = mark("dice", t("tables.turn"));
  const late = mark("clock", t("tables.late"));
  const won = mark("crown", t("tables.won"));
  const away = mark("sleep", t("roster.away"));
  const onclick = () => openPupil(store, pupil());
  const who = pupil()
    ? h("button", { type: "button", class: "badge", onclick }, avatar(pupil()), name)
    : badge(LONE_PUPILS_BOT);
  const node = h("li", {}, who, away, turn, late, won, score);
  return {
    node,
    update(/** @type {Seat} */ seat) {
      if (pupil()) showPupilName(name, pupil(), store.pupils);
      setText(score, store.scores ? seat.score : "");
      away.hidden = !pupil()?.away;
      late.hidden = !seat.late || !away.hidden;
      turn.hidden = !seat.turn || seat.late || !away.hidden;
      patch(node, { "data-late": seat.late });
      won.hidden = !seat.won;
    },
  };
}
