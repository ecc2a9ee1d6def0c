// Ask the server about the classes that this device remembers.

import { api } from "../../core/api.js";
import { taught, updateClass } from "../saved-classes.js";
import { storedKey } from "./own-key.js";

// The most classes in one request, which keeps its body under the server's limit.
const MAX_CHECKED = 100;

/**
 * Why a class cannot be opened. It is `deleted` only if the server that last held it says so. It is
 * `elsewhere` if a different server is answering at this address.
 * @typedef {"deleted" | "elsewhere"} Absence
 */

/**
 * Update the stored classes from the server, and return those that it does not have, by code. No
 * class is ever dropped from storage here, since its token may be needed again after a restore.
 * @returns {Promise<Map<string, Absence>>} Empty if the server cannot be reached.
 */
export async function checkClasses() {
  const [classes, key] = [taught().slice(0, MAX_CHECKED), storedKey()];
  if (!classes.length) return new Map();
  const tokens = Object.fromEntries(classes.map(({ code, token }) => [code, token]));
  const answer = await api("api/teacher/check", { tokens, key }).catch(() => null);
  if (!answer?.missing) return new Map();
  const { server } = answer;
  for (const { code, title, game, copied, own } of answer.classes) {
    updateClass(code, { title, game, copied, server, ...(key === storedKey() && { own }) });
  }
  return new Map(
    classes
      .filter(({ code }) => answer.missing.includes(code))
      .map((one) => [one.code, server && one.server === server ? "deleted" : "elsewhere"]),
  );
}
