// The panel that shows pupils how to join, and says who can join while the class is locked.

import { icon } from "../../core/art.js";
import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { qrCode, reachNote, typedAddress } from "../invite.js";
import { isolatedPupilName } from "../names.js";

/** @import {ClassStore} from "../store.js" */

/**
 * A `small` panel, for use beside the tables or a class round, has no note about the network.
 * @param {ClassStore} store
 */
export function joinPanel(store, { small = false } = {}) {
  const address = h("div", { class: "stack" });
  const words = h("span");
  const locked = h("p", { class: "class-note class-urgent" }, icon("lock"), words);
  store.watch(() => {
    locked.hidden = !store.view.locked;
    setText(words, lockedNote(store));
    const found = store.joinAddress;
    if (!found || address.firstChild) return;
    const home = new URL("..", found.url).href;
    fill(
      address,
      h("p", {}, t("roster.go-to"), " ", typedAddress(home)),
      !small && reachNote(found),
    );
  });
  const halves = [store.code.slice(0, 3), store.code.slice(3)].map((half) => h("span", {}, half));
  return h(
    "section",
    {
      class: `panel class-invite ${small ? "teacher-small-invite" : ""}`,
      "aria-label": t("roster.join"),
    },
    qrCode(store.route),
    h("p", { class: "teacher-code", translate: "no" }, halves),
    address,
    locked,
  );
}

/** @param {ClassStore} store */
function lockedNote({ view, pupils }) {
  if (!view.lesson) return t("roster.closed", { button: t("teacher.begin") });
  const invited = pupils.filter((pupil) => pupil.invited);
  if (!invited.length) return t("roster.locked");
  if (invited.length > 1) return t("roster.locked-but-several", { count: invited.length });
  return t("roster.locked-but-one", { name: isolatedPupilName(invited[0]) });
}
