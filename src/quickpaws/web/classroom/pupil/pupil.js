// A pupil's page. Once the pupil has joined, the page switches automatically between the waiting
// room, the pupil's table, the whole-class round and the hand-over of a shared tablet.

import { icon } from "../../core/art.js";
import { keepAwake } from "../../core/awake.js";
import { fill, h, patch, whenChanged } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setSpeed } from "../../core/motion.js";
import { failedToLoad } from "../../core/router.js";
import { mountTable } from "../../table/mount.js";
import { avatar } from "../../ui/badge.js";
import { closeDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { ClassConnection } from "../connection.js";
import { wearHats } from "../hats.js";
import { isolatedPupilName, pictureName } from "../names.js";
import { muteByDefault, pupilTokens } from "../saved-classes.js";
import { loadTurns } from "../tablets.js";
import { answering } from "./answering.js";
import { handOver, isBetweenGroups } from "./hand-over.js";
import { Joining } from "./joining.js";
import { waitingRoom } from "./waiting.js";

/**
 * @import {ClassView, PupilView} from "../../generated/classroom.js"
 * @import {Looks} from "../../ui/badge.js"
 */

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export async function show(root, { params: { code }, signal }) {
  try {
    await loadTurns();
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  if (signal.aborted) return;
  muteByDefault(code, signal);
  keepAwake(signal);
  wearHats(signal);
  const tokens = pupilTokens(code);
  const connection = new ClassConnection(root, code, {
    signal,
    hello: () => ({ tokens }),
    onMessage: (message) => message.type === "class" && draw(message),
  });
  const joining = new Joining(connection, tokens);
  const room = waitingRoom(code, joining);
  const round = answering(connection, joining);
  const between = handOver(joining);
  const table = tableFollower(joining, connection.signal);
  const lastRound = { role: "img", "aria-label": t("class.last-round") };
  const flag = h("div", { hidden: true, ...lastRound }, icon("flag"));
  const partner = partnerSign();
  const signs = h("div", { class: "pupil-signs" }, partner.node, flag);
  root.append(room.node, between.node, table.node, signs);
  let screen = "";

  /** @param {ClassView} view */
  function draw(view) {
    const here = view.pupils.filter((pupil) => !pupil.gone);
    const seat = here.find((pupil) => pupil.table)?.table ?? null;
    const usual = view.question && here.length ? "round" : seat && !view.frozen ? "table" : "room";
    const now = isBetweenGroups(view) ? "hand-over" : usual;
    if (now !== screen) closeDialog();
    screen = now;
    room.node.hidden = screen !== "room";
    between.node.hidden = screen !== "hand-over";
    if (screen !== "round") round.node.remove();
    else if (!round.node.isConnected) root.prepend(round.node);
    table.node.hidden = screen !== "table";
    setSpeed(view.speed);
    joining.update(view);
    // A page has one active deck at a time, and the round and the table may use different decks. So
    // close the outgoing screen before opening the incoming one.
    if (screen !== "round") round.update(null);
    table.follow(screen === "round" ? null : seat);
    if (screen === "round") round.update(view);
    room.update(screen === "room" ? view : null);
    between.update(view);
    const last = screen === "table" && view.phase === "last-round";
    if (last && flag.hidden) toast(t("class.last-round"), "flag");
    flag.hidden = !last;
    partner.show(screen === "table" ? here.filter((pupil) => !pupil.table) : [], last);
  }
}

/** Create the sign for the pupils who joined on this device after its game had begun. */
function partnerSign() {
  const node = h("div", { role: "img", hidden: true });
  const draw = whenChanged((/** @type {string} */ words, /** @type {Looks[]} */ looks) => {
    node.hidden = !words;
    if (!words) return;
    fill(node, looks.map(avatar), icon("clock"));
    patch(node, { "aria-label": words });
    toast(words, "clock");
  });

  /** @param {PupilView[]} pupils @param {boolean} last True if no game follows. */
  function show(pupils, last) {
    const key = last ? "pupil.partner-in" : "pupil.partner-next";
    const words = pupils.map((pupil) => t(key, { name: isolatedPupilName(pupil) })).join(" ");
    const looks = pupils.map(({ face, colour }) => ({ face, colour }));
    draw(words, looks);
  }
  return { node, show };
}

/**
 * Give each unnamed pupil an alias such as "Red Fox". Two pupils at a table can have the same
 * animal, and players must not need colour vision to tell them apart.
 * @param {import("../../generated/protocol.js").TableView} table
 */
function onTable({ players }) {
  for (const player of players) {
    if (!player.level && !player.name) Object.assign(player, { alias: pictureName(player) });
  }
}

/**
 * Create the container for the pupil's table. `follow(code)` mounts the table with that code in
 * place of the previous table, and `follow(null)` unmounts it.
 * @param {Joining} joining @param {AbortSignal} signal
 */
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
