// The lobby: the screen on which players gather, with their faces, their sizes, the level and Go.

import { h, patch, setText } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { list, t } from "../../core/i18n.js";
import { address, here } from "../../core/router.js";
import { say } from "../../core/speech.js";
import { setAddress } from "../../core/storage.js";
import { GAMES } from "../../games/index.js";
import { levelChanger } from "../../games/levels.js";
import { appearanceLabel, levelPicker } from "../../games/pickers.js";
import { keepPicks } from "../../games/picks.js";
import { MAX_SEATS_A_DEVICE } from "../../generated/table.js";
import { named } from "../../ui/badge.js";
import { pickBot } from "../../ui/bots.js";
import { button } from "../../ui/button.js";
import { dialogIsOpen } from "../../ui/dialog.js";
import { topBar } from "../../ui/page.js";
import { createInvite, openInvite } from "./invite.js";
import { addPlayer, createJoin } from "./join.js";
import { createPlaces } from "./places.js";
import { chooseAppearance, openSettings, summary } from "./settings.js";

/** @import {Session} from "../session/session.js" */

// These load with the lobby. A game in progress loads it when its menu is first opened.
export { createContest } from "./first.js";
export { createTicket } from "./invite.js";
export { openJoin } from "./join.js";
export { createPlayers } from "./players.js";
export { openSeat } from "./seat.js";
export { openInvite, openSettings };

/** Create the buttons that bring more players. @param {Session} session @param {AbortSignal} signal */
function createAdders(session, signal) {
  // Play together takes two seats, but a host who invites another device usually wants only one.
  let mayRelease = session.hosting;
  /** @param {string} label @param {string} icon @param {() => void} onPress */
  const adder = (label, icon, onPress) => button({ label, icon, kind: "small lobby-add", onPress });
  const person = adder(t("lobby.add-here"), "plus", () => {
    mayRelease = false;
    addPlayer(session);
  });
  const bot = adder(t("lobby.add-bot"), "robot", () =>
    pickBot((level) => session.send({ type: "add-bot", level })),
  );
  const device = adder(t("lobby.add-device"), "phones", () => {
    if (mayRelease) session.seating.releaseSpare();
    mayRelease = false;
    openInvite(session);
  });
  session.watch(() => {
    const { table, seated, hosting, you } = session;
    const full = seated.length >= table.seats[1];
    const here = you.players.length;
    patch(person, { disabled: full || here >= MAX_SEATS_A_DEVICE, hidden: !here });
    patch(bot, { disabled: full, hidden: !hosting });
  }, signal);
  return h("div", { class: "lobby-adders" }, person, bot, edition.shared && device);
}

/** Create the host's choice of level. @param {Session} session @param {AbortSignal} signal */
function createLevel(session, signal) {
  const { game } = session.table;
  const listing = GAMES[game];
  const level = levelPicker(game, choose);
  const node = h("div", { class: "lobby-level" }, level.node);
  let loadedDeck = "";

  const changeLevel = levelChanger(game);

  /** @param {string} value */
  function choose(value) {
    session.arrange(changeLevel(session.table, value));
    keepPicks({ levels: { [game]: value } });
  }

  /** Load the chosen deck on every device in the lobby, so that the first roll is not delayed. */
  async function preloadDeck() {
    const { settings } = session.table;
    if (settings.deck === loadedDeck) return;
    const first = loadedDeck === "";
    loadedDeck = settings.deck;
    if (first && listing.isUsual(settings)) return;
    await (await listing.load()).loadAppearance(settings, signal);
  }

  function draw() {
    level.show(session.table);
    node.hidden = !session.hosting;
    // Ignore a failure: starting the game loads the deck again, and reports any error.
    preloadDeck().catch(() => {});
  }

  session.watch(draw, signal);
  return node;
}

/** Return the name of the step that the lobby waits for. @param {Session} session @param {boolean} tv */
function nextStep(session, tv) {
  const { table, hosting, seated, you } = session;
  const [fewest, most] = table.seats;
  const problem = seated.length < fewest ? "more" : seated.length > most ? "fewer" : null;
  // A host needs no seat if there are enough other players.
  if (!tv && !you.players.length && (!hosting || problem === "more")) return "pick";
  const people = seated.filter(({ level }) => !level);
  if (people.length > 1 && people.some((one) => session.holds(one) && !one.size)) return "size";
  return problem ?? (hosting ? "go" : "wait");
}

/** @param {Session} session @param {{tv: boolean, signal: AbortSignal}} options */
export function createLobby(session, { tv, signal }) {
  const rules = h("ul", { class: "lobby-tags" });
  const settings = button({
    label: t("lobby.settings"),
    icon: "settings",
    kind: "round",
    onPress: () => openSettings(session),
  });
  const start = button({
    label: t("lobby.start"),
    icon: "play",
    kind: "go big lobby-start",
    onPress: () => session.send({ type: session.table.first === null ? "contest" : "start" }),
  });
  const prompt = h("p", { role: "status" });
  const appearance = appearanceLabel(session.table.game);
  const top = topBar(t(`game.${session.table.game}`));
  top.querySelector("h1")?.after(appearance.node);
  let greeted = "";

  const drawRules = () =>
    rules.replaceChildren(...summary(session.table).map((text) => h("li", { class: "tag" }, text)));

  function draw() {
    const { table, hosting, seated } = session;
    const step = nextStep(session, tv);
    start.hidden = settings.hidden = !hosting;
    patch(start, { "data-step": step });
    appearance.show(table.settings);
    rules.hidden = hosting;
    drawRules();
    // A level's name may depend on the deck.
    GAMES[table.game].loadLevels?.(table.settings)?.then(drawRules, () => {});
    const text = t(`lobby.next.${step}`, { most: table.seats[1] });
    // The names are spoken, so that a child who cannot read notices a seat that is not her own.
    const names = list(seated.filter((one) => session.holds(one)).map(named));
    const greeting = names && names !== greeted && !dialogIsOpen() ? `${names}. ` : "";
    // The first prompt waits, because a notice of why the lobby opened may be being spoken.
    if (greeting || text !== prompt.textContent) {
      say(greeting + text, { after: !prompt.textContent });
    }
    greeted = names;
    setText(prompt, text);
  }

  session.watch(draw, signal);
  // The deck editor returns to the lobby with the new deck's id in the `deck` query parameter.
  const { path, query } = here();
  const made = query.get("deck");
  if (made && session.hosting) {
    chooseAppearance(session, { deck: made });
    setAddress(address(path), { replace: true });
  }
  const way = tv ? createInvite(session, { tv, signal }) : createJoin(session, signal);
  way.classList.add("panel");
  const choices = [!tv && createAdders(session, signal), createLevel(session, signal), rules];
  const page = h(
    "div",
    {
      class: "page lobby-page meadow",
      tabindex: 0,
      role: "region",
      "aria-label": t("lobby.title"),
    },
    top,
    way,
    createPlaces(session, signal),
    h("div", { class: "lobby-choices" }, choices),
  );
  const foot = h("div", { class: "lobby-foot" }, settings, prompt, start);
  return h("div", { class: "lobby", "data-tv": tv }, page, foot);
}
