// Joining a class on a pupil's device. A child taps their own avatar to join, and can undo a wrong
// choice with the "not me" button.

import { h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { MAX_PUPILS_A_DEVICE } from "../../generated/table.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { isolatedPupilName, pupilBadge, showPupilName } from "../names.js";

/**
 * @import {ClassView, Picture, PupilView} from "../../generated/classroom.js"
 * @import {ClassConnection} from "../connection.js"
 */

// The label of the button that adds a pupil, by the number of pupils who are on the device.
const ADD_A_PUPIL = ["pupil.other", "pupil.share", "pupil.share-three", "pupil.share-four"];

/**
 * Return whether a child should choose from the class's existing pupils. If not, the child can join
 * only as a new pupil.
 * @param {ClassView} view
 */
export const hasChoice = ({ pictures, listed }) =>
  Boolean(pictures && (listed || pictures.some((picture) => !picture.in_use)));

export class Joining {
  /**
   * @param {ClassConnection} connection
   * @param {string[]} tokens This device's pupil tokens, in the order of its "hello" message.
   */
  constructor(connection, tokens) {
    this.connection = connection;
    this.tokens = tokens;
    /** @type {ClassView | null} */
    this.view = null;
    /**
     * A callback for class updates, set while another pupil is joining on this device.
     * @type {((view: ClassView) => void) | null}
     */
    this.onView = null;
  }

  /** @param {ClassView} view */
  update(view) {
    this.view = view;
    this.onView?.(view);
  }

  /**
   * Join as the pupil with the id `player`, or as a new pupil if `player` is null. The same token
   * is sent until the server marks it as in use, so a double tap cannot create two pupils.
   * @param {number | null} player
   */
  join(player) {
    const token = this.tokens.find((_, place) => !this.view?.tokens_in_use.includes(place));
    if (token) this.connection.send({ type: "join", token, player });
  }

  /**
   * Build the list of avatars from which a child picks their own. Avatars that are in use stay in
   * the list, so that the others do not move.
   */
  chooser() {
    const list = h("ul", { class: "pupil-list" });
    const onPress = () => this.join(null);
    const fresh = button({ label: t("pupil.new"), icon: "plus", kind: "small", onPress });
    const showPictures = keyedList(
      list,
      (/** @type {Picture} */ picture) => `${picture.id} ${picture.face} ${picture.colour}`,
      (picture) => pictureButton(picture, this),
    );
    /** @param {ClassView} view */
    function show({ pictures, listed, locked }) {
      showPictures(pictures ?? []);
      fresh.hidden = listed || locked;
    }
    return { node: h("div", { class: "pupil-chooser stack" }, list, fresh), show };
  }

  /**
   * Build the button with which another pupil joins on this device, beside a partner or in place of
   * a removed pupil.
   * @param {string} [label]
   * @returns {HTMLElement | false}
   */
  partnerButton(label) {
    const { joining, pupils } = /** @type {ClassView} */ (this.view);
    const here = pupils.filter((pupil) => !pupil.gone).length;
    const onPress = () => this.addPartner();
    return (
      joining &&
      here < MAX_PUPILS_A_DEVICE &&
      button({ label: label ?? t(ADD_A_PUPIL[here]), icon: "family", kind: "small", onPress })
    );
  }

  /** @private */
  addPartner() {
    closeDialog();
    this.onView = (view) => {
      if (!view.pictures && view.joining) return; // Wait for the list of avatars.
      this.onView = null;
      if (hasChoice(view)) this.choosePartner(view);
      else if (view.joining) this.join(null);
    };
    if (this.view?.pictures) this.onView(this.view);
    else if (!this.connection.send({ type: "browse" })) this.onView = null;
  }

  /** @private @param {ClassView} view */
  choosePartner(view) {
    const { node, show } = this.chooser();
    const onClose = () => {
      this.onView = null;
    };
    openDialog(t("pupil.choose"), [node], { onClose });
    this.onView = (now) => (now.pictures ? show(now) : closeDialog());
    show(view);
  }

  /** @param {PupilView} pupil @param {string} kind */
  notMeButton(pupil, kind) {
    const label = t("pupil.leave", { name: isolatedPupilName(pupil) });
    const onPress = async () => {
      const sure = await confirmDialog(t("pupil.leave.ask"), label, pupilBadge(pupil));
      if (sure) this.connection.send({ type: "leave", player: pupil.id });
    };
    return button({ label, icon: "close", kind, onPress });
  }

  /**
   * Build the in-game menu section that lists this device's pupils, with buttons to leave and to
   * add a partner.
   */
  controls() {
    const rows = (this.view?.pupils ?? [])
      .filter((pupil) => !pupil.gone)
      .map((pupil) =>
        h("div", { class: "class-line" }, avatar(pupil), this.notMeButton(pupil, "small")),
      );
    return h("div", { class: "stack" }, rows, this.partnerButton());
  }
}

/**
 * Build the button for one pupil's avatar. The button stays enabled while another device uses the
 * avatar. A tap is then refused, and the error message tells the child what to do.
 * @param {Picture} picture @param {Joining} joining
 */
function pictureButton(picture, joining) {
  const name = h("bdi", { class: "class-name" });
  const onclick = () => {
    sound("tap");
    joining.join(picture.id);
  };
  const press = h("button", { type: "button", onclick }, avatar(picture), name);
  return {
    node: h("li", {}, press),
    update(/** @type {Picture} */ now) {
      showPupilName(name, now, joining.view?.pictures ?? []);
      patch(press, { "data-in-use": now.in_use, title: now.in_use && t("pupil.in-use") });
    },
  };
}
