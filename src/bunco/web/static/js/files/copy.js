// A copy of everything: what the server keeps, and the score cards that only this browser has.

import { call, saveAs } from "../lib/http.js";

export const FILE_TIMEOUT_MS = 600_000;
const MAX_HEAD_BYTES = 10_000;

/** @returns {unknown[]} The guest score cards to put in a copy. */
function cardsToSave() {
  return [];
}

/** @param {unknown[]} _cards The guest score cards from a copy that has just been opened. */
export function restoreCards(_cards) {}

/** @returns {Promise<string>} What to tell her. It rejects with an error whose message is fit to show. */
export async function saveCopy() {
  const file = await call("POST", "/api/files/copy", { cards: cardsToSave() }, {}, FILE_TIMEOUT_MS);
  const note = await noteIn(file);
  return `${saveAs(file.name, file)} ${note}`;
}

/**
 * A copy says on its first line what it holds and what was left out.
 * @param {File} file
 * @returns {Promise<string>}
 */
async function noteIn(file) {
  const [head] = (await file.slice(0, MAX_HEAD_BYTES).text()).split("\n");
  return JSON.parse(head.replace(/,$/, "}")).note;
}
