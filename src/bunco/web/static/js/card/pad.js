// The buttons for the round being played.

/** @import { Card } from "./model.js" */
import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { currentRound, ONE_TO_SIX, revised, roundAt, withMark, withResult } from "./model.js";
import { canUndo, changeTonight, undo } from "./tonight.js";
import { NUMBERS, RESULTS, roundSummary } from "./words.js";

const tapResult = (result) => changeTonight((card) => withResult(card, currentRound(card), result));
const tapMark = (mark) => changeTonight((card) => withMark(card, currentRound(card), mark, 1));

/** @type {(card: Card, correct: (index: number) => void) => object} */
export function pad(card, correct) {
  const index = currentRound(card);
  const round = roundAt(card, index);
  const latest = round.buncos || round.minis ? index : index - 1;
  const result = (name, extra) => button(RESULTS[name], () => tapResult(name), extra);
  return h(
    "section.card.stack.pad",
    { "aria-label": "This round" },
    h(
      "div.buttons",
      button("Bunco!", () => tapMark("buncos"), "big bunco"),
      button("Mini", () => tapMark("minis"), "big mini"),
    ),
    h("div.buttons", result("won", "result won"), result("lost", "result lost")),
    h("p", { role: "status" }, latest < 0 ? "Tap as you play." : roundSummary(card, latest)),
    h(
      "div.buttons.lesser",
      result("out"),
      button("Undo", undo, "plain", { "aria-disabled": !canUndo(card) }),
      index > 0 ? button("Fix last round", () => correct(index - 1)) : targetsButton(card),
    ),
  );
}

/** @type {(card: Card) => object} */
export function targetsButton(card) {
  const targets = card.targets[0] === 1 ? ONE_TO_SIX.slice(1) : ONE_TO_SIX;
  return button(`Start sets at ${NUMBERS[targets[0]]}`, () =>
    changeTonight((fresh) => revised(fresh, { targets })),
  );
}
