// A page's connection to its class, for the teacher and for pupils.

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

export class Line {
  /**
   * @param {HTMLElement} root Given over to a notice if the class turns out to be gone.
   * @param {string} code
   * @param {{hello: () => object, onMessage: (message: ClassMessage) => void, signal: AbortSignal}} owner
   */
  constructor(root, code, { hello, onMessage, signal }) {
    this.root = root;
    this.open = new AbortController();
    /** Aborted when the page is left or the class is gone. */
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
      onMessage: (message) => (message.type === "refused" ? refuse(message) : onMessage(message)),
      onState: (state) => this.tell(state),
    });
    this.tell("connecting");
  }

  /** @param {ClassRequest} request */
  send(request) {
    const sent = this.socket.send(request);
    if (!sent) toast(t("error.offline"));
    return sent;
  }

  /** Hang up for good. @param {Node} why A notice. */
  end(why) {
    this.open.abort();
    closeDialog();
    fill(this.root, why);
  }

  /** @private @param {import("../core/socket.js").SocketState} state */
  tell(state) {
    if (state === "gone") this.end(notice(t("class.gone"), t("class.gone.text"), "icons/teacher"));
    else if (state === "outdated") this.end(outdatedNotice());
    else if (state === "open") fill(this.status);
    else fill(this.status, h("p", { class: "toast" }, icon("clock"), t(`socket.${state}`)));
  }
}

/** @param {Refused} refusal */
function refuse(refusal) {
  if (["stale", "no-such-table"].includes(refusal.cause)) return; // The page already shows it.
  const own = `class.error.${refusal.cause}`;
  toast(has(own) ? t(own) : explain(refusal));
}
