// A copy of everything: what the app has stored, and the score cards that only this browser has.

import { allCards } from "../card/cards.js";
import { h } from "../lib/dom.js";
import { call, saveAs } from "../lib/http.js";
import { button } from "../parts/basics.js";

// A copy takes about a second for each fully tapped night, and a club can have 600.
export const FILE_TIMEOUT_MS = 2 * 3600 * 1000;
const MAX_LAST_LINE_BYTES = 10_000;

/** The button that saves a copy, and its answer. */
export class CopySaver {
  /** @type {{ text?: string, busy?: boolean, failed?: boolean }} */
  #message = {};
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {string} [extra] The button's class. */
  view(extra) {
    const { text, failed } = this.#message;
    return h(
      "div.stack",
      button("Save a copy of everything", () => this.#save(), extra),
      h("div", { role: "status" }, text && h(failed ? "p.notice" : "p.good-news", text)),
    );
  }

  async #save() {
    if (this.#message.busy) return;
    this.#show({ text: "Making the copy…", busy: true });
    try {
      const file = await call("POST", "/api/files/copy", { cards: allCards() }, {}, FILE_TIMEOUT_MS);
      this.#show({ text: `${saveAs(file.name, file)} ${await noteIn(file)}` });
    } catch (error) {
      this.#show({ text: error.message, failed: true });
    }
  }

  #show(message) {
    this.#message = message;
    this.#redraw();
  }
}

/**
 * A copy says on its last line what it holds and what was left out.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function noteIn(file) {
  const lines = (await file.slice(-MAX_LAST_LINE_BYTES).text()).trimEnd().split("\n");
  return JSON.parse(`{${lines.at(-1)}`).note;
}
