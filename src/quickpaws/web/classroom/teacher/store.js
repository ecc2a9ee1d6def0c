// What the parts of the teacher's page share.

import { ApiError } from "../../core/api.js";
import { t } from "../../core/i18n.js";

/**
 * @import {ClassRequest, ClassView, Standing} from "../../generated/classroom.js"
 * @import {Line} from "../connection.js"
 * @import {Whereabouts} from "../invite.js"
 */

export class Desk {
  /** @param {Line} line @param {string} token @param {ClassView} shown */
  constructor(line, token, shown) {
    this.line = line;
    this.token = token;
    this.shown = shown;
    this.code = shown.code;
    this.route = `api/classes/${shown.code}`;
    /** @type {Standing[]} */
    this.tables = [];
    /** @type {Whereabouts | null} */
    this.whereabouts = null;
    /** Whether to project each pupil's score and stars. */
    this.scores = false;
    /** @type {Set<() => void>} */
    this.watchers = new Set();
  }

  get title() {
    return this.shown.title || t("teacher.title", { code: this.code });
  }

  /** @param {number} id */
  pupil(id) {
    return this.shown.pupils.find((pupil) => pupil.id === id);
  }

  /** The pupils who belong to the class now. */
  get pupils() {
    return this.shown.pupils.filter((pupil) => !pupil.gone);
  }

  /** @param {Partial<Pick<Desk, "shown" | "tables" | "whereabouts" | "scores">>} changes */
  set(changes) {
    Object.assign(this, changes);
    for (const watcher of this.watchers) watcher();
  }

  /** Call now and after each change, until the returned function is called. @param {() => void} watcher */
  watch(watcher) {
    this.watchers.add(watcher);
    watcher();
    return () => void this.watchers.delete(watcher);
  }

  /** @param {ClassRequest} request */
  send(request) {
    // If it could not be sent, undo the change that its control already shows.
    if (!this.line.send(request)) this.set({ shown: { ...this.shown } });
  }

  /** Ask over HTTP with the teacher's token. @param {string} path After the class's route. @param {BodyInit} [body] */
  async request(path, method = "GET", body = undefined) {
    const headers = { Authorization: `Bearer ${this.token}` };
    const response = await fetch(this.route + path, { method, headers, body }).catch(() => null);
    if (response?.ok) return response;
    const answer = await response?.json().catch(() => null);
    // A fault in a spreadsheet has a cause that only the class list can word.
    const cause = answer?.values ? undefined : answer?.cause;
    const error = new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, cause);
    throw Object.assign(error, { answer });
  }
}
