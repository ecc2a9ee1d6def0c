import { art } from "../core/art.js";
import { h, loadStyles, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { GAMES } from "../games/index.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { topBar } from "../ui/page.js";
import { createFirst } from "./first.js";
import { createInvite } from "./invite.js";
import { createFacePicker } from "./looks.js";
import { createPlayers } from "./players.js";
import { openSettings, summary } from "./settings.js";

// A game in progress loads these with the lobby, when its menu is first opened.
export { createTicket, openInvite } from "./invite.js";
export { openFacePicker } from "./looks.js";
export { openSeat } from "./seat.js";
export { createPlayers, openSettings };

export const ready = loadStyles("lobby/lobby.css");

/** @param {import("../table/session.js").Session} session @param {{tv: boolean, signal: AbortSignal}} options */
export function createLobby(session, { tv, signal }) {
  const { game } = session.table;
  const listing = GAMES[game];
  const levels = listing.levels();
  const level = choice({
    label: t(`${game}.level`),
    choices: levels,
    onChange: (value) => session.arrange(levels.find((one) => one.value === value)?.arrange ?? {}),
  });
  const rules = h("ul", { class: "tags" });
  const settings = button({
    label: t("lobby.settings"),
    icon: "settings",
    kind: "table-settings",
    onPress: () => openSettings(session),
  });
  const start = button({
    label: t("lobby.start"),
    icon: "play",
    kind: "go big start",
    onPress: () => session.send({ type: "start" }),
  });
  const next = h("p", { role: "status" });
  const join = h("section", { class: "panel join" }, createFacePicker(session, signal));
  const first = h("section", { class: "panel later" }, createFirst(session, listing.noise, signal));
  const players = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("lobby.players")),
    createPlayers(session, { adds: !tv, signal }),
  );
  const setUp = h(
    "section",
    { class: "panel stack later" },
    tv && art(listing.cover, "lobby-cover"),
    !tv && level.node,
    rules,
  );
  const invite = h("section", { class: "panel" }, createInvite(session, { tv, signal }));

  function draw() {
    const { table, hosting, seated, you } = session;
    const [fewest, most] = table.seats;
    const problem = seated.length < fewest ? "more" : seated.length > most ? "fewer" : null;
    join.hidden = tv || you.players.length > 0;
    first.hidden = !hosting || seated.length < 2;
    start.hidden = settings.hidden = !hosting;
    invite.classList.toggle("last", you.players.length > 1);
    patch(start, { "data-ready": !problem });
    level.set(listing.levelOf(table));
    level.node.disabled = !hosting;
    rules.replaceChildren(...summary(table).map((text) => h("li", { class: "tag" }, text)));
    const step = !join.hidden && !hosting ? "pick" : (problem ?? (hosting ? "go" : "wait"));
    const text = t(`lobby.next.${step}`, { most });
    if (text !== next.textContent) say(text);
    setText(next, text);
  }

  session.watch(draw, signal);
  const columns = [
    h("div", { class: "stack" }, join, players, first),
    h("div", { class: "stack" }, invite, setUp),
  ];
  if (tv) columns[0].append(setUp);
  return h(
    "div",
    { class: "lobby", "data-tv": tv },
    h(
      "div",
      { class: "lobby-scroll", tabindex: 0, role: "region", "aria-label": t("lobby.title") },
      h(
        "div",
        { class: "page" },
        topBar(t(`game.${game}`)),
        h("div", { class: "columns" }, columns),
      ),
    ),
    h("div", { class: "lobby-foot" }, next, settings, start),
  );
}
