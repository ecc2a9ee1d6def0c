// What is too large for core/storage.js, such as pictures. Where IndexedDB is refused or full, it
// lasts until the page is loaded again.

import { edition } from "./edition.js";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((done, fail) => {
    const request = indexedDB.open(`${edition.storageName}large`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** @param {IDBTransactionMode} mode @param {(texts: IDBObjectStore) => IDBRequest} ask */
async function transact(mode, ask) {
  try {
    opening ??= open();
    const transaction = (await opening).transaction("texts", mode);
    const request = ask(transaction.objectStore("texts"));
    return await new Promise((done, fail) => {
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => fail(transaction.error);
    });
  } catch (error) {
    opening = undefined; // Safari closes the connection of a tab that has been in the background.
    throw error;
  }
}

/** Empty if there is none. @param {string} key @returns {Promise<string>} */
export async function loadLarge(key) {
  const read = () => transact("readonly", (texts) => texts.get(key));
  return (
    unsaved.get(key) ??
    (await read()
      .catch(read)
      .catch(() => "")) ??
    ""
  );
}

/** @param {string} key @param {string} text Empty to delete it. */
export async function saveLarge(key, text) {
  const write = () =>
    transact("readwrite", (texts) => (text ? texts.put(text, key) : texts.delete(key)));
  try {
    await write().catch(write);
    unsaved.delete(key);
  } catch {
    if (text) dispatchEvent(new Event("unsaved"));
    unsaved.set(key, text);
  }
}
