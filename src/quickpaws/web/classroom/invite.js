// How a pupil's device finds this server: a QR code, the address, and who can open it.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {{url: string, reach: "anyone" | "network" | "device"}} Whereabouts */

/** @param {string} route Such as "api/check". */
export const qrCode = (route) =>
  h("img", { class: "class-qr", src: `${route}/qr.svg`, alt: t("class.qr"), draggable: "false" });

/** An address to copy by eye. Browsers try https first, so only that may be left out. @param {string} url */
export function typedAddress(url) {
  // A line may end before the port or a part of the path.
  const parts = url.replace(/^https:\/\/|\/$/g, "").split(/(?=:\d+(?:\/|$))|\b(?=\/)/);
  return h("b", { class: "class-address" }, ...parts.map((part) => [part, h("wbr")]));
}

/** @param {Whereabouts} whereabouts */
export const reachNote = ({ reach }) =>
  reach !== "anyone" &&
  h(
    "p",
    { class: `class-note ${reach === "device" ? "class-urgent" : ""}` },
    icon(reach === "device" ? "warning" : "phones"),
    h("small", {}, t(`class.reach.${reach}`)),
  );
