// Who starts. The rule is that the best animal noise starts, so the lobby ends with a contest.

import { art, icon } from "../../core/art.js";
import { h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { animate, scaled } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { GAMES } from "../../games/index.js";
import { avatar, nameOf, patchAvatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { muteButton } from "../../ui/device.js";

/**
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Session} from "../session/session.js"
 */

const NOISE_MS = 1000;
const BELLOW = ["none", "scale(0.92, 0.86)", "scale(1.12) rotate(-7deg)", "scale(1.08)", "none"];

/**
 * Create a button for each seated player, and then one for choosing none of them.
 * @param {Session} session @param {AbortSignal} signal
 * @param {{label: string, picture: string}} none
 * @param {(first: number | null) => void} onPick
 */
function firstOptions(session, signal, none, onPick) {
  /** @param {PlayerView | null} first */
  function createOption(first) {
    const picture = first ? avatar(first) : icon(none.picture);
    const onclick = () => {
      sound("tap");
      onPick(first?.id ?? null);
    };
    const node = h("button", { type: "button", class: "option", onclick }, picture);

    /** @param {PlayerView | null} player */
    function update(player) {
      const label = player ? nameOf(player) : none.label;
      if (player) patchAvatar(picture, player);
      patch(node, {
        "aria-label": label,
        title: label,
        "aria-pressed": session.table.contest_ends_at
          ? null
          : session.table.first === (player?.id ?? null),
        disabled: !session.hosting,
        hidden: !player && !session.hosting,
      });
    }
    return { node, update };
  }

  const node = h("div", { class: "options bare" });
  const show = keyedList(node, (/** @type {PlayerView | null} */ one) => one?.id, createOption);
  session.watch(() => show([...session.seated, null]), signal);
  return node;
}

/**
 * Create the setting with which the host names who starts, and so does without the contest.
 * @param {Session} session @param {AbortSignal} signal
 */
export function firstSetting(session, signal) {
  const { picture } = GAMES[session.table.game].noise;
  const contest = { label: t("lobby.first.contest"), picture };
  return h(
    "fieldset",
    { class: "choice lobby-first" },
    h("legend", {}, t("lobby.first")),
    firstOptions(session, signal, contest, (first) => session.arrange({ first })),
  );
}

/**
 * Create the contest's screen. The host picks the winner, and otherwise chance does when the server
 * ends the contest. The game is dealt only then, so the contest uses none of its time.
 * @param {Session} session @param {AbortSignal} signal
 */
export function createContest(session, signal) {
  const { game, contest_ends_at } = session.table;
  const { noise } = GAMES[game];
  const question = t(`${game}.who-starts`);
  const picture = art(noise.picture);
  function call() {
    sound(noise.sound);
    animate(picture, { transform: BELLOW }, NOISE_MS);
  }
  const animal = h(
    "button",
    { type: "button", class: "lobby-noise", "aria-label": t(`${game}.noise`), onclick: call },
    picture,
  );
  let picked = false;
  // A request that was sent as the socket closed may be lost, so allow another.
  session.listen(({ type }) => {
    if (type === "socket") picked = false;
  }, signal);
  const chance = { label: t("lobby.chance"), picture: "dice" };
  const options = firstOptions(session, signal, chance, (first) => {
    // A second child's tap would arrive after the deal, and choose who starts the rematch.
    if (picked) return;
    session.arrange({ first });
    picked = session.send({ type: "start" });
  });
  const onPress = () => session.send({ type: "to-lobby" });
  const back = button({ label: t("common.back"), icon: "back", kind: "round", onPress });
  back.hidden = !session.hosting;
  const timeLeft = h("i");
  const endsAt = session.socket.local(Number(contest_ends_at));
  timeLeft.style.animationDuration = `${endsAt - performance.now()}ms`;
  const heading = h("h1", { id: "lobby-question", tabindex: -1 }, question);
  patch(options, { role: "group", "aria-labelledby": "lobby-question" });

  call();
  // The timer runs once the screen is in the document. For the host, Enter then skips the contest.
  const skip = /** @type {HTMLElement} */ (options.lastElementChild);
  setTimeout(() => (session.hosting ? skip : heading).focus());
  setTimeout(() => signal.aborted || say(question), scaled(NOISE_MS));
  return h(
    "div",
    { class: "lobby-contest" },
    h("div", { class: "lobby-contest-tools" }, back, muteButton(signal)),
    animal,
    heading,
    options,
    h("span", { class: "meter", "data-colour": "orange" }, timeLeft),
  );
}
