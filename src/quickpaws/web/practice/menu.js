// The practice menu: whose turn it is, the game, and a button for each level that shows what has
// been mastered there.

import { art, icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address, go } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { setAddress } from "../core/storage.js";
import { gamePicker } from "../games/pickers.js";
import { keepPicks } from "../games/picks.js";
import { findPerson } from "../people/store.js";
import { createSwitcher } from "../people/switcher.js";
import { topBar } from "../ui/page.js";
import { timesButton, unclaimedButton } from "./details.js";
import { loadProgress } from "./progress/store.js";
import { isComplete, wall } from "./wall.js";

/** @import {Person} from "../people/store.js" */

/**
 * Return the address of the practice page. It names the person, so that another tab can be someone
 * else's.
 * @param {Person} person @param {Record<string, string>} choices
 */
export function pathTo({ id }, choices) {
  const whose = { person: id, ...(!findPerson(id) && { new: "" }) };
  return `practice?${new URLSearchParams({ ...choices, ...whose })}`;
}

/**
 * Show another state of the page in place of this one, and move the focus to an element there.
 * @param {string} path @param {string} selector
 */
export async function goAndFocus(path, selector) {
  await go(path, { replace: true });
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/** @param {Person} person @param {import("./progress/course.js").Course} course */
export function createMenu(person, course) {
  const query = new URLSearchParams();
  const levels = h("ul", { class: "practice-levels" });

  /** @param {import("./progress/course.js").Level} level */
  function levelButton(level) {
    const { scores } = loadProgress(person.id, level.key);
    function onclick() {
      sound("tap");
      const choices = { ...course.query, [course.parameter]: `${level.value}` };
      go(pathTo(person, choices), { replace: true });
    }
    return h(
      "button",
      { type: "button", class: "button practice-level", "data-level": level.value, onclick },
      level.picture(),
      h("b", {}, level.name),
      icon("play"),
      wall(level, scores),
      isComplete(level, scores) && art("pieces/trophy", "practice-trophy"),
    );
  }

  function draw() {
    query.delete("language");
    for (const [name, value] of Object.entries(course.query)) query.set(name, value);
    fill(
      levels,
      course.levels.map((level) => h("li", {}, levelButton(level))),
    );
  }
  draw();
  course.onChange = () => {
    draw();
    setAddress(address(pathTo(person, course.query)), { replace: true });
  };

  const games = gamePicker((game) => {
    if (game === course.game) return;
    keepPicks({ game });
    goAndFocus(pathTo(person, { game }), '.practice-games [aria-pressed="true"]');
  });
  games.set(course.game);
  games.node.classList.add("practice-games");
  games.node.querySelector("legend")?.classList.add("unseen");

  const top = topBar(t("practice.title"));
  top.querySelector("h1")?.after(createSwitcher(person, query).node);
  const invite = t(`practice.invite.${course.game}`);
  say(invite);
  return h(
    "div",
    { class: "page practice" },
    top,
    h("div", { class: "practice-head" }, games.node, h("p", {}, invite)),
    levels,
    h(
      "div",
      { class: "practice-more" },
      course.picker,
      timesButton(person, course),
      unclaimedButton(person, course),
    ),
  );
}
