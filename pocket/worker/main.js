// The entry point of the web worker that replaces the server in the pocket edition.

import { Store } from "../store.js";
import { startPython } from "./python.js";
import { answer } from "./routes.js";
import { Tables } from "./tables.js";

/** @import {FromWorker, ToWorker} from "../messages.js" */

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/** @type {Tables} */
let tables;
let queue = Promise.resolve();

/** @param {ToWorker} message @param {number} arrived */
async function handle(message, arrived) {
  if (message.do === "start") {
    const store = new Store(message.name, ({ fault, message: detail }) => {
      if (fault === "blocked" || fault === "lost") {
        post({ is: "no-store", trouble: { kind: fault, detail } });
      }
    });
    const python = await startPython(message);
    tables = new Tables({ python, store });
    return post({ is: "ready" });
  }
  const { id } = message;
  if (message.do === "request") {
    post({ is: "answer", id, ...(await answer(tables.engine, message)) });
  }
  if (message.do === "send") tables.receive(id, message.text, arrived);
  if (message.do === "disconnect") tables.disconnect(id);
  if (message.do === "connect") {
    const send = (/** @type {string} */ text) => post({ is: "message", id, text });
    const close = (/** @type {number} */ code) => post({ is: "closed", id, code });
    await tables.connect({ id, send, close }, message.code);
  }
}

/** @param {unknown} error */
function fail(error) {
  const trouble = error instanceof WebAssembly.CompileError ? "old" : "crash";
  post({ is: "failed", trouble, detail: String(error) });
}

// Messages are handled one at a time, so that they stay in order as on a WebSocket.
addEventListener("message", ({ data }) => {
  const arrived = performance.now();
  queue = queue.then(() => handle(data, arrived)).catch(fail);
});
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
