// The host's settings dialog, and the summary of those settings that guests see.

import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { evenOutPicker, gamePicker, pacePicker, targetPicker } from "../../games/pickers.js";
import { keepForLevel, keepPicks } from "../../games/picks.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { firstSetting } from "./first.js";
import { createPlayers } from "./players.js";
import { absentChoice } from "./seat.js";

/** @import {Session} from "../session/session.js" */

/**
 * Return a short label for each of the table's settings and house rules.
 * @param {import("../../generated/protocol.js").TableView} table
 */
export function summary(table) {
  const { options, settings, usual_target, locked, game } = table;
  const listing = GAMES[game];
  const level = listing
    .levels(settings)
    .find(({ value }) => value === listing.levelOf(table))?.label;
  const houseRules = listing.houseRules(table);
  return [
    !houseRules.some((rule) => rule === level) && level,
    t("lobby.first-to", { count: options.target ?? usual_target }),
    t("pace.is", { pace: t(`pace.${settings.pace}`) }),
    ...houseRules.map((rule) => t("lobby.house-rule.is", { rule })),
    settings.even_out && t("lobby.even-out"),
    locked && t("lobby.locked"),
  ].flatMap((text) => text || []);
}

/**
 * Set the table's deck or number style, and keep it as this device's choice.
 * @param {Session} session @param {import("../../board/game.js").Appearance} appearance
 */
export function chooseAppearance(session, appearance) {
  session.arrange(appearance);
  keepPicks({ appearance: { [session.table.game]: appearance } });
}

/** @param {Session} session */
export function openSettings(session) {
  const listing = GAMES[session.table.game];
  const inLobby = session.table.status === "lobby";
  const arrange = session.arrange.bind(session);
  const game = gamePicker((game) => {
    if (game === session.table.game) return;
    session.send({ type: "arrange", game, options: { ...GAMES[game].startingOptions } });
  });
  const open = new AbortController();
  const { signal } = open;
  const appearance = listing.picker((chosen) => chooseAppearance(session, chosen));
  const pace = pacePicker(arrange);
  const evenOut = evenOutPicker(arrange);
  const target = targetPicker(session.table.game, (target) => arrange({ options: { target } }));
  const difficulty = listing.difficulty?.(
    (changes) => {
      arrange(changes);
      keepForLevel(session.table.game, listing.levelOf(session.table), changes);
    },
    inLobby ? undefined : t("lobby.next-game"),
  );
  const options = listing.options((options) => arrange({ options }));
  const absent = absentChoice(session);
  const lock = toggle({
    label: t("lobby.lock"),
    hint: t("lobby.lock.hint"),
    icon: "lock",
    onChange: (locked) => arrange({ locked }),
  });
  const rules =
    inLobby &&
    h(
      "div",
      { class: "stack" },
      target.node,
      options.map(({ node }) => node),
    );
  lock.node.hidden = !edition.shared;
  const content = [
    inLobby && createPlayers(session, signal),
    evenOut.node,
    inLobby && appearance.node,
    difficulty?.node,
    pace.node,
    rules,
    inLobby && firstSetting(session, signal),
    absent.node,
    lock.node,
    inLobby && game.node,
  ];
  openDialog(t("lobby.settings"), content, { onClose: () => open.abort() });

  session.watch(() => {
    const { table } = session;
    game.set(table.game);
    if (inLobby) appearance.show(table.settings);
    difficulty?.show(table.settings);
    pace.set(table.settings.pace);
    evenOut.set(table.settings.even_out);
    target.set(table.options.target ?? table.usual_target, ...table.targets);
    for (const option of options) option.show(table);
    absent.set(table.settings.absent);
    lock.set(table.locked);
  }, signal);
}
