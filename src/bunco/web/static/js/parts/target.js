// @ts-check
// Where the Head table rolls one die for each round's number: entering that die, and putting a slip right.

/** @import { View } from "../night/feed.js" */

import { closeDialog, dialogIsOpen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { atThePrizes, awaitsTarget } from "../night/view.js";
import { button, die, spokenButton } from "./basics.js";

/** @type {(view: View) => string} */
export const whoRollsForTheNumber = (view) =>
  view.tables[0]?.only_table ? "Roll one die for the number." : "The Head table is rolling for the number.";

/** @type {(view: View) => boolean} */
const maySet = (view) =>
  view.pad.target_by_die &&
  view.you.may_move_on &&
  view.round > 0 &&
  !view.virtual &&
  !view.on_paper &&
  !atThePrizes(view);

/** @type {(view: View) => boolean} A die that is on its way to the server is not asked for again. */
const asksNow = (view) =>
  awaitsTarget(view) &&
  view.phase !== "scored" &&
  !night.outbox.pending.some(({ action }) => action.type === "set_target" && action.round === view.round);

/** @type {(view: View) => unknown} */
export const targetCard = (view) =>
  maySet(view) &&
  asksNow(view) &&
  h(
    "section.target-card",
    { "aria-label": "This round’s number" },
    h("h2", view.tables[0]?.only_table ? "Roll one die, and tap it" : "Tap the Head table’s die"),
    sixDice(view),
  );

/** @type {(view: View) => unknown} */
export function changeTargetButton(view) {
  const open = () => openDialog(`Round ${view.round}’s number`, () => sixDice(view));
  const label = view.target ? "Change the number" : "Enter the number";
  return maySet(view) && !asksNow(view) && button(label, open, "plain change-target");
}

/** @type {(view: View) => unknown} */
function sixDice({ round }) {
  /** @param {number} target */
  const choose = (target) => {
    if (dialogIsOpen()) closeDialog();
    holdStill();
    night.send("set_target", { round, target }, `The number ${target}`);
  };
  return h(
    "div.six-dice",
    [1, 2, 3, 4, 5, 6].map((face) => spokenButton(die(face), `The number is ${face}`, () => choose(face))),
  );
}
