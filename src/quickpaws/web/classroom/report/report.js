// The report, for one lesson or a span of them. Pupils' own results show only when asked for.

import { art } from "../../core/art.js";
import { fill, h, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { loadDeck } from "../../decks/decks.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { classCharts } from "./class-charts.js";
import { lessonName } from "./figures.js";
import { separatorFor } from "./separator.js";
import { skillGrid } from "./skill-grid.js";

/**
 * @import {LessonRow, Report} from "../../generated/classroom.js"
 * @import {Desk} from "../teacher/store.js"
 */

/** @param {Desk} desk */
export function reportView(desk) {
  const [body, grids] = [h("div", { class: "stack" }), h("div", { class: "stack", hidden: true })];
  const printed = h("h2", { class: "report-printed" });
  const perPupil = toggle({
    label: t("report.pupils"),
    hint: t("report.pupils.hint"),
    icon: "eye",
    onChange(on) {
      grids.hidden = !on;
    },
  });
  const span = spanChooser(() => refresh());
  let [loading, wanted] = [false, false];

  async function load() {
    /** @type {Report} */
    const report = await (await desk.request(`/report${span.query()}`)).json();
    const names = new Set(
      report.topics.filter((r) => r.game === "specific").map((r) => r.material),
    );
    const decks = new Map(
      (await Promise.all([...names].map(loadDeck))).map((one) => [one.id, one]),
    );
    const games = [...new Set(report.pupils.filter((row) => row.answers).map((row) => row.game))];
    const chosen = span.show(report.lessons);
    // One lesson makes no line, so it is shown among all the others.
    const charted = chosen.length > 1 ? chosen : report.lessons;
    const lessonsOf = (/** @type {string} */ game) => charted.filter((row) => game in row.results);
    const dates = new Set(
      [...chosen.slice(0, 1), ...chosen.slice(-1)].map((row) => lessonName(row)),
    );
    setText(printed, `${desk.title} · ${[...dates].join(" – ")}`);
    fill(grids, ...games.map((game) => skillGrid(report, game, lessonsOf(game), decks)));
    fill(
      body,
      games.map((game) => classCharts(report, game, lessonsOf(game), decks)),
      games.length
        ? h("div", { class: "panel stack report-pupils" }, perPupil.node, grids)
        : h("div", { class: "panel class-empty" }, art("icons/chart"), t("report.empty")),
    );
  }

  /** However often it is asked for, one request is under way and at most one waits. */
  async function refresh() {
    wanted = true;
    if (loading) return;
    loading = true;
    while (wanted) {
      wanted = false;
      await load().catch(complain);
    }
    loading = false;
  }

  const complain = (/** @type {Error} */ error) => toast(error.message);
  /** @param {string} name @param {string} icon @param {() => unknown} onPress */
  const tool = (name, icon, onPress) =>
    button({ label: t(`report.${name}`), icon, kind: "small", onPress });
  const tools = h(
    "div",
    { class: "row report-tools" },
    span.node,
    tool("refresh", "again", refresh),
    tool("print", "book", () => print()),
    tool("download", "download", () => downloadCsv(desk, "").catch(complain)),
    tool("by-lesson", "download", () => downloadCsv(desk, "lesson").catch(complain)),
  );
  refresh();
  const label = { "aria-label": t("report.title") };
  return h("section", { class: "report stack", ...label }, tools, printed, body);
}

/** The first and last lesson of the report. Until one is chosen, it covers all. @param {() => void} onChange */
function spanChooser(onChange) {
  /** @type {[number, number] | null} */
  let span = null;
  const [first, last] = ["from", "to"].map((end) =>
    h("select", {
      "aria-label": t(`report.${end}`),
      onchange(/** @type {Event} */ event) {
        const ends = [Number(first.value), Number(last.value)];
        const moved = ends[event.target === first ? 0 : 1];
        span = ends[0] <= ends[1] ? [ends[0], ends[1]] : [moved, moved];
        onChange();
      },
    }),
  );
  const node = h("div", { class: "report-span", hidden: true }, first, "–", last);

  /** Offer these lessons, and return those that are chosen. @param {LessonRow[]} lessons */
  function show(lessons) {
    const chosen = lessons.filter(
      ({ number }) => !span || (span[0] <= number && number <= span[1]),
    );
    for (const select of [first, last]) {
      fill(select, ...lessons.map((row) => h("option", { value: row.number }, lessonName(row))));
    }
    first.value = `${chosen[0]?.number}`;
    last.value = `${chosen.at(-1)?.number}`;
    patch(node, { hidden: !lessons.length });
    return chosen;
  }
  return { node, show, query: () => (span ? `?lessons=${span.join("-")}` : "") };
}

/** @param {Desk} desk @param {string} by */
async function downloadCsv(desk, by) {
  const query = `separator=${separatorFor(navigator.language)}${by && `&by=${by}`}`;
  const file = await (await desk.request(`/report.csv?${query}`)).blob();
  const download = `class-${desk.code}${by && `-by-${by}`}.csv`;
  const link = h("a", { href: URL.createObjectURL(file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
