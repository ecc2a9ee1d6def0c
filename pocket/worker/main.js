// The worker that stands where the server would be.

import { Store, StoreError } from "../store.js";
import { startPython } from "./python.js";
import { answer } from "./routes.js";
import { Tables } from "./tables.js";

/** @import {News, Order} from "../messages.js" */

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @type {Tables} */
let tables;
let queue = Promise.resolve();

/** @param {Order} order @param {number} arrived */
async function obey(order, arrived) {
  if (order.do === "start") {
    const store = new Store(order.name);
    // First, since other tabs wait for an open transaction, and Python keeps this thread busy.
    await store.check();
    const python = await startPython(order.wasm, order.library);
    tables = new Tables({ python, store });
    return tell({ is: "ready" });
  }
  const { id } = order;
  if (order.do === "request") tell({ is: "answer", id, ...(await answer(tables.engine, order)) });
  if (order.do === "send") tables.receive(id, order.text, arrived);
  if (order.do === "disconnect") tables.disconnect(id);
  if (order.do === "connect") {
    const send = (/** @type {string} */ text) => tell({ is: "message", id, text });
    const close = (/** @type {number} */ code) => tell({ is: "closed", id, code });
    await tables.connect({ id, send, close }, order.code);
  }
}

/** @param {unknown} error */
function fail(error) {
  const old = error instanceof WebAssembly.CompileError;
  const trouble = old ? "old" : error instanceof StoreError ? "storage" : "crash";
  tell({ is: "failed", trouble, detail: String(error) });
}

// One order at a time, so that a wire keeps its order as a socket does.
addEventListener("message", ({ data }) => {
  const arrived = performance.now();
  queue = queue.then(() => obey(data, arrived)).catch(fail);
});
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
