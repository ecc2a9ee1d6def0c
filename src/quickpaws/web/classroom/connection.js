// The WebSocket connection to a class, used by both the teacher's page and the pupil's page.

import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { explain, has, t } from "../core/i18n.js";
import { Socket } from "../core/socket.js";
import { closeDialog, keepOnTop } from "../ui/dialog.js";
import { notice, outdatedNotice } from "../ui/page.js";
import { toast } from "../ui/toast.js";

/**
 * @import {ClassMessage, ClassRequest, Refused} from "../generated/classroom.js"
 * @typedef {Socket<ClassMessage, ClassRequest>} ClassSocket
 */

export class ClassConnection {
  /**
   * @param {HTMLElement} root The page's root element. A notice replaces its content if the class
   *   has been deleted or the page is outdated.
   * @param {string} code
   * @param {{hello: () => object, onMessage: (message: ClassMessage) => void, signal: AbortSignal}} owner
   */
  constructor(root, code, { hello, onMessage, signal }) {
    this.root = root;
    this.open = new AbortController();
    /** A signal that aborts when the user leaves the page or `end` closes the connection. */
    this.signal = this.open.signal;
    this.status = h("div", { class: "class-status", role: "status" });
    keepOnTop(this.status);
    this.signal.addEventListener("abort", () => this.status.remove());
    if (signal.aborted) this.open.abort();
    signal.addEventListener("abort", () => this.open.abort());
    /** @type {ClassSocket} */
    this.socket = new Socket(`api/classes/${code}/socket`, {
      hello,
      signal: this.signal,
      onMessage: (message) =>
        message.type === "refused" ? showRefusal(message) : onMessage(message),
      onState: (state) => this.showState(state),
    });
    this.showState("connecting");
  }

  /** @param {ClassRequest} request */
  send(request) {
    const sent = this.socket.send(request);
    if (!sent) toast(t("error.offline"));
    return sent;
  }

  /**
   * Close the connection permanently, and replace the page with a notice.
   * @param {Node} why The notice that explains why the connection ended.
   */
  end(why) {
    this.open.abort();
    closeDialog();
    fill(this.root, why);
  }

  /** @private @param {import("../core/socket.js").SocketState} state */
  showState(state) {
    if (state === "gone") this.end(notice(t("class.gone"), t("class.gone.text"), "icons/teacher"));
    else if (state === "outdated") this.end(outdatedNotice());
    else if (state === "open") fill(this.status);
    else fill(this.status, h("p", { class: "toast" }, icon("clock"), t(`socket.${state}`)));
  }
}

/** @param {Refused} refusal */
function showRefusal(refusal) {
  // These causes mean that the request was out of date. The page already shows the newer state.
  if (["stale", "no-such-table"].includes(refusal.cause)) return;
  const key = `class.error.${refusal.cause}`;
  toast(has(key) ? t(key) : explain(refusal));
}
