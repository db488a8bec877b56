// The one button of virtual play, and telling a player that it is hers to press.

import { h } from "../lib/dom.js";
import { night } from "../lib/night.js";
import { chime } from "../lib/sound.js";

const ROLLS = ["roll", "roll_off", "roll_for_prize"];
const TITLE = document.title;

let hersBefore = false;
let lastTapAt = -Infinity;

/** It waits out the pace, so that the server never has to turn a tap down. */
export function rollButton(view, label, type, fields, extra = "primary") {
  const wait = lastTapAt + view.virtual.pace_ms - performance.now();
  if (wait > 0) night.redrawIn("pace", wait + 5);
  const busy = wait > 0 || view.paused || rollOnItsWay();
  const onclick = () => {
    if (busy) return;
    lastTapAt = performance.now();
    night.send(type, fields);
  };
  return h("button.button.roll", { type: "button", class: extra, "aria-disabled": busy, onclick }, label);
}

export const rollOnItsWay = () => night.outbox.pending.some(({ action }) => ROLLS.includes(action.type));

/** By sound, and in the title for a tab that is behind the video call. */
export function announceTurn(hers) {
  if (hers && !hersBefore) chime();
  hersBefore = hers;
  document.title = hers ? `Your turn! · ${TITLE}` : TITLE;
}

/** New dice get a new key, which is what sets them tumbling. */
export function landedDice(faces, rolls) {
  const tumbling = (face) => h("span.die", { "data-face": face });
  const props = { key: rolls, role: "img", "aria-label": `Dice showing ${faces.join(", ")}` };
  return h("span.dice.landed", props, faces.map(tumbling));
}
