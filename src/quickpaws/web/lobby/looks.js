// Choosing a picture, a colour and a name.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { COLOURS, FACES, MAX_NAME } from "../generated/table.js";
import { choice } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/**
 * @import {Session} from "../table/session.js"
 * @import {Dress, PlayerShown} from "../generated/protocol.js"
 */

/** @param {(face: (typeof FACES)[number]) => void} onChange */
const faceChoice = (onChange) =>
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

/** @param {PlayerShown[]} players */
const facesOf = (players) => players.filter(({ level }) => !level).map(({ face }) => face);

/** Tapping a picture takes a seat. @param {Session} session @param {AbortSignal} signal */
export function createFacePicker(session, signal) {
  const faces = faceChoice((face) => {
    closeSheet();
    save("looks", { ...load("looks", {}), face });
    session.sit(load("looks", { face }));
  });
  session.watch(() => faces.set(undefined, facesOf(session.seated)), signal);
  return faces.node;
}

/** @param {Session} session */
export function openFacePicker(session) {
  const open = new AbortController();
  openSheet(t("table.join-next"), [createFacePicker(session, open.signal)], {
    onClose: () => open.abort(),
  });
}

/** @param {Session} session @param {PlayerShown} player */
export function createLooks(session, { id, name }) {
  /** @param {Omit<Dress, "type" | "player">} change */
  function dress(change) {
    session.send({ type: "dress", player: id, ...change });
    if (session.you.players[0] === id) save("looks", { ...load("looks", {}), ...change });
  }

  const faces = faceChoice((face) => dress({ face }));
  const colours = choice({
    label: t("looks.colour"),
    bare: true,
    choices: COLOURS.map((colour) => ({
      value: colour,
      label: t(`colour.${colour}`),
      picture: h("span", { class: "avatar swatch", "data-colour": colour }),
    })),
    onChange: (colour) => dress({ colour }),
  });
  let timer = 0;
  const input = h("input", {
    ...{ value: name, maxlength: MAX_NAME, dir: "auto", autocomplete: "off", enterkeyhint: "done" },
    oninput() {
      clearTimeout(timer);
      // Cutting at the limit can leave half an emoji, which is not text.
      timer = setTimeout(() => dress({ name: input.value.replace(/\p{Cs}/gu, "") }), 200);
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && input.blur(),
  });

  /** @param {PlayerShown} player */
  function update(player) {
    const others = session.seated.filter((other) => other.id !== id);
    faces.set(player.face, facesOf(others));
    colours.set(
      player.colour,
      others.map(({ colour }) => colour),
    );
  }

  const field = h("label", { class: "labelled" }, h("b", {}, t("looks.name")), input);
  return { node: h("div", { class: "stack" }, faces.node, colours.node, field), update };
}
