// Entering a roll of real dice: three taps, or one for a miss.

import { h } from "../lib/dom.js";
import { night } from "../lib/night.js";
import { button, dice, die } from "../parts/basics.js";

let typed = { turn: null, faces: [] };

export function diceEntry(scorer) {
  const { table, at } = scorer;
  const turn = `${at.round}/${at.table}/${table.turn}`;
  if (typed.turn !== turn) typed = { turn, faces: [] };
  const { faces } = typed;
  // Two people who enter the same miss must pass the dice once. With taps waiting, the turn is not known.
  const seat = scorer.pending.length ? undefined : table.turn;
  const add = (face) => {
    faces.push(face);
    if (faces.length < 3) return night.redraw();
    const rolled = faces.splice(0);
    scorer.send("roll", { dice: rolled, seat }, `Rolled ${rolled.join("-")}`);
  };
  const clear = () => {
    faces.length = 0;
    night.redraw();
  };
  const face = (number) =>
    h(
      "button.button",
      { type: "button", "aria-label": `Die showing ${number}`, onclick: () => add(number) },
      die(number),
    );
  const last = faces.length
    ? button([dice(faces), "Start again"], clear, "wide")
    : button("Miss: pass the dice", () => scorer.send("roll", { miss: true, seat }, "A miss"), "wide");
  const label = `Tap the three dice that ${night.name(table.rolling.roller)} rolled`;
  return h("div.dice-entry", { role: "group", "aria-label": label }, [1, 2, 3, 4, 5, 6].map(face), last);
}
