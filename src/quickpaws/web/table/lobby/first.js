// The lobby's panel for choosing who starts. The rule is that the best animal noise starts.

import { icon } from "../../core/art.js";
import { h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { shake } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { avatar, nameOf, patchAvatar } from "../../ui/badge.js";

/** @import {PlayerView} from "../../generated/protocol.js" */

/**
 * @param {import("../session/session.js").Session} session
 * @param {import("../../board/game.js").Listing["noise"]} noise @param {AbortSignal} signal
 */
export function createFirst(session, noise, signal) {
  const { game } = session.table;
  const question = t(`${game}.who-starts`);
  const call = h(
    "button",
    { type: "button", class: "button lobby-noise", "aria-label": t(`${game}.noise`) },
    icon(noise.picture),
  );
  call.addEventListener("click", () => {
    sound(noise.sound);
    shake(call);
    setTimeout(() => signal.aborted || say(question), 1000);
  });

  /** @param {PlayerView | null} first The player who starts, or null for a random player. */
  function createOption(first) {
    const picture = first ? avatar(first) : icon("dice");
    const onclick = () => {
      sound(first ? noise.sound : "dice");
      session.arrange({ first: first?.id ?? null });
    };
    const node = h("button", { type: "button", class: "option", onclick }, picture);

    /** @param {PlayerView | null} player */
    function update(player) {
      const label = player ? nameOf(player) : t("lobby.chance");
      if (player) patchAvatar(picture, player);
      patch(node, {
        "aria-label": label,
        title: label,
        "aria-pressed": session.table.first === (player?.id ?? null),
      });
    }
    return { node, update };
  }

  const options = h("div", { class: "options bare", role: "group", "aria-label": question });
  const show = keyedList(
    options,
    (/** @type {PlayerView | null} */ player) => player?.id,
    createOption,
  );
  session.watch(() => show([...session.seated, null]), signal);
  return h("div", { class: "lobby-first" }, call, h("h2", {}, question), options);
}
