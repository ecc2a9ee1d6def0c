// What the class knows. Every chart is a table, with a bar beside each figure.

import { art, icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { capital, language, seconds, t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { toggle } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { pupilBadge } from "./names.js";

/**
 * @import {Child} from "../core/dom.js"
 * @import {PupilRow, Report, TopicRow} from "../generated/classroom.js"
 * @import {Desk} from "./desk.js"
 */

const LONGEST_CHART = 6;

/** @param {string} picture @param {string} key */
const item = (picture, key) =>
  h("span", { class: "report-item" }, icon(picture), h("span", {}, capital(t(key))));

/** @param {string | null} name */
const animal = (name) => item(`animals/${name}`, `animal.${name}`);

/**
 * The topics in the order shown. `worst` keeps only the top of a long list.
 * @type {Record<string, {items: (row: TopicRow) => Node[], worst?: boolean}>}
 */
const TOPICS = {
  criterion: { items: (row) => [item(`symbols/die-${row.item}`, `die.${row.item}`)] },
  animal: { items: (row) => [animal(row.item)], worst: true },
  confusion: { items: (row) => [animal(row.item), animal(row.taken_for)], worst: true },
  "face-up-flip": { items: (row) => [item(`symbols/${row.item}`, `report.${row.item}`)] },
  "number-match": { items: (row) => [item(`symbols/${row.item}`, `report.${row.item}`)] },
};

/** @param {Desk} desk */
export function reportView(desk) {
  const body = h("div", { class: "stack" });
  const pupils = h("div", { class: "stack", hidden: true });
  const perPupil = toggle({
    label: t("report.pupils"),
    hint: t("report.pupils.hint"),
    icon: "eye",
    onChange(on) {
      pupils.hidden = !on;
    },
  });

  async function load() {
    /** @type {Report} */
    const report = await (await desk.request("/report")).json();
    const games = [...new Set(report.pupils.map((row) => row.game))];
    const rowsOf = (/** @type {string} */ game) => report.pupils.filter((r) => r.game === game);
    const answered = games.filter((game) => rowsOf(game).some((row) => row.answers));
    const topicsOf = (/** @type {string} */ game) => report.topics.filter((r) => r.game === game);
    fill(
      pupils,
      answered.map((game) => pupilTable(game, rowsOf(game))),
    );
    if (!answered.length) {
      fill(body, h("div", { class: "panel class-empty" }, art("icons/chart"), t("report.empty")));
      return;
    }
    fill(
      body,
      answered.map((game) => gameSection(game, rowsOf(game), topicsOf(game))),
      h("div", { class: "panel stack" }, perPupil.node, pupils),
    );
  }

  const complain = (/** @type {Error} */ error) => toast(error.message);
  const refresh = () => load().catch(complain);
  const download = () => downloadCsv(desk).catch(complain);
  const tools = h(
    "div",
    { class: "row" },
    button({ label: t("report.refresh"), icon: "again", onPress: refresh }),
    button({ label: t("report.download"), icon: "download", kind: "sun", onPress: download }),
  );
  refresh();
  return h("section", { class: "report stack", "aria-label": t("report.title") }, tools, body);
}

/** @param {Desk} desk */
async function downloadCsv(desk) {
  // The spreadsheet follows the device's region, whichever language the page is in.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const file = await (await desk.request(`/report.csv?separator=${separator}`)).blob();
  const link = h("a", { href: URL.createObjectURL(file), download: `class-${desk.code}.csv` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} share From 0 to 1. @param {string} figure */
function bar(share, figure, kind = "") {
  const filled = h("i");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: `report-bar ${kind}` }, h("span", {}, filled), h("b", {}, figure));
}

/** @param {Child[]} caption @param {string[]} heads @param {Child[][]} rows */
function table(caption, heads, rows) {
  const node = h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h(
      "tbody",
      {},
      rows.map(([first, ...rest]) =>
        h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
      ),
    ),
  );
  return h("div", { class: "report-table", tabindex: 0 }, node);
}

/** @param {string} game @param {PupilRow[]} pupils @param {TopicRow[]} topics */
function gameSection(game, pupils, topics) {
  const count = pupils.reduce((sum, row) => sum + row.answers, 0);
  const right = pupils.reduce((sum, row) => sum + row.right, 0);
  const charts = Object.entries(TOPICS).map(([topic, { items, worst }]) => {
    const all = topics.filter((row) => row.topic === topic);
    const rows = worst ? all.filter((row) => row.wrong).slice(0, LONGEST_CHART) : all;
    return rows.length > 0 && chart(topic, rows, items);
  });
  return h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "report-heading" },
      h("h2", {}, t(`game.${game}`)),
      h("p", {}, t("report.summary", { count, share: percent(right / count) })),
    ),
    h("div", { class: "report-charts" }, charts),
  );
}

/** @param {string} topic @param {TopicRow[]} rows @param {(row: TopicRow) => Node[]} items */
function chart(topic, rows, items) {
  // A mix-up is wrong every time, so it has a count and no share.
  const pairs = rows[0].taken_for !== null;
  const most = Math.max(1, ...rows.map((row) => row.wrong));
  const figure = (/** @type {TopicRow} */ { wrong, answers }) =>
    pairs ? wrong.toLocaleString(language()) : t("report.of", { part: wrong, whole: answers });
  const heads = pairs ? ["wanted", "touched", "times"] : [`${topic}.item`, "wrong"];
  const caption = [h("h3", {}, t(`report.${topic}`)), h("small", {}, t(`report.${topic}.hint`))];
  return h(
    "div",
    { class: "panel" },
    table(
      caption,
      heads.map((head) => t(`report.${head}`)),
      rows.map((row) => [...items(row), bar(row.wrong / most, figure(row))]),
    ),
  );
}

/** In the order of joining, so that it is no league table. @param {string} game @param {PupilRow[]} rows */
const pupilTable = (game, rows) =>
  table(
    [h("h3", {}, t(`game.${game}`))],
    ["pupil", "answers", "accuracy", "median"].map((head) => t(`report.${head}`)),
    rows.map((row) => [
      pupilBadge(row),
      row.answers.toLocaleString(language()),
      row.answers ? bar(row.right / row.answers, percent(row.right / row.answers), "good") : "–",
      row.median_ms === null ? "–" : seconds(row.median_ms, 1),
    ]),
  );
