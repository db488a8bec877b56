// The card's buttons and dice, and how a tap on them is heard.

import { h } from "../lib/dom.js";

const DOUBLE_TAP_MS = 750;
const FINGER_PX = 30;

/** @type {(label: any, onclick: () => void, extra?: string, props?: object) => object} */
export const button = (label, onclick, extra = "plain", props = {}) =>
  h("button.button", { type: "button", class: extra, onclick, ...props }, label);

/** @type {(face: number) => object} */
export const die = (face) => h("span.die", { "data-face": face, "aria-hidden": true });

/** Drops the second half of a double tap, even where the first put another button under the finger. */
export function ignoreDoubleTaps() {
  let last = { time: 0 };
  const onclick = (event) => {
    const tap = { time: Date.now(), x: event.x, y: event.y, target: event.target.closest("a, button") };
    if (!tap.target) return;
    // A click from a keyboard has no detail, and no position.
    const near = event.detail > 0 && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX;
    if (Math.abs(tap.time - last.time) < DOUBLE_TAP_MS && (near || tap.target === last.target)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  addEventListener("click", onclick, { capture: true });
}
