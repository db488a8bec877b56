// @ts-check
// After a bunco, some groups grab for the dice, and each die scores. The question is offered, never forced.

/** @import { Scorer } from "./entries.js" */

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { colourOf, isSolo, sidesOf } from "../night/sides.js";
import { button, die } from "./basics.js";
import { count } from "./words.js";

const DICE = 3;

/** @type {(scorer: Scorer) => unknown} */
export const grabButton = (scorer) =>
  mayGrab(scorer) && button("Who grabbed the dice?", () => askWhoGrabbed(scorer), "grab");

/** @type {(scorer: Scorer) => boolean} Taps that are still on their way count, so this works without Wi-Fi. */
function mayGrab({ pad, table, pending, unconfirmed, lastEntry }) {
  if (!pad.grab_points) return false;
  if (pending.length === 0) return Boolean(table.may_grab);
  const latest = unconfirmed.at(-1)?.action;
  if (!latest)
    return table.marks.some((/** @type {any} */ m) => m.mark === "bunco" && m.order === lastEntry?.order);
  if (latest.type === "roll")
    return latest.dice?.every((/** @type {number} */ face) => face === night.view.target);
  return latest.mark === "bunco" && (latest.adds_points ?? table.status !== "done");
}

/** @param {Scorer} scorer */
function askWhoGrabbed(scorer) {
  const { table, pad } = scorer;
  /** @type {number[]} The side that got each die. */
  const grabs = [];
  /** @type {(side: number) => number} */
  const diceOf = (side) => grabs.filter((other) => other === side).length;
  const save = () => {
    closeDialog();
    scorer.send("grab", { dice: [...table.sides.keys()].map(diceOf) }, "The grab for the dice");
  };
  const startAgain = () => {
    grabs.length = 0;
    drawDialog();
  };
  /** @param {number} side */
  const sideButton = (side) => {
    const onclick = () => (grabs.push(side) < DICE ? drawDialog() : save());
    const got = Array.from({ length: diceOf(side) }, () => die(night.view.target));
    const name = isSolo(table) ? scorer.shortNames[side] : table.teams[side];
    return h("button.button.pick", { type: "button", class: colourOf(table, side), onclick }, name, got);
  };
  const worth = `${count(pad.grab_points, "point")} each`;
  openDialog("Who grabbed the dice?", () => [
    h("p", { role: "status" }, `Tap who got die ${grabs.length + 1} of ${DICE}. They are ${worth}.`),
    h("div.pairs", sidesOf(table).map(sideButton)),
    h(
      "div.pairs",
      button("Start again", startAgain, "plain"),
      button("Nobody got the rest", grabs.length > 0 ? save : closeDialog, "plain"),
    ),
  ]);
}
