// The form for a player's picture, size (age group), colour and name.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { say } from "../../core/speech.js";
import { COLOURS, FACES, MAX_NAME } from "../../generated/table.js";
import { sizeChoice } from "../../people/sizes.js";
import { knownPeople } from "../../people/store.js";
import { choice } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";

/**
 * @import {Session} from "../session/session.js"
 * @import {Dress, PlayerView} from "../../generated/protocol.js"
 */

/** @param {(face: (typeof FACES)[number]) => void} onChange */
export const faceChoice = (onChange) =>
  choice({
    label: t("looks.face"),
    bare: true,
    choices: FACES.map((face) => ({
      value: face,
      label: t(`face.${face}`),
      picture: `faces/${face}`,
    })),
    onChange,
  });

/** @param {PlayerView[]} players */
export const facesOf = (players) => players.filter(({ level }) => !level).map(({ face }) => face);

/** @param {Session} session @param {PlayerView} player */
export function createLooks(session, { id, name }) {
  /** @param {Omit<Dress, "type" | "player">} change */
  const sendChange = (change) => session.send({ type: "dress", player: id, ...change });

  const sizes = sizeChoice((size) => sendChange({ size }));
  const faces = faceChoice((face) => sendChange({ face }));
  const colours = choice({
    label: t("looks.colour"),
    bare: true,
    choices: COLOURS.map((colour) => ({
      value: colour,
      label: t(`colour.${colour}`),
      picture: h("span", { class: "avatar lobby-swatch", "data-colour": colour }),
    })),
    onChange: (colour) => sendChange({ colour }),
  });
  let timer = 0;
  const input = h("input", {
    ...{ value: name, maxlength: MAX_NAME, dir: "auto", autocomplete: "off", enterkeyhint: "done" },
    oninput() {
      clearTimeout(timer);
      // `maxlength` can cut an emoji in half. Remove the lone surrogate, which is invalid Unicode.
      timer = setTimeout(() => sendChange({ name: input.value.replace(/\p{Cs}/gu, "") }), 200);
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && input.blur(),
  });

  /** @param {PlayerView} player */
  function update(player) {
    const others = session.seated.filter((other) => other.id !== id);
    // A child who cannot read finds their profile by its picture, so the pictures of the other
    // people saved on this device cannot be chosen.
    const own = [player.face, session.seating.personOf(player)?.face];
    const takenFaces = knownPeople().flatMap(({ face }) => (own.includes(face) ? [] : face));
    sizes.set(player.size ?? undefined);
    faces.set(player.face, [...facesOf(others), ...takenFaces]);
    colours.set(
      player.colour,
      others.map(({ colour }) => colour),
    );
  }

  const field = h("label", { class: "labelled" }, h("b", {}, t("looks.name")), input);
  return {
    node: h("div", { class: "stack" }, sizes.node, faces.node, colours.node, field),
    update,
  };
}

/** Open the dialog that asks only for a player's size. @param {Session} session @param {number} player */
export function openSize(session, player) {
  const sizes = sizeChoice((size) => {
    session.send({ type: "dress", player, size });
    closeDialog();
  });
  openDialog(t("seat.yours"), [sizes.node]);
  say(t("size.ask"));
}
