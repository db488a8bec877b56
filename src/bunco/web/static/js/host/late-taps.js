// Taps from a phone that came back too late. The host sees what they would change, and decides.

import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { moveButton } from "../parts/moves.js";
import { countedList } from "../parts/notices.js";

let shown = 0;

export function lateTaps(view) {
  if (view.late.length !== shown) holdStill();
  if (view.late.length > shown) scrollTo(0, 0);
  shown = view.late.length;
  return h("div.stack", { "aria-live": "polite" }, view.late.map(card));
}

function card({ id, heading, taps, now, outcome }) {
  const settle = (count) => () => night.send("settle_late", { report: id, count }, heading);
  return h(
    "div.card.late.stack",
    { key: id },
    h("h2", heading),
    countedList(taps),
    h("p", h("strong", "As it stands: "), now),
    outcome && h("p", h("strong", taps.length > 1 ? "With these taps: " : "With this tap: "), outcome),
    h(
      "div.pairs",
      outcome && moveButton(taps.length > 1 ? "Count them" : "Count it", settle(true)),
      moveButton("Leave it as it is", settle(false), ""),
    ),
  );
}
