// What can be learned about how long this browser will keep her nights.

const LOW_ROOM_BYTES = 5_000_000;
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
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  if (quota - usage < LOW_ROOM_BYTES) return "low";
  return (await works(() => navigator.storage?.getDirectory?.())) ? null : "private";
}

/** Asks the browser not to erase the site's data when it is short of space. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
