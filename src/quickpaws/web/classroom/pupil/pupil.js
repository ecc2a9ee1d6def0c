// A pupil's page. After one tap it follows the class by itself.

import { icon } from "../../core/art.js";
import { keepAwake } from "../../core/awake.js";
import { h, loadStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setSpeed } from "../../core/motion.js";
import { mountTable } from "../../table/mount.js";
import { closeDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { Line } from "../connection.js";
import { pictureName } from "../names.js";
import { loadRoundStyles } from "../round.js";
import { muteByDefault, pupilTokens } from "../saved-classes.js";
import { answering } from "./answering.js";
import { Joining } from "./joining.js";
import { waitingRoom } from "./waiting.js";

/** @import {ClassView} from "../../generated/classroom.js" */

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export async function show(root, { params: { code }, signal }) {
  await Promise.all([
    loadStyles("classroom/class.css", "classroom/pupil/pupil.css"),
    loadRoundStyles(),
  ]);
  if (signal.aborted) return;
  muteByDefault(code, signal);
  keepAwake(signal);
  const tokens = pupilTokens(code);
  const line = new Line(root, code, {
    signal,
    hello: () => ({ tokens }),
    onMessage: (message) => message.type === "class" && draw(message),
  });
  const joining = new Joining(line, tokens);
  const room = waitingRoom(code, joining);
  const round = answering(line, joining);
  const table = tableFollower(joining, line.signal);
  const lastRound = { role: "img", "aria-label": t("class.last-round") };
  const flag = h("div", { class: "pupil-flag", hidden: true, ...lastRound }, icon("flag"));
  root.append(room.node, table.node, flag);
  let screen = "";

  /** @param {ClassView} shown */
  function draw(shown) {
    const here = shown.pupils.filter((pupil) => !pupil.gone);
    const seat = here.find((pupil) => pupil.table)?.table ?? null;
    const now = shown.question && here.length ? "round" : seat && !shown.frozen ? "table" : "room";
    if (now !== screen) closeDialog();
    screen = now;
    room.node.hidden = screen !== "room";
    if (screen !== "round") round.node.remove();
    else if (!round.node.isConnected) root.prepend(round.node);
    table.node.hidden = screen !== "table";
    setSpeed(shown.speed);
    joining.update(shown);
    // A page shows one deck at a time, and the class round's may not be the table's.
    if (screen !== "round") round.update(null);
    table.follow(screen === "round" ? null : seat);
    if (screen === "round") round.update(shown);
    room.update(screen === "room" ? shown : null);
    const last = screen === "table" && shown.phase === "last-round";
    if (last && flag.hidden) toast(t("class.last-round"), "flag");
    flag.hidden = !last;
  }
}

/**
 * Two foxes can meet at a class's table, and colour alone must not tell them apart.
 * @param {import("../../generated/protocol.js").TableView} table
 */
function onTable({ players }) {
  for (const player of players) {
    if (!player.level && !player.name) Object.assign(player, { alias: pictureName(player) });
  }
}

/** Keep the right table mounted. @param {Joining} joining @param {AbortSignal} signal */
function tableFollower(joining, signal) {
  const node = h("div", { class: "whole-screen", hidden: true });
  /** @type {{table: string, visit: AbortController} | null} */
  let mounted = null;
  signal.addEventListener("abort", () => mounted?.visit.abort());

  /** @param {string | null} table */
  function follow(table) {
    if (table === mounted?.table) return;
    mounted?.visit.abort();
    mounted = table ? { table, visit: new AbortController() } : null;
    if (!mounted) return;
    const own = { tokens: joining.tokens, onTable, menuExtra: () => joining.controls() };
    mountTable(node, { code: mounted.table, signal: mounted.visit.signal, ...own });
  }
  return { node, follow };
}
