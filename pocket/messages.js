// The messages between the page and its web worker, which emulate HTTP requests and WebSockets.

/**
 * @typedef {"old" | "download" | "storage" | "crash"} FailureKind Why the worker failed.
 *
 * @typedef {{do: "start", name: string, wasm: Uint8Array, library: Uint8Array}
 *   | {do: "request", id: number, method: string, path: string, body: Uint8Array}
 *   | {do: "connect", id: number, code: string}
 *   | {do: "send", id: number, text: string}
 *   | {do: "disconnect", id: number}} ToWorker
 *
 * @typedef {{is: "ready"}
 *   | {is: "failed", trouble: FailureKind, detail: string}
 *   | {is: "answer", id: number, status: number, body: string}
 *   | {is: "message", id: number, text: string}
 *   | {is: "closed", id: number, code: number}} FromWorker
 */

/** WebSocket close codes for the emulated sockets. The page reconnects after most of them. */
export const CLOSED = { idle: 1001, refused: 1008, failed: 1012, gone: 4404, elsewhere: 4409 };
