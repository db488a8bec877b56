// @ts-check
// Copy and Share for a message. Over plain HTTP there is no clipboard API and no Web Share, so each has an
// older way to fall back on.

import { h } from "../lib/dom.js";
import { button } from "./basics.js";

const BOX_ID = "text-to-share";
const COPIED = "Copied. Now paste it into a message.";
const COPY_BY_HAND = "This browser will not let Bunco copy. The words are selected, so copy them yourself.";

export class ShareBox {
  #news = "";
  #offersApps = false;
  #subject;
  #redraw;

  /**
   * @param {string} subject For an email.
   * @param {() => void} redraw
   */
  constructor(subject, redraw) {
    this.#subject = subject;
    this.#redraw = redraw;
  }

  /** @type {(label: string, text: string) => unknown} */
  view(label, text) {
    const box = h("textarea", { id: BOX_ID, rows: 6, readonly: true, onfocus: selectAll }, text);
    return [
      h(
        "div.pairs",
        button("Copy", () => this.#copy(text), "primary"),
        button("Share", () => this.#share(text), "primary"),
      ),
      h("div", { role: "status" }, this.#news && h("p.good-news", this.#news)),
      this.#offersApps && h("div.pairs", this.#appLinks(text)),
      h("label.field", h("span", label), box),
    ];
  }

  /** @param {string} text */
  async #copy(text) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      selectAll();
      copied = document.execCommand("copy");
    }
    this.#news = copied ? COPIED : COPY_BY_HAND;
    this.#offersApps = false;
    this.#redraw();
  }

  /** @param {string} text */
  async #share(text) {
    try {
      await navigator.share({ text });
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return; // she closed the share sheet
      this.#news = "How would you like to send it?";
      this.#offersApps = true;
      this.#redraw();
    }
  }

  /** @param {string} text */
  #appLinks(text) {
    const body = encodeURIComponent(text);
    const isHandheld = matchMedia("(pointer: coarse)").matches;
    return [
      // "?&" is the one spelling that both iOS and Android read.
      isHandheld && h("a.button", { href: `sms:?&body=${body}` }, "By text message"),
      h(
        "a.button",
        { href: `mailto:?subject=${encodeURIComponent(this.#subject)}&body=${body}` },
        "By email",
      ),
    ];
  }
}

function selectAll() {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(BOX_ID));
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length); // iOS ignores select() in a read-only box
}
