// What can be learned, before she relies on it, about whether this browser will keep a night.

import { BlockStore } from "./block-store.js";
import { SITE_NAME } from "./downloads.js";

const ROOM_FOR_A_NIGHT_BYTES = 1_000_000;

/** @returns {Promise<"low" | "private" | null>} */
export async function storageRisk() {
  if (!(await hasRoom())) return "low";
  try {
    // Safari and Firefox refuse a private window its file system. Chrome's gives no sign.
    await navigator.storage?.getDirectory?.();
    return null;
  } catch {
    return "private";
  }
}

/** Checks for room by writing, since Chrome's `storage.estimate` reports gigabytes free whatever the truth. */
async function hasRoom() {
  const trial = new BlockStore(`${SITE_NAME}trial`);
  const noise = new Uint8Array(ROOM_FOR_A_NIGHT_BYTES).map(() => Math.random() * 256); // zeros would compress
  try {
    await trial.save(noise, []).finally(() => indexedDB.deleteDatabase(`${SITE_NAME}trial`));
    return true;
  } catch (error) {
    return error.name !== "QuotaExceededError";
  }
}
