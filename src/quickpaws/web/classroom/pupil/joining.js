// How a child says who they are: by tapping their picture, and by saying "this is not me".

import { h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { MAX_PUPILS_A_DEVICE } from "../../generated/table.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { pupilBadge, pupilName, pupilNamed } from "../names.js";

/**
 * @import {ClassView, Picture, PupilView} from "../../generated/classroom.js"
 * @import {Line} from "../connection.js"
 */

/** Whether there is a picture to find, or else a child can only be new. @param {ClassView} shown */
export const hasChoice = ({ pictures, listed }) =>
  Boolean(pictures && (listed || pictures.some((picture) => !picture.in_use)));

export class Joining {
  /** @param {Line} line @param {string[]} tokens This device's, as its "hello" gives them. */
  constructor(line, tokens) {
    this.line = line;
    this.tokens = tokens;
    /** @type {ClassView | null} */
    this.shown = null;
    /** Set while a partner is choosing. @type {((shown: ClassView) => void) | null} */
    this.onShown = null;
  }

  /** @param {ClassView} shown */
  update(shown) {
    this.shown = shown;
    this.onShown?.(shown);
  }

  /** Until the class answers, the same token is sent, so a second tap makes no second pupil. @param {number | null} player */
  join(player) {
    const token = this.tokens.find((_, place) => !this.shown?.tokens_in_use.includes(place));
    if (token) this.line.send({ type: "join", token, player });
  }

  /** The class's pictures. Each keeps its place as others are taken. */
  chooser() {
    const list = h("ul", { class: "pupil-list" });
    const onPress = () => this.join(null);
    const fresh = button({ label: t("pupil.new"), icon: "plus", kind: "small", onPress });
    const showPictures = keyedList(
      list,
      (/** @type {Picture} */ picture) => `${picture.id} ${picture.face} ${picture.colour}`,
      (picture) => pictureButton(picture, () => this.join(picture.id)),
    );
    /** @param {ClassView} shown */
    function show({ pictures, listed }) {
      showPictures(pictures ?? []);
      fresh.hidden = listed;
    }
    return { node: h("div", { class: "pupil-chooser stack" }, list, fresh), show };
  }

  /** @returns {HTMLElement | false} */
  partnerButton() {
    const { joining, pupils } = /** @type {ClassView} */ (this.shown);
    const room = pupils.length < MAX_PUPILS_A_DEVICE && !pupils.some((pupil) => pupil.gone);
    const onPress = () => this.addPartner();
    return (
      joining && room && button({ label: t("pupil.share"), icon: "family", kind: "small", onPress })
    );
  }

  /** @private */
  addPartner() {
    closeDialog();
    this.onShown = (shown) => {
      if (!shown.pictures && shown.joining) return; // The list is on its way.
      this.onShown = null;
      if (hasChoice(shown)) this.choosePartner(shown);
      else if (shown.joining) this.join(null);
    };
    if (this.shown?.pictures) this.onShown(this.shown);
    else if (!this.line.send({ type: "browse" })) this.onShown = null;
  }

  /** @private @param {ClassView} shown */
  choosePartner(shown) {
    const { node, show } = this.chooser();
    const onClose = () => {
      this.onShown = null;
    };
    openDialog(t("pupil.choose"), [node], { onClose });
    this.onShown = (now) => (now.pictures ? show(now) : closeDialog());
    show(shown);
  }

  /** @param {PupilView} pupil @param {string} kind */
  notMeButton(pupil, kind) {
    const label = t("pupil.leave", { name: pupilNamed(pupil) });
    const onPress = async () => {
      const sure = await confirmDialog(t("pupil.leave.ask"), label, pupilBadge(pupil));
      if (sure) this.line.send({ type: "leave", player: pupil.id });
    };
    return button({ label, icon: "close", kind, onPress });
  }

  /** Who is on this device, for a menu during play. */
  controls() {
    const rows = (this.shown?.pupils ?? [])
      .filter((pupil) => !pupil.gone)
      .map((pupil) =>
        h("div", { class: "class-line" }, avatar(pupil), this.notMeButton(pupil, "small")),
      );
    return h("div", { class: "stack" }, rows, this.partnerButton());
  }
}

/** A picture that is in use can still be tapped, and the refusal says what to do. @param {Picture} picture @param {() => void} onTap */
function pictureButton(picture, onTap) {
  const name = h("bdi", { class: "class-name" });
  const onclick = () => {
    sound("tap");
    onTap();
  };
  const press = h("button", { type: "button", onclick }, avatar(picture), name);
  return {
    node: h("li", {}, press),
    update(/** @type {Picture} */ now) {
      setText(name, pupilName(now));
      patch(press, { "data-in-use": now.in_use, title: now.in_use && t("pupil.in-use") });
    },
  };
}
