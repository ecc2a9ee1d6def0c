import { t } from "../core/i18n.js";
import { load } from "../core/storage.js";
import { mountTable } from "../table/mount.js";
import { forget, recall, remember } from "../table/recent.js";

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export function show(root, { params: { code, tv }, signal }) {
  const passed = /^#seat=([\w-]{16,128})$/.exec(location.hash)?.[1];
  if (passed) {
    remember(code, { tokens: [...new Set([passed, ...recall(code).tokens])].slice(0, 32) });
    // A seat's link should not stay in the address bar, to be shared by mistake.
    history.replaceState(null, "", location.pathname);
  }
  const { tokens, host } = recall(code);
  let { plan } = recall(code);
  let seating = false;
  root.classList.add("whole-screen");
  keepAwake(signal);

  mountTable(root, {
    code,
    ...(tv ? { tv: true } : { tokens, host }),
    signal,
    onKeys: ({ tokens }) => remember(code, { tokens }),
    onGone: () => forget(code),
    onTable({ game }, session) {
      document.title = `${t(`game.${game}`)} · Quickpaws`;
      const { players } = session.you;
      if (players.length && recall(code).game !== game) remember(code, { game });
      if (!plan || tv) return;
      if (!seating) {
        seating = true;
        session.arrange(plan.arrange);
        for (let seat = players.length; seat < plan.seats; seat++) {
          session.sit(seat ? {} : load("looks", {}), seat > 0);
        }
      }
      if (players.length < plan.seats) return;
      if (plan.start) {
        session.arrange({ first: players[0] });
        session.send({ type: "start" });
      }
      plan = undefined;
      remember(code, { plan });
    },
  });
}

/** Where the browser allows it, which is only on https. @param {AbortSignal} signal */
function keepAwake(signal) {
  const ask = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  ask();
}
