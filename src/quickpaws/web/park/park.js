// The page of a person's park. `?person=ID` says whose, `table=CODE` gives a way back to a winner's
// screen, and `deck=ID` opens the elephants or another deck's tiles.

import { loadActions } from "../actions/actor.js";
import { messageOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { failedToLoad } from "../core/router.js";
import { stopSpeaking } from "../core/speech.js";
import { loadStyles } from "../core/styles.js";
import { keepPicks, progressOf } from "../games/picks.js";
import { playBot, playRival } from "../home/open.js";
import { otherDecksOf } from "../people/album.js";
import { findPerson, usualPerson } from "../people/store.js";
import { createSwitcher } from "../people/switcher.js";
import { named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { readCode } from "../ui/pasted.js";
import { toast } from "../ui/toast.js";
import { elephantsOf, openDecks, openElephants } from "./albums.js";
import { createDishes } from "./dishes.js";
import { hop } from "./effects.js";
import { createScene } from "./scene.js";

/** @import {Person} from "../people/store.js" */

/** Create the faces that switch between parks. @param {Person} owner @param {URLSearchParams} query */
function createFaces(owner, query) {
  const kept = new URLSearchParams(query);
  kept.delete("deck");
  const title = (/** @type {Person} */ person) => t("park.of", { name: named(person) });
  return createSwitcher(owner, kept, { title, question: t("park.whose") }).node;
}

/** @param {Person | undefined} person @param {AbortSignal} signal */
function startGame(person, signal) {
  // The device may last have played with another deck, which would win no animals.
  keepPicks({ appearance: { specific: { deck: "animals" } } });
  if (!person) return playBot("specific", signal);
  return playRival("specific", person, progressOf(person, "specific"), signal);
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  loadActions();
  try {
    await loadStyles("park/park.css");
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  if (signal.aborted) return;
  signal.addEventListener("abort", stopSpeaking);
  const person = findPerson(query.get("person")) ?? usualPerson();
  const scene = createScene(person, () => hop(play, 900), signal);

  let starting = false;
  async function onPress() {
    if (starting) return;
    starting = true;
    await startGame(person, signal).catch((error) => toast(messageOf(error)));
    starting = false;
  }
  const kind = scene.hasAnimals ? "go round" : "go park-invitation";
  const play = button({ label: t("park.play"), icon: "play", kind, onPress });
  const book = `book?${new URLSearchParams({ deck: "animals", park: person?.id ?? "" })}`;
  const practice = person ? `practice?person=${person.id}` : "practice";
  const tray = h(
    "div",
    { class: "park-tray" },
    button({ label: t("book.title"), icon: "book", kind: "round", href: book }),
    button({ label: t("home.practice"), icon: "practice", kind: "round", href: practice }),
    scene.hasAnimals && h("span", { class: "park-dishes" }, createDishes(scene, signal)),
    play,
  );

  const table = readCode(query.get("table") ?? "")?.code;
  const back = { label: t("common.back"), icon: "back", kind: "round", href: `t/${table}` };
  const top = topBar(t("park.title"), table ? button(back) : undefined);
  if (person) top.querySelector("h1")?.after(createFaces(person, query));
  const { scenery, field, above } = scene.nodes;
  const attributes = { class: "park whole-screen", "data-colour": person?.colour ?? "red" };
  root.append(h("div", attributes, scenery, top, field, tray, above));

  const deck = query.get("deck") ?? "";
  if (person && deck === "elephants" && elephantsOf(person).length) openElephants(person);
  else if (person && otherDecksOf(person).includes(deck)) openDecks(person, deck);
  else if (scene.isEmpty) scene.welcome();
}
