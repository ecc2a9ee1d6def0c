// The pocket edition's API routes. The handlers read and write IndexedDB, and call Python for
// everything else.

import { causeOf, StoreError } from "../connection.js";
import { rethrowIfFatal } from "./live-table.js";

/**
 * @import {Engine} from "./tables.js"
 * @typedef {{status: number, body: string}} Reply
 * @typedef {(engine: Engine, body: Uint8Array, ...parts: string[]) => Reply | Promise<Reply>} Route
 */

/** @param {number} status @param {object} body @returns {Reply} */
const json = (status, body) => ({ status, body: JSON.stringify(body) });

/** @type {Route} */
async function makeTable(engine, body) {
  const { deck = "" } = JSON.parse(new TextDecoder().decode(body));
  const made = engine.python.route("routes.make_table", body, await engine.store.deck(deck));
  if (made.status !== 201) return made;
  const { setup, ...keys } = JSON.parse(made.body);
  return (await engine.store.create(keys.code, setup)) ? json(201, keys) : makeTable(engine, body);
}

/** @type {Route} */
async function lastGame({ python, store }, _, code, form) {
  const table = await store.read(code);
  if (!table) return json(404, { error: "there is no table with that code" });
  const rows = JSON.stringify(table);
  const named = python.route("routes.last_deck", rows);
  if (named.status !== 200) return named;
  return python.route(`routes.last_${form}`, rows, await store.deck(named.body));
}

/** @type {Route} */
async function addDeck({ python, store }, file) {
  const read = python.route("deck_routes.add_deck", file);
  if (read.status !== 201) return read;
  const deck = JSON.parse(read.body);
  await store.putDeck(deck.id, deck.json);
  return json(201, { id: deck.id });
}

/** @type {[RegExp, Route][]} */
const ROUTES = [
  [/^POST api\/tables$/, makeTable],
  [/^GET api\/tables\/([^/]+)\/(record|replay)$/, lastGame],
  [/^POST api\/replay$/, ({ python }, record) => python.route("routes.replay", record)],
  [
    /^GET api\/hunt\/([1-9]\d?|100)$/,
    ({ python }, _, card) => python.route("routes.hunt_card", card),
  ],
  [
    /^GET api\/mice\/([1-9]\d{0,3})\/(easy|medium|hard)$/,
    ({ python }, _, sheet, camouflage) => python.route("routes.mice_sheet", sheet, camouflage),
  ],
  [/^POST api\/home-link$/, ({ python }, body) => python.route("link_routes.home_link", body)],
  [
    /^POST api\/projector$/,
    ({ python }, body) => python.route("projector_routes.projector_scene", body),
  ],
  [/^POST api\/decks$/, addDeck],
  [
    /^POST api\/decks\/read$/,
    ({ python }, file) => python.route("deck_routes.read_for_editor", file),
  ],
  [
    /^POST api\/decks\/words$/,
    ({ python }, file) => python.route("deck_routes.read_words_for_editor", file),
  ],
];

/** @param {Engine} engine @param {{method: string, path: string, body: Uint8Array}} request */
export async function answer(engine, { method, path, body }) {
  try {
    for (const [pattern, route] of ROUTES) {
      const found = pattern.exec(`${method} ${path}`);
      if (found) return await route(engine, body, ...found.slice(1));
    }
    return json(404, { error: `${method} ${path} needs a server`, cause: "no-such-page" });
  } catch (error) {
    if (error instanceof StoreError) {
      return json(503, { error: error.message, cause: causeOf(error) });
    }
    rethrowIfFatal(error);
    return json(500, { error: String(error).trim().split("\n").pop() });
  }
}
