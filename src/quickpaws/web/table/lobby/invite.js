// The QR codes and links that invite another device to a table, or to take over one player's seat.

import { api } from "../../core/api.js";
import { icon, svgUrl } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { newToken } from "../../core/storage.js";
import { avatar, named, nameOf } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { copyButton } from "../../ui/copy.js";
import { doneButton, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";

/**
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Session} from "../session/session.js"
 */

/** @param {string} src */
const qr = (src) => h("img", { class: "lobby-qr", src, alt: t("invite.qr") });

/** @param {string} code */
const codeOf = (code) =>
  h(
    "b",
    { class: "lobby-code", translate: "no" },
    h("span", {}, code.slice(0, 3)),
    h("span", {}, code.slice(3)),
  );

/**
 * Create a field with the table's link and a copy button, the address as plain text, and a warning
 * for when not everyone can reach that address.
 * @param {string} code
 */
function createLink(code, suffix = "") {
  const field = h("input", {
    readonly: true,
    "aria-label": t("invite.link"),
    onfocus: () => field.select(),
  });
  const reach = h("p", { class: "lobby-reach" });
  const where = h("p", { class: "lobby-where" });

  api(`api/tables/${code}`).then(
    (table) => {
      field.value = table.url + suffix;
      fill(where, table.url.replace(/^https?:\/\/|\/t\/\w+$/g, ""));
      if (table.reach !== "anyone") fill(reach, icon("warning"), t(`invite.reach.${table.reach}`));
    },
    (error) => fill(reach, icon("warning"), error.message),
  );
  return { row: h("div", { class: "lobby-link-row" }, field, copyButton(field)), reach, where };
}

/** @param {Session} session @param {{tv: boolean, signal: AbortSignal}} options */
export function createInvite(session, { tv, signal }) {
  const { code } = session;
  const { row, reach, where } = createLink(code);
  const big = button({ label: t("invite.tv"), icon: "tv", kind: "small", href: `t/${code}/tv` });
  big.setAttribute("target", "_blank");
  // Both headings take up space, so that locking the table moves nothing.
  const [open, locked] = ["invite.scan", "lobby.locked"].map((key) => h("span", {}, t(key)));
  const heading = h("h2", {}, open, locked);
  session.watch(() => {
    open.style.visibility = session.table.locked ? "hidden" : "";
    locked.style.visibility = session.table.locked ? "" : "hidden";
  }, signal);
  const words = h("div", { class: "stack" }, heading, codeOf(code), tv ? where : big);
  return h(
    "div",
    { class: "lobby-invite" },
    qr(`api/tables/${code}/qr.svg`),
    words,
    !tv && row,
    reach,
  );
}

/**
 * Open the dialog with the QR code. It hides the lobby, so it shows who has joined.
 * @param {Session} session
 */
export function openInvite(session) {
  const open = new AbortController();
  const invite = createInvite(session, { tv: false, signal: open.signal });
  const faces = h("div", { class: "row lobby-joined" });
  session.watch(() => {
    const face = (/** @type {PlayerView} */ player) =>
      h("span", { role: "img", "aria-label": nameOf(player) }, avatar(player));
    fill(faces, session.seated.map(face));
  }, open.signal);
  openDialog(t("invite.title"), [invite, faces, doneButton()], { onClose: () => open.abort() });
}

/**
 * Create the small QR code and table code that a TV shows in a corner during a game.
 * @param {Session} session
 */
export const createTicket = ({ code }) =>
  h("div", { class: "lobby-ticket" }, qr(`api/tables/${code}/qr.svg`), codeOf(code));

/**
 * Open the dialog with a link that moves a player's seat to another device. The dialog closes when
 * the link stops working.
 * @param {Session} session @param {PlayerView} player
 */
export function openPass(session, player) {
  const [token, own, name] = [newToken(), session.holds(player), named(player)];
  if (!session.send({ type: "invite", player: player.id, token })) return toast(t("socket.lost"));
  const { row, reach } = createLink(session.code, `#seat=${token}`);
  const how = h("p", {}, t("seat.pass.how", { name }));
  const picture = h("div", { class: "lobby-qr" });
  api(`api/tables/${session.code}/seat-qr`, { token }).then(
    ({ svg }) => picture.replaceWith(qr(svgUrl(svg))),
    () => picture.remove(),
  );
  const content = h("div", { class: "lobby-invite" }, picture, how, row, reach);
  const { close, signal } = openDialog(t("seat.pass"), [content]);

  session.watch(() => {
    const now = session.seated.find(({ id }) => id === player.id);
    if (now && (own ? session.holds(now) : now.link === "away")) return;
    close();
    // A device that loses its own seat is told so by `watchSeats`.
    if (now && !own) toast(t("seat.pass.back", { name }), "check");
  }, signal);
}
