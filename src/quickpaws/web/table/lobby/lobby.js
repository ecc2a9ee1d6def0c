// The lobby: the screen on which players join and the host sets up the next game.

import { art } from "../../core/art.js";
import { h, patch, setText } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { t } from "../../core/i18n.js";
import { address, here } from "../../core/router.js";
import { say } from "../../core/speech.js";
import { setAddress } from "../../core/storage.js";
import { GAMES } from "../../games/index.js";
import { evenOutPicker, levelPicker } from "../../games/pickers.js";
import { keepPicks } from "../../games/picks.js";
import { button } from "../../ui/button.js";
import { topBar } from "../../ui/page.js";
import { createFirst } from "./first.js";
import { createHeadStarts } from "./head-starts.js";
import { createInvite } from "./invite.js";
import { createJoin } from "./join.js";
import { createPlayers } from "./players.js";
import { openSettings, summary } from "./settings.js";
import { createSizes } from "./sizes.js";

// A game in progress loads these with the lobby, when its menu is first opened.
export { createTicket, openInvite } from "./invite.js";
export { openJoin } from "./join.js";
export { openSeat } from "./seat.js";
export { createPlayers, openSettings };

/** @param {import("../session/session.js").Session} session @param {{tv: boolean, signal: AbortSignal}} options */
export function createLobby(session, { tv, signal }) {
  const { game } = session.table;
  const listing = GAMES[game];
  const arrange = session.arrange.bind(session);
  let level = levelPicker(game, arrange);
  const picker = listing.picker(chooseAppearance);
  const cover = art(listing.cover, "lobby-cover");
  let loadedDeck = "";
  const rules = h("ul", { class: "lobby-tags" });
  const settings = button({
    label: t("lobby.settings"),
    icon: "settings",
    kind: "lobby-settings",
    onPress: () => openSettings(session),
  });
  const start = button({
    label: t("lobby.start"),
    icon: "play",
    kind: "go big lobby-start",
    onPress: () => session.send({ type: "start" }),
  });
  const next = h("p", { role: "status" });
  const join = tv ? null : createJoin(session, signal);
  join?.classList.add("panel");
  const evenOut = evenOutPicker(arrange);
  const first = h(
    "section",
    { class: "panel lobby-later" },
    createFirst(session, listing.noise, signal),
  );
  const players = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("lobby.players")),
    createPlayers(session, { adds: !tv, signal }),
    evenOut.node,
  );
  const headStarts = createHeadStarts(players);
  const setUp = h(
    "section",
    { class: "panel stack lobby-later" },
    tv && cover,
    !tv && level.node,
    picker.node,
    tv && rules,
  );
  const invite = edition.shared
    ? h("section", { class: "panel" }, createInvite(session, { tv, signal }))
    : null;

  /** @param {import("../../board/game.js").Appearance} appearance */
  function chooseAppearance(appearance) {
    arrange(appearance);
    keepPicks({ appearance: { [game]: appearance } });
  }

  /**
   * Load the chosen deck on every device while in the lobby, so that the first roll is not delayed.
   */
  async function preloadDeck() {
    const { settings } = session.table;
    const { deck } = settings;
    if (deck === loadedDeck) return;
    const first = loadedDeck === "";
    loadedDeck = deck;
    if (first && listing.isUsual(settings)) return;
    await (await listing.load()).loadAppearance(settings, signal);
    if (signal.aborted) return;
    const before = level.node;
    level = levelPicker(game, arrange);
    before.replaceWith(level.node);
    draw();
  }

  function draw() {
    const { table, hosting, seated, you } = session;
    const [fewest, most] = table.seats;
    const problem = seated.length < fewest ? "more" : seated.length > most ? "fewer" : null;
    const people = seated.filter(({ level }) => !level);
    const unsized = people.length > 1 && people.some((one) => session.holds(one) && !one.size);
    evenOut.set(table.settings.even_out);
    evenOut.node.disabled = !hosting;
    evenOut.node.hidden = seated.length < 2;
    first.hidden = !hosting || seated.length < 2;
    start.hidden = settings.hidden = !hosting;
    const inviting = invite !== null && hosting && you.players.length === 1;
    invite?.classList.toggle("lobby-last", !inviting);
    headStarts.show(inviting ? seated : [], table.settings.even_out);
    patch(start, { "data-ready": !problem && !unsized });
    level.set(listing.levelOf(table));
    level.node.disabled = !hosting;
    cover.hidden = !listing.isUsual(table.settings);
    picker.show(table.settings);
    patch(picker.node, { disabled: !hosting, hidden: !hosting && listing.isUsual(table.settings) });
    // Ignore a failure: starting the game loads the deck again, and reports any error.
    preloadDeck().catch(() => {});
    rules.replaceChildren(...summary(table).map((text) => h("li", { class: "tag" }, text)));
    // Prompt this device to take a seat, unless it is the host's and there are enough other
    // players.
    const needsSeat = !tv && !you.players.length && (!hosting || problem === "more");
    const step = needsSeat ? "pick" : unsized ? "size" : (problem ?? (hosting ? "go" : "wait"));
    const text = t(`lobby.next.${step}`, { most });
    // The first prompt waits, because a notice of why the lobby opened may be being spoken.
    if (text !== next.textContent) say(text, { after: !next.textContent });
    setText(next, text);
  }

  session.watch(draw, signal);
  // The deck editor returns to the lobby with the new deck's id in the `deck` query parameter.
  const { path, query } = here();
  const made = query.get("deck");
  if (made && session.hosting) {
    chooseAppearance({ deck: made });
    setAddress(address(path), { replace: true });
  }
  // The players' panel tops a column, so that its head starts are visible without scrolling.
  const columns = tv
    ? [[players, setUp], [invite]]
    : [
        [join, createSizes(session, signal), invite],
        // The summary comes last, because its height changes with the settings.
        [players, setUp, first, h("section", { class: "panel lobby-summary" }, rules)],
      ];
  const page = h(
    "div",
    { class: "page" },
    topBar(t(`game.${game}`)),
    h(
      "div",
      { class: "lobby-columns" },
      columns.map((panels) => h("div", { class: "stack" }, panels)),
    ),
  );
  return h(
    "div",
    { class: "lobby", "data-tv": tv },
    steadyScroller(page),
    headStarts.node,
    h("div", { class: "lobby-foot" }, next, settings, start),
  );
}

/**
 * Create the lobby's scrolling area. A strut as tall as the visible part follows the scroll position.
 * Without it, the browser would scroll back whenever the end of the page shrinks, and move every
 * control.
 * @param {HTMLElement} page
 */
function steadyScroller(page) {
  const strut = h("div", { class: "lobby-strut" });
  const onscroll = () => {
    // iOS reports positions beyond the end while the page bounces.
    strut.style.top = `${Math.min(node.scrollTop, node.scrollHeight - node.clientHeight)}px`;
  };
  const region = { tabindex: 0, role: "region", "aria-label": t("lobby.title") };
  const node = h("div", { class: "lobby-scroll", ...region, onscroll }, page, strut);
  return node;
}
