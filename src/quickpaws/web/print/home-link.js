// Fetches and draws the printed link to practice. links/home.py decides whether there can be one.

import { api, messageOf } from "../core/api.js";
import { svgUrl } from "../core/art.js";
import { h } from "../core/dom.js";
import { loadPhrases, t } from "../core/i18n.js";
import { address } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { BUILT_IN } from "../generated/decks.js";

/**
 * @typedef {{deck?: string, dice?: number, highest?: number, numbers?: string, language?: string}} Level
 *   The practice page's query.
 * @typedef {{url?: string, qr?: string, why?: string}} HomeLink
 *   A link with its QR code, or the sentence that tells the teacher why there is none.
 */

export const prepareHomeLinks = () =>
  Promise.all([loadPhrases("home-link"), loadStyles("print/home-link.css")]);

/** @param {string} obstacle */
const without = (obstacle) => ({ why: t(`home-link.none.${obstacle}`) });

/** Never rejects, because a page can be printed without its link. @param {Level} level @returns {Promise<HomeLink>} */
export async function homeLink(level) {
  if (level.deck && !BUILT_IN.some((id) => id === level.deck)) return without("own");
  const home = address("");
  // The single file need not wait for Python to start.
  if (home.startsWith("file:")) return without("file");
  try {
    const { obstacle, ...link } = await api("api/home-link", { home, level });
    return obstacle ? without(obstacle) : link;
  } catch (error) {
    return { why: `${t("home-link.none.failed")} ${messageOf(error)}` };
  }
}

/** @param {HomeLink | undefined} link */
export function drawHomeLink({ url, qr } = {}) {
  if (!url || !qr) return null;
  return h(
    "div",
    { class: "homelink" },
    h("img", { src: svgUrl(qr), alt: t("home-link.qr") }),
    h("p", {}, h("b", {}, t("home-link.invite")), " ", h("span", { translate: "no" }, url)),
  );
}
