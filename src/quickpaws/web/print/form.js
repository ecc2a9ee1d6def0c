// The print page's controls. Each is shown only for the kinds of sheet that it affects.

import { icon } from "../core/art.js";
import { h, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { GAMES } from "../games/index.js";
import { CAMOUFLAGES } from "../generated/table.js";
import { button } from "../ui/button.js";
import { choice, stepper, toggle } from "../ui/controls.js";
import { newNumber } from "./job.js";
import { LAST_NUMBER } from "./sheets/questions.js";

/** @import {Choices} from "./job.js" */

export const KINDS = /** @type {const} */ (["game", "worksheet", "mice"]);
const PICTURES = { game: "dice", worksheet: "practice", mice: "pieces/find-mouse" };
export const PAGES = /** @type {const} */ (["both", "pupils", "answers"]);
export const MOST_SHEETS = 10;

/** Returns the sheet number that `text` holds, or undefined. @param {string} text */
export function readNumber(text) {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return number >= 1 && number <= LAST_NUMBER ? number : undefined;
}

export const badNumber = () => t("print.number.bad", { last: `${LAST_NUMBER}` });

/** @param {(number: number) => void} onChange */
function numberField(onChange) {
  const problem = h("small", { class: "problem", role: "alert" });
  const input = h("input", { inputmode: "numeric", autocomplete: "off", size: 5, oninput });
  let current = 0;
  /** @param {boolean} valid */
  function mark(valid) {
    patch(input, { "aria-invalid": !valid });
    setText(problem, valid ? "" : badNumber());
  }
  function oninput() {
    const number = readNumber(input.value);
    mark(Boolean(number));
    if (!number) return;
    current = number;
    onChange(number);
  }
  const words = h(
    "span",
    { class: "setting-words" },
    h("b", {}, t("print.number.label")),
    h("small", {}, t("print.number.hint")),
  );
  return {
    node: h("div", {}, h("label", { class: "setting" }, words, input), problem),
    /** @param {number} number */
    set(number) {
      if (number === current) return;
      current = number;
      input.value = `${number}`;
      mark(true);
    },
  };
}

/**
 * @param {Choices} choices
 * @param {{deck: string, picker: HTMLElement, change: (some: Partial<Choices>) => void}} page
 */
export function createForm(choices, { deck, picker, change }) {
  const what = choice({
    label: t("print.what"),
    choices: KINDS.map((value) => ({
      value,
      label: t(`print.what.${value}`),
      picture: PICTURES[value],
    })),
    value: choices.what,
    onChange: (value) => change({ what: value }),
  });
  const levels = GAMES.specific.levels({ deck }).map(({ picture }, at) => ({
    value: at + 1,
    label: t("practice.dice", { count: at + 1 }),
    picture,
  }));
  const level = choice({
    label: t("print.level"),
    choices: levels,
    value: choices.dice,
    onChange: (dice) => change({ dice }),
  });
  const camouflage = choice({
    label: t("eeek.camouflage"),
    choices: CAMOUFLAGES.map((value) => ({
      value: /** @type {string} */ (value),
      label: t(`eeek.${value}`),
      picture: `pieces/hiding-${value}`,
    })),
    value: choices.camouflage,
    onChange: (value) => change({ camouflage: value }),
  });
  const count = stepper({
    label: t("print.count"),
    icon: "shuffle",
    onChange: (value) => change({ count: value }),
  });
  count.set(choices.count, 1, MOST_SHEETS);
  const pages = choice({
    label: t("print.pages"),
    choices: PAGES.map((value) => ({ value, label: t(`print.pages.${value}`) })),
    value: choices.pages,
    onChange: (value) => change({ pages: value }),
  });
  const number = numberField((value) => change({ number: value }));
  const link = toggle({
    label: t("home-link.title"),
    icon: "link",
    value: choices.link,
    onChange: (on) => change({ link: on }),
  });
  const why = h("small");
  const noLink = h("p", { class: "print-note" }, icon("link"), why);
  const renew = () => change({ number: newNumber() });
  const another = button({ label: t("print.new"), icon: "again", kind: "small", onPress: renew });

  /** @param {Choices} now @param {string} [whyNoLink] */
  function show(now, whyNoLink = "") {
    const [worksheet, mice] = [now.what === "worksheet", now.what === "mice"];
    picker.hidden = mice;
    level.node.hidden = !worksheet || levels.length === 1;
    camouflage.node.hidden = !mice;
    for (const node of [count.node, pages.node, another, number.node]) {
      node.hidden = !worksheet && !mice;
    }
    link.node.hidden = !worksheet || Boolean(whyNoLink);
    noLink.hidden = !worksheet || !whyNoLink;
    setText(why, whyNoLink);
    number.set(now.number);
  }

  return {
    main: [what.node, picker, level.node, camouflage.node],
    rest: [another, pages.node, number.node, count.node, link.node, noLink],
    show,
  };
}
