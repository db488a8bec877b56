// Keeping the page and its cards on this device, and saying so when that is in doubt.

import { h } from "../lib/dom.js";
import { askToPersist, placeToInstall } from "../lib/installing.js";
import { storageTrouble } from "./cards.js";

export function keepOnDevice() {
  // Plain HTTP has no service worker: the page opens from the HTTP cache, so renew it there instead.
  const kept = navigator.serviceWorker?.register("service-worker.js") ?? fetch("./", { cache: "reload" });
  kept.catch(() => {}); // Offline, the copy already here will do.
  addEventListener("click", askToPersist, { once: true });
}

/** @type {() => object} */
export function unsavedNotice() {
  const words = "This browser can’t save your card. It still works, but keep this page open.";
  return h("div", { role: "alert" }, storageTrouble().unsaved && h("p.notice", words));
}

/** @type {() => object[]} */
export function advice() {
  const safari = `Safari forgets your cards after seven days without a visit. To keep them, choose Share,
    then Add to ${placeToInstall}. Do it before you play: the card starts afresh there.`;
  return [
    storageTrouble().unreadable && h("p.hint", "A saved card can’t be read. It has been left as it is."),
    placeToInstall && h("p.hint", safari),
  ];
}
