// What the browser edition says around the pages: how starting is going, and what puts her nights at risk.

import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";

/** @typedef {import("./worker.js").Status} Status */
/** @typedef {Record<"saveCopy" | "startAgain" | "catchUp" | "playOn", () => void>} Actions */

const OTHER_BROWSER = "Update this browser, or open Bunco in a new Chrome, Safari, Edge or Firefox.";

const WHAT_TO_TRY = {
  download: ["Bunco needs the internet the first time. Check your connection."],
  browser: [
    "Close your other tabs and apps, to free some memory.",
    OTHER_BROWSER,
    "On an iPhone or iPad in Lockdown Mode, turn that off for this site.",
  ],
  storage: [
    "This browser would not let Bunco read or store nights. Close the browser, and open it again.",
    "In its settings, allow cookies and site data for this site.",
  ],
  data: [
    "Go online and open Bunco twice, to get its newest version.",
    "If you have a saved copy, clear this site’s data in the browser’s settings, then restore the copy.",
  ],
};

const RISKS = {
  private: "This looks like a private window, which forgets your nights when it closes. Use an ordinary one.",
  low: "This device is nearly full, so a night may not fit. Free some space first.",
};

const OFFLINE = {
  unknown: "",
  waiting: "Stay online a little longer, and Bunco will work with no connection too.",
  ready: "Bunco now works here with no connection.",
  "no-room": "This device has no room to keep Bunco, so it needs the internet each time it opens.",
  unavailable: "In this browser, Bunco needs the internet each time it opens.",
};

export const SCORES_LOST =
  "The other window had scores that were never stored, and they are gone from here. " +
  "If you saved a copy, open it from the start page.";

const bullets = (lines) =>
  h(
    "ul.bullets",
    lines.map((line) => h("li", line)),
  );

/** @type {(status: Status, slow: boolean) => object} */
export function progress({ stage, downloaded }, slow) {
  const downloading = stage === "downloading" && downloaded > 0;
  const words = downloading ? `Getting Bunco: ${Math.floor(downloaded * 100)}%` : "Starting Bunco…";
  return h(
    "div.getting-ready",
    h("label", h("span", words), h("progress", { value: downloading && downloaded })),
    slow && [h("p", "This is taking longer than it should."), bullets(WHAT_TO_TRY.browser)],
  );
}

/** @type {(status: Status, actions: Actions) => object} */
export function failure({ cause, detail }, { startAgain, playOn }) {
  return h(
    "div.notice.stack",
    h(
      "p",
      h("strong", "Bunco could not start. "),
      cause === "data" ? detail : "Anything it had stored is safe.",
    ),
    bullets(WHAT_TO_TRY[cause]),
    button("Try again", startAgain, "primary"),
    cause === "storage" && button("Play without storing", playOn),
    cause !== "data" && detail && h("details", h("summary", "What went wrong"), h("p", detail)),
  );
}

/**
 * @param {import("./disk.js").DiskState} disk
 * @param {Actions} actions
 */
export function notStoring(disk, { saveCopy, catchUp, playOn }) {
  const save = button("Save a copy", saveCopy);
  if (disk === "unsaved") {
    return h(
      "div.notice.row",
      h("p", h("strong", "Nothing is being stored. "), "Save before you close this."),
      save,
    );
  }
  if (disk === "forked") {
    return h(
      "div.notice.stack",
      h(
        "p",
        h("strong", "Another window has stored other scores. "),
        "To keep both sets, save a copy, catch up, and open the copy from the start page.",
      ),
      h("div.pairs", save, button("Catch up", catchUp)),
    );
  }
  const why = disk === "full" ? "This device is full. Free some space" : "This browser has stopped storing";
  return h(
    "div.notice.stack",
    h("p", h("strong", `${why}. `), "Earlier scores are safe."),
    h("div.pairs", save, button("Play on without storing", playOn)),
  );
}

/** @type {(risk: keyof RISKS, dismiss: () => void) => object} */
export const riskNotice = (risk, dismiss) => h("div.notice.row", h("p", RISKS[risk]), button("OK", dismiss));

/** @type {(place: "Home Screen" | "Dock", dismiss: () => void) => object} */
export function installAdvice(place, dismiss) {
  const how =
    place === "Dock" ? "In the File menu, choose Add to Dock" : "Tap Share, then Add to Home Screen";
  return h(
    "div.advice.stack",
    h(
      "p",
      h("strong", `First, add Bunco to your ${place}. `),
      "Otherwise Safari erases your nights after a week away.",
    ),
    h("div.row", h("p", `${how}, and open it from there.`), button("Not now", dismiss, "plain")),
  );
}

/**
 * For the foot of the start page.
 * @param {import("./releases.js").OfflineState} offline
 * @param {(() => void) | null} install
 * @param {"Home Screen" | "Dock" | null} place
 */
export function thisDevice(offline, install, place) {
  return [
    h(
      "p",
      "Your nights are kept on this device only, and a private window forgets them. Save a copy now and then.",
    ),
    place && h("p", `Bunco on your ${place} starts empty: save a copy here, and restore it there.`),
    h("p", { role: "status", class: offline === "ready" && "good-news" }, OFFLINE[offline]),
    install && button("Install Bunco on this device", install, "plain"),
  ];
}
