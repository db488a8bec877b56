// What can be learned about how long this browser will keep her nights.

import { BlockStore } from "./block-store.js";
import { SITE_NAME } from "./downloads.js";

const ROOM_FOR_A_NIGHT_BYTES = 1_000_000;
const agent = navigator.userAgent;

// An iPad says that it is a Mac. Every browser on an iPhone or iPad is Safari underneath.
const onIOS = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const inMacSafari = /Macintosh.*Safari/.test(agent) && !/Chrome/.test(agent);
const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/**
 * Safari erases a site's data after seven days without a visit, unless it has been added to one of these.
 * @type {"Home Screen" | "Dock" | null}
 */
export const placeToInstall = installed ? null : onIOS ? "Home Screen" : inMacSafari ? "Dock" : null;

/**
 * Safari and Firefox refuse a private window its file system. Chrome's gives no sign.
 * @returns {Promise<"refused" | "private" | "low" | null>}
 */
export async function storageRisk() {
  const works = async (attempt) => {
    try {
      await attempt();
      return true;
    } catch {
      return false;
    }
  };
  if (!(await works(() => indexedDB.databases()))) return "refused";
  if (!(await hasRoom())) return "low";
  return (await works(() => navigator.storage?.getDirectory?.())) ? null : "private";
}

/** By trying, since Chrome's `storage.estimate` reports gigabytes free whatever the truth. */
async function hasRoom() {
  const name = `${SITE_NAME}trial`;
  const noise = new Uint8Array(ROOM_FOR_A_NIGHT_BYTES).map(() => Math.random() * 256); // zeros would compress
  try {
    await new BlockStore(name).save(noise, []);
    return true;
  } catch (error) {
    return error.name !== "QuotaExceededError";
  } finally {
    indexedDB.deleteDatabase(name);
  }
}

/** Asks the browser not to erase the site's data when it is short of space. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
