// What the page and its worker say to each other. A wire stands in for a WebSocket.

/**
 * @typedef {"old" | "download" | "storage" | "crash"} Trouble Why there is no engine.
 *
 * @typedef {{do: "start", name: string, wasm: Uint8Array, library: Uint8Array}
 *   | {do: "request", id: number, method: string, path: string, body: Uint8Array}
 *   | {do: "connect", id: number, code: string}
 *   | {do: "send", id: number, text: string}
 *   | {do: "disconnect", id: number}} Order
 *
 * @typedef {{is: "ready"}
 *   | {is: "failed", trouble: Trouble, detail: string}
 *   | {is: "answer", id: number, status: number, body: string}
 *   | {is: "message", id: number, text: string}
 *   | {is: "closed", id: number, code: number}} News
 */

/** Why a wire closed, in a WebSocket's codes. After most of them the page connects again. */
export const CLOSED = { resting: 1001, refused: 1008, failed: 1012, gone: 4404, elsewhere: 4409 };
