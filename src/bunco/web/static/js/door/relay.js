// @ts-check
// Connects a `Sender` to this page's night. Any page may find a desk's taps in its outbox, and must send
// them with the desk's checks.

import { call } from "../lib/http.js";
import { store, stored } from "../lib/storage.js";
import { night } from "../night/night.js";
import { Doubts } from "./doubts.js";
import { renamedFrom, Sender } from "./sender.js";

/** @import { Tap } from "../night/outbox.js" */

const NAMES = `door-names/${night.code}`;
const GO_TO_THE_DOOR = "A tap that was made at the door needs your answer. Open The door on this device.";

export const doubts = new Doubts(night.code);
/** @type {Record<string, string>} A later list may remove somebody before a tap about her is sent. */
let names = stored(NAMES) ?? {};

export const sender = new Sender(doubts, {
  post: (action) => call("POST", `${night.path}/actions`, action),
  look: () => call("GET", `${night.path}?screen=door`),
  keep: (tap) => night.outbox.keep(tap),
  nameOf: (id) => names[id],
});

/** @type {(guest: { id: string, name: string }, isRenamed?: boolean) => void} */
export function rememberHerName({ id, name }, isRenamed = false) {
  names = { ...(night.outbox.unsent.length > 0 && names), [id]: name };
  if (isRenamed) names[renamedFrom(id)] = name;
  store(NAMES, names);
}

/** @type {(tap: Tap) => Promise<{ seq: number }>} For a page that does not show doubts. */
export async function sendAwayFromTheDoor(tap) {
  const before = doubts.all;
  const answer = await sender.send(tap);
  if (doubts.all.some((doubt) => !before.includes(doubt))) Object.assign(night, { problem: GO_TO_THE_DOOR });
  return answer;
}
