// The page on which a teacher creates a class or reopens a recent one.

import { api } from "../../core/api.js";
import { icon } from "../../core/art.js";
import { fill, h, patch } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { GAMES } from "../../games/index.js";
import { button } from "../../ui/button.js";
import { confirmDialog } from "../../ui/dialog.js";
import { topBar } from "../../ui/page.js";
import { toast } from "../../ui/toast.js";
import { forgetClass, pendingPlans, rememberClass, taught } from "../saved-classes.js";
import { openKeyForm, saveKey, teacherKey } from "./key.js";
import { planForm, planRequest, usualPlan } from "./plan.js";

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export function show(root, { query }) {
  let plan = usualPlan(Object.keys(GAMES)[0]);
  plan.settings = { ...plan.settings, deck: query.get("deck") ?? plan.settings.deck };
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
      rememberClass({ code, token: teacher_token, game, opened: Date.now() });
      pendingPlans.set(code, planRequest(plan));
      await go(`c/${code}/teacher`);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      patch(open, { disabled: false });
    }
  }

  const open = button({ label: t("teach.open"), icon: "play", kind: "go big", onPress });
  const check = button({ label: t("teach.check"), icon: "phones", href: "check" });
  const recent = recentClasses();
  const key = button({
    label: t("key.have"),
    icon: "unlock",
    onPress: () => openKeyForm(recent.draw),
  });
  const start = [
    ...form.main,
    open,
    h("p", {}, t("teach.how")),
    h("div", { class: "row" }, check, key),
  ];
  root.append(
    h(
      "div",
      { class: "page" },
      topBar(t("teach.title")),
      recent.node,
      h(
        "div",
        { class: "class-columns" },
        h("div", { class: "panel stack" }, start),
        h("div", { class: "panel stack" }, form.rest),
      ),
    ),
  );
}

function recentClasses() {
  const list = h("ul", { class: "class-recent" });
  const node = h("section", { class: "panel stack" }, h("h2", {}, t("teach.recent")), list);

  /** @param {import("../saved-classes.js").TaughtClass} one */
  function row({ code, game, title, opened }) {
    async function onPress() {
      if (!(await confirmDialog(t("teach.forget.ask", { code }), label))) return;
      forgetClass(code);
      // After the last class, erase the teacher key too, because the key could restore the classes.
      if (!taught().length) saveKey("");
      draw();
    }
    const label = t("teach.forget", { code });
    const day = new Date(opened).toLocaleDateString(language(), { day: "numeric", month: "long" });
    const words = h(
      "span",
      {},
      h("bdi", {}, title || t("teacher.title", { code })),
      h("small", {}, `${t(`game.${game}`)} · ${day}`),
    );
    const link = h("a", { class: "button", href: `c/${code}/teacher` }, icon("teacher"), words);
    const forget = button({ label, icon: "close", kind: "round small", onPress });
    return h("li", { class: "class-line" }, link, forget);
  }

  function draw() {
    fill(list, taught().map(row));
    node.hidden = !list.firstChild;
  }

  draw();
  return { node, draw };
}
