// The parts of an invitation to pupils: a QR code, the server's address, and a note on which
// devices can reach that address.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {{url: string, reach: "anyone" | "network" | "device"}} JoinAddress */

/** @param {string} route The API route that serves the QR code, such as "api/check". */
export const qrCode = (route) =>
  h("img", { class: "class-qr", src: `${route}/qr.svg`, alt: t("class.qr"), draggable: "false" });

/**
 * Display a URL for pupils to type in. "https://" is omitted, because browsers try https first.
 * "http://" has to stay.
 * @param {string} url
 */
export function typedAddress(url) {
  // Allow a line break before the port and before each path segment.
  const parts = url.replace(/^https:\/\/|\/$/g, "").split(/(?=:\d+(?:\/|$))|\b(?=\/)/);
  return h("b", { class: "class-address" }, ...parts.map((part) => [part, h("wbr")]));
}

/** @param {JoinAddress} joinAddress */
export const reachNote = ({ reach }) =>
  reach !== "anyone" &&
  h(
    "p",
    { class: `class-note ${reach === "device" ? "class-urgent" : ""}` },
    icon(reach === "device" ? "warning" : "phones"),
    h("small", {}, t(`class.reach.${reach}`)),
  );
