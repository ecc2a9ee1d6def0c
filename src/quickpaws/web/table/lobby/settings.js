// The host's settings dialog, and the summary of those settings that the lobby shows.

import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { evenOutPicker, gamePicker, pacePicker, targetPicker } from "../../games/pickers.js";
import { ABSENCES } from "../../generated/table.js";
import { choice, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {Session} from "../session/session.js" */

const ABSENT_ICONS = { wait: "pause", skip: "next", bot: "robot" };

/**
 * Return a short label for each of the table's settings and house rules.
 * @param {import("../../generated/protocol.js").TableView} table
 */
export function summary(table) {
  const { options, settings, usual_target, locked, game } = table;
  const listing = GAMES[game];
  return [
    listing.levels().find(({ value }) => value === listing.levelOf(table))?.label,
    t("lobby.first-to", { count: options.target ?? usual_target }),
    t("pace.is", { pace: t(`pace.${settings.pace}`) }),
    ...listing.houseRules(table).map((rule) => t("lobby.house-rule.is", { rule })),
    settings.even_out && t("lobby.even-out"),
    locked && t("lobby.locked"),
  ].flatMap((text) => text || []);
}

/** @param {Session} session */
export const absentChoice = (session) =>
  choice({
    label: t("absent.title"),
    hint: t("absent.hint"),
    choices: ABSENCES.map((value) => ({
      value,
      label: t(`absent.${value}`),
      picture: ABSENT_ICONS[value],
    })),
    onChange: (absent) => session.arrange({ absent }),
  });

/** @param {Session} session */
export function openSettings(session) {
  const listing = GAMES[session.table.game];
  const inLobby = session.table.status === "lobby";
  const arrange = session.arrange.bind(session);
  const game = gamePicker((game) => {
    if (game === session.table.game) return;
    session.send({ type: "arrange", game, options: { ...GAMES[game].startingOptions } });
  });
  const pace = pacePicker(arrange);
  const evenOut = evenOutPicker(arrange);
  // The default winning score is sent as unset, so that it keeps following the number of players.
  const target = targetPicker(session.table.game, (count) =>
    arrange({ options: { target: count === session.table.usual_target ? undefined : count } }),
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
  const content = [evenOut.node, pace.node, rules, absent.node, lock.node, inLobby && game.node];
  const { signal } = openDialog(t("lobby.settings"), content);

  session.watch(() => {
    const { table } = session;
    game.set(table.game);
    pace.set(table.settings.pace);
    evenOut.set(table.settings.even_out);
    target.set(table.options.target ?? table.usual_target, ...table.targets);
    for (const option of options) option.show(table);
    absent.set(table.settings.absent);
    lock.set(table.locked);
  }, signal);
}
