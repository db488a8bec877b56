// The buttons for the round being played.

/** @import { Card } from "./model.js" */
import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { currentRound, ONE_TO_SIX, roundAt, withMark, withResult } from "./model.js";
import { saveAsTonight, tonightsCard } from "./tonight.js";
import { NUMBERS, RESULTS, roundSummary } from "./words.js";

/** This tab's taps, each as its round and the change that takes it back. */
const taps = [];

// A tap reads the card afresh, so it builds on whatever another tab has stored.
function tap(change, takeBack) {
  const card = tonightsCard();
  const index = currentRound(card);
  saveAsTonight(change(card, index));
  taps.push({ id: card.id, index, takeBack });
}

const tapResult = (result) =>
  tap(
    (card, index) => withResult(card, index, result),
    (card, index) => withResult(card, index, null),
  );

const tapMark = (mark) =>
  tap(
    (card, index) => withMark(card, index, mark, 1),
    (card, index) => withMark(card, index, mark, -1),
  );

const lastTap = (card) => (taps.at(-1)?.id === card.id ? taps.at(-1) : null);

function undo() {
  const card = tonightsCard();
  if (!lastTap(card)) return;
  const { index, takeBack } = taps.pop();
  saveAsTonight(takeBack(card, index));
}

/** After a correction, Undo would take back something other than her last change. */
export const forgetTaps = () => void taps.splice(0);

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
      button("Undo", undo, "plain", { "aria-disabled": !lastTap(card) }),
      index > 0 ? button("Fix last round", () => correct(index - 1)) : targetsButton(card),
    ),
  );
}

/** @type {(card: Card) => object} */
export function targetsButton(card) {
  const targets = card.targets[0] === 1 ? ONE_TO_SIX.slice(1) : ONE_TO_SIX;
  return button(`Start sets at ${NUMBERS[targets[0]]}`, () => saveAsTonight({ ...tonightsCard(), targets }));
}
