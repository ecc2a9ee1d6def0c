// The print page, which shows the sheets and hands them to the browser's own printing. Its address
// holds the choices, so that a reload or Back shows the same sheets; see docs/print.md.

import { messageOf } from "../core/api.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { loadPhrases, t } from "../core/i18n.js";
import { prefs, setPrefs } from "../core/prefs.js";
import { address, failedToLoad, here } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { loadStyles } from "../core/styles.js";
import { deck } from "../decks/in-play.js";
import { loadFontFor } from "../decks/parts/fitting.js";
import { useChosenDeck } from "../games/chosen-deck.js";
import { CAMOUFLAGES } from "../generated/table.js";
import { asked } from "../practice/progress/address.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { badNumber, createForm, KINDS, MOST_SHEETS, PAGES, readNumber } from "./form.js";
import { prepareHomeLinks } from "./home-link.js";
import { gameJob, miceJob, newNumber, worksheetJob } from "./job.js";

/** @import {Choices, Job} from "./job.js" */

const IN_ADDRESS = ["what", "dice", "camouflage", "number", "count", "pages"];
const COUNTS = Array.from({ length: MOST_SHEETS }, (_, at) => at + 1);

/** @param {string | null} text */
function firstNumber(text) {
  const number = readNumber(text ?? "");
  if (text !== null && !number) toast(badNumber());
  return number ?? newNumber();
}

/** @param {URLSearchParams} query @returns {Choices} */
const firstChoices = (query) => ({
  what: asked(query, "what", KINDS) ?? "game",
  // The address keeps its level when a deck with fewer dice is chosen.
  dice: Math.min(asked(query, "dice", [1, 2, 3]) ?? 1, deck.dice.length),
  camouflage: asked(query, "camouflage", CAMOUFLAGES) ?? "easy",
  count: asked(query, "count", COUNTS) ?? 1,
  number: firstNumber(query.get("number")),
  pages: asked(query, "pages", PAGES) ?? "both",
  link: prefs.homeLink,
});

/** @param {Partial<Choices>} changes */
function keepInAddress(changes) {
  const { path, query } = here();
  const kept = Object.entries(changes).filter(([name]) => IN_ADDRESS.includes(name));
  for (const [name, value] of kept) query.set(name, `${value}`);
  if (kept.length) setAddress(address(`${path}?${query}`), { replace: true });
}

/** Creates the preview. Sheets are laid out at their real size, and scaled to their frames. */
function createPreview() {
  const node = h("div", { class: "print-preview" });
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const sheet = /** @type {HTMLElement} */ (target.firstElementChild);
      sheet.style.setProperty("--scale", `${contentRect.width / sheet.offsetWidth}`);
    }
  });
  /** @param {HTMLElement[]} sheets */
  function set(sheets) {
    observer.disconnect();
    const frames = sheets.map((sheet) => h("div", { class: "print-frame" }, sheet));
    fill(node, frames);
    for (const frame of frames) observer.observe(frame);
  }
  return { node, set };
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  const styles = ["print/print.css", "print/sheets.css"].map(loadStyles);
  const phrases = ["print", "practice"].map(loadPhrases);
  try {
    await Promise.all([...styles, ...phrases, prepareHomeLinks()]);
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  const picker = await useChosenDeck(query.get("deck"), signal);
  await loadFontFor(deck.tiles.map(deck.tileName).join(" "));
  if (signal.aborted) return;

  let choices = firstChoices(query);
  /** @type {string | undefined} */
  let whyNoLink;
  const preview = createPreview();
  const advice = h("small");
  const problem = h("p", { class: "problem", role: "alert" });
  const retry = button({ label: t("common.retry"), icon: "again", onPress: () => change({}) });
  const onPress = () => print();
  const printer = button({ label: t("home.print"), icon: "printer", kind: "go big", onPress });
  const form = createForm(choices, { deck: deck.id, picker, change });

  /** @param {Choices} wanted @returns {Promise<Job>} */
  async function makeJob(wanted) {
    if (wanted.what === "game") return gameJob(deck);
    return wanted.what === "mice" ? miceJob(wanted) : worksheetJob(deck, wanted);
  }

  /** @param {Partial<Choices>} changes */
  async function change(changes) {
    const wanted = { ...choices, ...changes };
    choices = wanted;
    keepInAddress(wanted.what === "game" ? changes : { ...changes, number: wanted.number });
    if ("link" in changes) setPrefs({ homeLink: changes.link });
    form.show(wanted, whyNoLink);
    setText(advice, t(`print.advice.${wanted.what === "game" ? "game" : "sheets"}`));
    patch(printer, { disabled: true });
    patch(preview.node, { "aria-busy": true });

    let failure = "";
    const job = await makeJob(wanted).catch((error) => {
      failure = messageOf(error);
      return /** @type {Job} */ ({ sheets: [] });
    });
    const images = job.sheets.flatMap((sheet) => [...sheet.querySelectorAll("img")]);
    await Promise.allSettled(images.map((image) => image.decode()));
    if (wanted !== choices || signal.aborted) return;

    if (wanted.what === "worksheet") whyNoLink = job.whyNoLink;
    form.show(wanted, whyNoLink);
    preview.set(job.sheets);
    setText(problem, failure);
    for (const node of [problem, retry]) node.hidden = !failure;
    printer.hidden = Boolean(failure);
    setText(/** @type {Node} */ (printer.lastChild), t("print.go", { count: job.sheets.length }));
    patch(printer, { disabled: Boolean(failure) });
    patch(preview.node, { "aria-busy": false });
  }

  problem.hidden = retry.hidden = true;
  const controls = [...form.main, problem, retry, printer, advice, ...form.rest];
  root.append(
    h(
      "div",
      { class: "page print" },
      topBar(t("home.print")),
      h(
        "div",
        { class: "print-columns" },
        h("div", { class: "panel stack" }, controls),
        preview.node,
      ),
    ),
  );
  await change({});
}
