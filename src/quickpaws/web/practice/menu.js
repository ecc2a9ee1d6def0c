// The practice menu: whose turn it is, the game, and a button for each level that shows what has
// been mastered there.

import { art, icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address, go, here } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { setAddress } from "../core/storage.js";
import { gamePicker } from "../games/pickers.js";
import { keepPicks, loadPicks } from "../games/picks.js";
import { createSwitcher, pathFor } from "../people/switcher.js";
import { topBar } from "../ui/page.js";
import { unclaimedButton } from "./earlier.js";
import { progressButton } from "./overview.js";
import { loadProgress } from "./progress/store.js";
import { isComplete, wall } from "./wall.js";

/** @import {Person} from "../people/store.js" */

/**
 * Show another state of the page in place of this one, and move the focus to an element there.
 * @param {string} path @param {string} selector
 */
export async function goAndFocus(path, selector) {
  await go(path, { replace: true });
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/** @param {HTMLElement} root @param {Person} person @param {import("./progress/course.js").Course} course */
export function showMenu(root, person, course) {
  const query = new URLSearchParams();
  const levels = h("ul", { class: "practice-levels" });

  /** @param {import("./progress/course.js").Level} level */
  function levelButton(level) {
    const { scores } = loadProgress(person.id, level.key);
    function onclick() {
      sound("tap");
      const choices = { ...course.query, [course.parameter]: `${level.value}` };
      go(pathFor(person, choices), { replace: true });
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
    setAddress(address(pathFor(person, course.query)), { replace: true });
  };

  const games = gamePicker((game) => {
    if (game === course.game) return;
    keepPicks({ game });
    goAndFocus(pathFor(person, { game }), '.practice-games [aria-pressed="true"]');
  });
  games.set(course.game);
  games.node.classList.add("practice-games");
  games.node.querySelector("legend")?.classList.add("unseen");

  const top = topBar(t("practice.title"));
  const switcher = createSwitcher(person, query);
  top.querySelector("h1")?.after(switcher.node);
  const invite = t(`practice.invite.${course.game}`);
  const page = h(
    "div",
    { class: "page practice" },
    top,
    h("div", { class: "practice-head" }, games.node, h("p", {}, invite)),
    levels,
    h(
      "div",
      { class: "practice-more" },
      course.picker,
      progressButton(person, course),
      unclaimedButton(person, course),
    ),
  );
  fill(root, page);
  // The chosen deck is dropped from the address, which then no longer implies the game.
  if (course.game !== loadPicks().game) {
    const { path, query: current } = here();
    current.set("game", course.game);
    setAddress(address(`${path}?${current}`), { replace: true });
  }
  if (!switcher.askOnArrival()) say(invite);
}
