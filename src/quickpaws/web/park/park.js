// The page of a person's park. `?person=ID` says whose, `table=CODE` gives a way back to a winner's
// screen, and `deck=ID` opens the elephants or another deck's tiles.

import { loadActions } from "../actions/actor.js";
import { messageOf } from "../core/api.js";
import { asset, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { failedToLoad, go } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { keepPicks, progressOf } from "../games/picks.js";
import { playBot, playRival } from "../home/open.js";
import { otherDecksOf } from "../people/album.js";
import { peopleGrid, personOption } from "../people/pick.js";
import { findPerson, knownPeople, usualPerson } from "../people/store.js";
import { avatar, named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { topBar } from "../ui/page.js";
import { readCode } from "../ui/pasted.js";
import { toast } from "../ui/toast.js";
import { elephantsOf, openDecks, openElephants } from "./albums.js";
import { createDishes } from "./dishes.js";
import { hop } from "./effects.js";
import { createScene } from "./scene.js";

/** @import {Person} from "../people/store.js" */

// The most faces of other people in the top bar of a wide screen. The dialog lists everybody.
const MOST_NEIGHBOURS = 3;

/** @type {Promise<unknown> | undefined} */
let styles;

/** Load park.css, which is left out of the stylesheet that every visit downloads. */
function loadStyles() {
  styles ??= new Promise((onload, onerror) => {
    const href = asset("park/park.css");
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  return styles;
}

/** Create the faces that switch between parks. @param {Person} owner @param {URLSearchParams} query */
function createFaces(owner, query) {
  const people = knownPeople();
  /** @param {Person} person */
  const title = (person) => t("park.of", { name: named(person) });
  if (people.length === 1) {
    return h(
      "span",
      { class: "park-faces", role: "img", "aria-label": title(owner) },
      avatar(owner),
    );
  }

  /** @param {Person} person */
  async function visit(person) {
    closeDialog();
    query.set("person", person.id);
    query.delete("deck");
    await go(`park?${query}`, { replace: true });
    /** @type {HTMLElement | null} */ (document.querySelector(".park-owner"))?.focus();
    say(title(person));
  }

  function choose() {
    const options = people.map((person) => {
      const option = personOption(person, () => visit(person));
      patch(option, { "aria-pressed": person.id === owner.id });
      return option;
    });
    openDialog(t("park.whose"), [peopleGrid(options)]);
    say(t("park.whose"));
  }

  /** @param {Person} person @param {string} label @param {() => void} onPress */
  function face(person, label, onPress) {
    function onclick() {
      sound("tap");
      onPress();
    }
    const attributes = { type: "button", class: person === owner && "park-owner", onclick };
    return h("button", { ...attributes, "aria-label": label, title: label }, avatar(person));
  }
  const others = people.filter(({ id }) => id !== owner.id).slice(0, MOST_NEIGHBOURS);
  return h(
    "span",
    { class: "park-faces" },
    face(owner, `${title(owner)}. ${t("park.whose")}`, choose),
    others.map((person) => face(person, title(person), () => visit(person))),
  );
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
    await loadStyles();
  } catch (error) {
    styles = undefined;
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
  const tray = h(
    "div",
    { class: "park-tray" },
    button({ label: t("book.title"), icon: "book", kind: "round", href: book }),
    button({ label: t("practice.title"), icon: "practice", kind: "round", href: "practice" }),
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
  else if (!scene.hasAnimals) scene.welcome();
}
