// The teacher's report on one lesson or a range of lessons. Individual pupils' results are hidden
// until the teacher turns them on.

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
import { openTakeHome } from "./take-home.js";

/**
 * @import {LessonRow, Report} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

/** @param {ClassStore} store */
export function reportView(store) {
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
  let [loading, pending] = [false, false];

  async function load() {
    /** @type {Report} */
    const report = await (
      await store.request(`/report?${new URLSearchParams(span.query())}`)
    ).json();
    const names = new Set(
      report.topics.filter((r) => r.game === "specific").map((r) => r.material),
    );
    const decks = new Map(
      (await Promise.all([...names].map(loadDeck))).map((one) => [one.id, one]),
    );
    const games = [...new Set(report.pupils.filter((row) => row.answers).map((row) => row.game))];
    const chosen = span.show(report.lessons);
    // A line chart needs at least two points, so chart every lesson if only one is selected.
    const charted = chosen.length > 1 ? chosen : report.lessons;
    const lessonsOf = (/** @type {string} */ game) => charted.filter((row) => game in row.results);
    const dates = new Set(
      [...chosen.slice(0, 1), ...chosen.slice(-1)].map((row) => lessonName(row)),
    );
    setText(printed, `${store.title} · ${[...dates].join(" – ")}`);
    fill(grids, ...games.map((game) => skillGrid(report, game, lessonsOf(game), decks)));
    fill(
      body,
      games.map((game) => classCharts(report, game, lessonsOf(game), decks)),
      games.length
        ? h("div", { class: "panel stack report-pupils" }, perPupil.node, grids)
        : h("div", { class: "panel class-empty" }, art("icons/chart"), t("report.empty")),
    );
  }

  /** Reload the report. Calls made during a load are coalesced into one further load. */
  async function refresh() {
    pending = true;
    if (loading) return;
    loading = true;
    while (pending) {
      pending = false;
      await load().catch(showError);
    }
    loading = false;
  }

  const showError = (/** @type {Error} */ error) => toast(error.message);
  /** @param {string} name @param {string} icon @param {() => unknown} onPress */
  const tool = (name, icon, onPress) =>
    button({ label: t(`report.${name}`), icon, kind: "small", onPress });
  const tools = h(
    "div",
    { class: "row report-tools" },
    span.node,
    tool("refresh", "again", refresh),
    tool("print", "book", () => print()),
    button({
      label: t("take-home.title"),
      icon: "home",
      kind: "small",
      onPress: () => openTakeHome(store, span.query()).catch(showError),
    }),
    tool("download", "download", () => downloadCsv(store, span.query()).catch(showError)),
    tool("by-lesson", "download", () =>
      downloadCsv(store, { ...span.query(), by: "lesson" }).catch(showError),
    ),
  );
  refresh();
  const label = { "aria-label": t("report.title") };
  return h("section", { class: "report stack", ...label }, tools, printed, body);
}

/**
 * Build the two drop-downs that select the report's first and last lesson. All lessons are selected
 * at first.
 * @param {() => void} onChange
 */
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
  const node = h("div", { class: "row report-span", hidden: true }, first, "–", last);

  /**
   * Fill the drop-downs with `lessons`, and return the lessons in the selected range.
   * @param {LessonRow[]} lessons
   */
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
  /** @returns {Record<string, string>} */
  const query = () => (span ? { lessons: span.join("-") } : {});
  return { node, show, query };
}

/** @param {ClassStore} store @param {Record<string, string>} chosen */
async function downloadCsv(store, chosen) {
  const query = new URLSearchParams({ ...chosen, separator: separatorFor(navigator.language) });
  const file = await (await store.request(`/report.csv?${query}`)).blob();
  const download = `class-${store.code}${chosen.by ? `-by-${chosen.by}` : ""}.csv`;
  const link = h("a", { href: URL.createObjectURL(file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
