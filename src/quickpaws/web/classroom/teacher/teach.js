// The page on which a teacher creates a class or reopens a recent one.

import { api, messageOf } from "../../core/api.js";
import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { GAMES } from "../../games/index.js";
import { chosenDeck, deckUpdate } from "../../games/picks.js";
import { button } from "../../ui/button.js";
import { topBar } from "../../ui/page.js";
import { toast } from "../../ui/toast.js";
import { teacherKey } from "../keeping/own-key.js";
import { recentClasses } from "../keeping/recent.js";
import { pendingPlans, rememberClass } from "../saved-classes.js";
import { projectorPath } from "./no-devices.js";
import { planForm, planRequest, usualPlan, withinDeck } from "./plan.js";

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  let plan = usualPlan(Object.keys(GAMES)[0]);
  await deckUpdate.pending;
  const settings = { ...plan.settings, deck: query.get("deck") ?? chosenDeck() };
  try {
    await GAMES[plan.game].loadLevels?.(settings);
    plan.settings = settings;
  } catch (error) {
    toast(messageOf(error));
  }
  if (signal.aborted) return;
  plan = withinDeck(plan);
  const form = planForm(plan, (chosen) => {
    plan = chosen;
  });

  async function onPress() {
    patch(open, { disabled: true });
    try {
      const { game, options } = plan;
      const { code, teacher_token } = await api("api/classes", {
        game,
        options,
        key: teacherKey(),
      });
      rememberClass({ code, token: teacher_token, game, opened: Date.now(), own: true });
      pendingPlans.set(code, planRequest(plan));
      await go(`c/${code}/teacher`);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      patch(open, { disabled: false });
    }
  }

  const open = button({ label: t("teach.open"), icon: "play", kind: "go big", onPress });
  const check = button({ label: t("teach.check"), icon: "phones", href: "check" });
  const toPaper = () => go(`print?${new URLSearchParams({ deck: plan.settings.deck })}`);
  const paper = button({ label: t("home.print"), icon: "printer", onPress: toPaper });
  const projector = button({
    label: t("projector.title"),
    icon: "tv",
    onPress: () => go(projectorPath(plan)),
  });
  const others = h("div", { class: "row" }, check, projector, paper);
  const start = [...form.main, open, h("p", {}, t("teach.how")), others];
  root.append(
    h(
      "div",
      { class: "page" },
      topBar(t("teach.title")),
      recentClasses(),
      h(
        "div",
        { class: "class-columns" },
        h("div", { class: "panel stack" }, start),
        h("div", { class: "panel stack" }, form.rest),
      ),
    ),
  );
}
