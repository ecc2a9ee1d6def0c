import { keepAwake } from "../core/awake.js";
import { t } from "../core/i18n.js";
import { setAddress } from "../core/storage.js";
import { findPerson } from "../people/store.js";
import { mountTable } from "../table/mount.js";
import { explainLostSeats } from "../table/session/lost-seats.js";
import { forget, recall, remember } from "../table/session/recent.js";
import { withInvitation } from "../table/session/session.js";
import { secretIn } from "../ui/pasted.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export function show(root, { params: { code, tv }, signal }) {
  const passed = secretIn(location.hash, "seat");
  if (passed) {
    remember(code, withInvitation(recall(code), passed));
    // A seat's link should not stay in the address bar, to be shared by mistake.
    setAddress(location.pathname, { replace: true });
  }
  const { tokens, host, invitation } = recall(code);
  let plan = tv ? undefined : recall(code).plan;
  const asked = new Set();
  root.classList.add("whole-screen");
  keepAwake(signal);

  const { session } = mountTable(root, {
    code,
    ...(tv ? { tv: true } : { tokens, host, invitation }),
    signal,
    onKeys: ({ tokens, invitation }) => remember(code, { tokens, invitation }),
    onGone: () => forget(code),
    starting: () => plan?.start ?? false,
    onTable({ game }) {
      document.title = `${t(`game.${game}`)} · Quickpaws`;
      const { players } = session.you;
      if (players.length && recall(code).game !== game) remember(code, { game });
      if (plan) follow(plan);
    },
  });
  if (!tv) explainLostSeats(session, signal);
  // What was sent on a socket that then closed may never have arrived.
  session.listen(({ type }) => type === "socket" && asked.clear(), signal);

  /** @param {import("../table/session/recent.js").Plan} wish */
  function follow({ seats, people = [], arrange, start }) {
    const { seating, you, table } = session;
    const inLobby = table.status === "lobby";
    const seated = you.players.length >= seats;
    if (inLobby && once("arrange")) session.arrange(arrange);
    if (!inLobby || (seated && !start)) {
      plan = undefined;
      remember(code, { plan });
    } else if (seated && once("start")) {
      session.arrange({ first: you.players[0] });
      session.send({ type: "start" });
    } else if (!seated && once("sit")) {
      for (const person of people.map(findPerson)) if (person) seating.sit(person);
      while (you.players.length + seating.asking.length < seats) seating.sitNew();
    }
  }

  /** Whether this step is yet to be asked for on the present socket. @param {string} step */
  function once(step) {
    return !asked.has(step) && asked.add(step);
  }
}
