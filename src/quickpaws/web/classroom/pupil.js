// A pupil's page. After one tap it follows the class by itself.

import { icon } from "../core/art.js";
import { keepAwake } from "../core/awake.js";
import { h, loadStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { setSpeed } from "../core/motion.js";
import { newToken } from "../core/storage.js";
import { mountTable } from "../table/mount.js";
import { closeSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { answering } from "./answering.js";
import { Line } from "./line.js";
import { keepPupilTokens, muteByDefault, pupilTokens } from "./memory.js";
import { pictureName } from "./names.js";
import { loadRoundStyles } from "./round.js";
import { waitingRoom } from "./waiting.js";

/** @import {ClassShown} from "../generated/classroom.js" */

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { params: { code }, signal }) {
  await Promise.all([loadStyles("classroom/class.css", "classroom/pupil.css"), loadRoundStyles()]);
  if (signal.aborted) return;
  muteByDefault(code, signal);
  keepAwake(signal);
  const line = new Line(root, code, {
    signal,
    hello: () => ({ tokens: pupilTokens(code) }),
    onMessage: (message) => message.type === "class" && draw(message),
  });
  const room = waitingRoom(code, line, (shown) => join(line, shown));
  const round = answering(line);
  const table = tableFollower(code, line.signal);
  const lastRound = { role: "img", "aria-label": t("class.last-round") };
  const flag = h("div", { class: "pupil-flag", hidden: true, ...lastRound }, icon("flag"));
  root.append(room.node, table.node, flag, line.status);
  let screen = "";

  /** @param {ClassShown} shown */
  function draw(shown) {
    const here = shown.pupils.filter((pupil) => !pupil.gone);
    const seat = here.find((pupil) => pupil.table)?.table ?? null;
    const now = shown.question && here.length ? "round" : seat && !shown.frozen ? "table" : "room";
    if (now !== screen) closeSheet();
    screen = now;
    room.node.hidden = screen !== "room";
    if (screen !== "round") round.node.remove();
    else if (!round.node.isConnected) root.prepend(round.node);
    // A table stays connected while it is out of sight, or its pupils would count as away.
    table.node.hidden = screen !== "table";
    table.follow(seat);
    setSpeed(shown.speed);
    room.update(screen === "room" ? shown : null);
    round.update(screen === "round" ? shown : null);
    const last = screen === "table" && shown.phase === "last-round";
    if (last && flag.hidden) toast(t("class.last-round"), "flag");
    flag.hidden = !last;
  }
}

/**
 * Tokens are kept in the order of their pupils, and before they are sent. So a second tap, a
 * refusal or a lost reply never makes an extra pupil, and one who left gets their picture back.
 * @param {Line} line @param {ClassShown} shown
 */
function join(line, { code, pupils }) {
  const tokens = pupilTokens(code);
  const left = pupils.findIndex((pupil) => pupil.gone === "left");
  const place = left < 0 ? pupils.length : left;
  tokens[place] ??= newToken();
  keepPupilTokens(code, tokens);
  line.send({ type: "join", token: tokens[place] });
}

/**
 * Two dogs can meet at a class's table, and colour alone must not tell them apart.
 * @param {import("../generated/protocol.js").TableShown} table
 */
function onTable({ players }) {
  for (const player of players) {
    if (!player.level && !player.name) Object.assign(player, { alias: pictureName(player) });
  }
}

/** Keep the right table mounted. @param {string} code The class's. @param {AbortSignal} signal */
function tableFollower(code, signal) {
  const node = h("div", { class: "whole-screen", hidden: true });
  /** @type {{table: string, tokens: string, visit: AbortController} | null} */
  let mounted = null;
  signal.addEventListener("abort", () => mounted?.visit.abort());

  /** @param {string | null} table */
  function follow(table) {
    const tokens = pupilTokens(code);
    if (table === mounted?.table && String(tokens) === mounted.tokens) return;
    mounted?.visit.abort();
    mounted = table ? { table, tokens: String(tokens), visit: new AbortController() } : null;
    if (!mounted) return;
    mountTable(node, { code: mounted.table, tokens, signal: mounted.visit.signal, onTable });
  }
  return { node, follow };
}
