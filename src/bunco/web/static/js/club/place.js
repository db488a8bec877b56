// @ts-check
// Which tab and season she is looking at. It is kept in the browser's history, so a reload or Back finds it.

import { tabHistory } from "../lib/history.js";

/** @type {{ tab?: string, year?: number }} */
export const place = { ...tabHistory().state?.club };

/** @param {typeof place} change */
export function goTo(change) {
  Object.assign(place, change);
  tabHistory().replaceState({ ...tabHistory().state, club: { ...place } }, "");
}
