// @ts-check
// A dialog about something that this screen's own view does not carry. It is fetched, and kept up to date.

import { drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { call } from "../lib/http.js";
import { night } from "./night.js";

const POLL_MS = 3000;

/** A version for what can change without this screen being told, such as the scores at other tables. */
export const everyFewSeconds = () => (document.hidden ? null : Math.floor(Date.now() / POLL_MS));

/**
 * @param {string} title
 * @param {string} path What to fetch, after the night's own path.
 * @param {(answer: any) => unknown} body A text file is given as its text.
 * @param {() => unknown} version It is fetched again whenever this changes.
 */
export function openLiveDialog(title, path, body, version = () => night.view.seq) {
  /** @type {unknown} */
  let answer;
  /** @type {unknown} */
  let fetchedVersion;
  let fetching = false;
  let problem = "";
  let retryAt = 0;

  async function refresh() {
    const wanted = version();
    if (fetching || wanted === fetchedVersion || Date.now() < retryAt) return;
    fetching = true;
    try {
      const fetched = await call("GET", night.path + path);
      answer = fetched instanceof File ? await fetched.text() : fetched;
      fetchedVersion = wanted;
      problem = "";
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
      retryAt = Date.now() + POLL_MS;
    }
    fetching = false;
    drawDialog();
  }

  // Only drawing the dialog asks for more, so the asking ends when it closes.
  openDialog(title, () => {
    refresh();
    night.redrawIn("live dialog", POLL_MS);
    const waiting = answer === undefined;
    return [
      h("div", { role: "status" }, problem ? h("p.notice", problem) : waiting && h("p.hint", "One moment…")),
      !waiting && body(answer),
    ];
  });
}
