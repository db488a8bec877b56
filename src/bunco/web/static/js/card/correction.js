// The inside of the dialog that changes one round. Each tap is saved at once.

/** @import { Card } from "./model.js" */
import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { roundAt, withMark, withResult } from "./model.js";
import { RESULTS, roundName } from "./words.js";

/**
 * @param {Card} card
 * @param {number} index
 * @param {(change: (fresh: Card) => Card) => void} edit Applies a change to the card as it is stored now.
 * @param {() => void} close
 */
export function correction(card, index, edit, close) {
  const round = roundAt(card, index);
  const choice = ([result, label]) =>
    button(label, () => edit((fresh) => withResult(fresh, index, result)), "plain", {
      "aria-pressed": round.result === result,
    });
  const counter = (mark, label, one) => {
    const step = (sign, by, spoken) =>
      button(sign, () => edit((fresh) => withMark(fresh, index, mark, by)), "big", { "aria-label": spoken });
    return h(
      "div.counter",
      h("p.question", { role: "status" }, `${label}: ${round[mark]}`),
      step("−", -1, `Take away a ${one}`),
      step("+", 1, `Add a ${one}`),
    );
  };
  return h(
    "div.stack",
    h("h2", { id: "round-name", tabindex: -1, autofocus: true }, roundName(card, index)),
    h("div.buttons", [...Object.entries(RESULTS), [null, "Blank"]].map(choice)),
    counter("buncos", "Buncos", "bunco"),
    counter("minis", "Minis", "mini"),
    button("Done", close, "primary"),
  );
}
