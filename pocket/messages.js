// The messages between the page and its web worker, which emulate HTTP requests and WebSockets.

/**
 * @typedef {"old" | "download" | "crash"} FailureKind Why the worker failed.
 * @typedef {{kind: "blocked" | "lost", detail: string}} StoreTrouble Why the store is unusable. The
 *   worker keeps running, because the guided games and the deck editor need no store.
 *
 * @typedef {{do: "start", name: string, webKit: boolean, wasm: Uint8Array, library: Uint8Array}
 *   | {do: "request", id: number, method: string, path: string, body: Uint8Array}
 *   | {do: "connect", id: number, code: string}
 *   | {do: "send", id: number, text: string}
 *   | {do: "disconnect", id: number}} ToWorker
 *
 * @typedef {{is: "ready"}
 *   | {is: "failed", trouble: FailureKind, detail: string}
 *   | {is: "no-store", trouble: StoreTrouble}
 *   | {is: "answer", id: number, status: number, body: string}
 *   | {is: "message", id: number, text: string}
 *   | {is: "closed", id: number, code: number}} FromWorker
 *
 * @typedef {"ready" | "saving" | "missing"} CopyState The service worker's report on the offline
 *   copy.
 */

/** WebSocket close codes for the emulated sockets. The page reconnects after most of them. */
export const CLOSED = { idle: 1001, refused: 1008, failed: 1012, gone: 4404, elsewhere: 4409 };
