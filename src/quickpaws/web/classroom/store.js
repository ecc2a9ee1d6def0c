// The observable state shared by the teacher's page, with methods for sending requests.

import { ApiError } from "../core/api.js";
import { t } from "../core/i18n.js";

/**
 * @import {ClassRequest, ClassView, Standing} from "../generated/classroom.js"
 * @import {ClassConnection} from "./connection.js"
 * @import {JoinAddress} from "./invite.js"
 */

export class ClassStore {
  /** @param {ClassConnection} connection @param {string} token @param {ClassView} view */
  constructor(connection, token, view) {
    this.connection = connection;
    this.token = token;
    this.view = view;
    this.code = view.code;
    this.route = `api/classes/${view.code}`;
    /** @type {Standing[]} */
    this.tables = [];
    /** @type {JoinAddress | null} */
    this.joinAddress = null;
    /** Whether the teacher's page, which is projected, shows each pupil's score and stars. */
    this.scores = false;
    /** @type {Set<() => void>} */
    this.watchers = new Set();
  }

  get title() {
    return this.view.title || t("teacher.title", { code: this.code });
  }

  /** @param {number} id */
  pupil(id) {
    return this.view.pupils.find((pupil) => pupil.id === id);
  }

  /** The class's current pupils, without those who have left or been removed. */
  get pupils() {
    return this.view.pupils.filter((pupil) => !pupil.gone);
  }

  /** @param {Partial<Pick<ClassStore, "view" | "tables" | "joinAddress" | "scores">>} changes */
  set(changes) {
    Object.assign(this, changes);
    for (const watcher of this.watchers) watcher();
  }

  /**
   * Call `watcher` at once and after every state change. Returns a function that unsubscribes.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.watchers.add(watcher);
    watcher();
    return () => void this.watchers.delete(watcher);
  }

  /** @param {ClassRequest} request */
  send(request) {
    // The control that made this request already shows its new value. If sending fails, redraw from
    // the last view so that the control reverts.
    if (!this.connection.send(request)) this.set({ view: { ...this.view } });
  }

  /**
   * Send an HTTP request with the teacher's token. Throws an `ApiError` if the request fails.
   * @param {string} path The part of the URL that follows `api/classes/CODE`.
   * @param {BodyInit} [body]
   */
  async request(path, method = "GET", body = undefined) {
    const headers = { Authorization: `Bearer ${this.token}` };
    const response = await fetch(this.route + path, { method, headers, body }).catch(() => null);
    if (response?.ok) return response;
    const answer = await response?.json().catch(() => null);
    // An error that has `values` is about an uploaded spreadsheet. Its cause is left out here,
    // because class-list.js builds that message from `answer`.
    const cause = answer?.values ? undefined : answer?.cause;
    const error = new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, cause);
    throw Object.assign(error, { answer });
  }
}
