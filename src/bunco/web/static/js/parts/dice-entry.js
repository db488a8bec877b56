// Entering a roll of real dice: three taps, or one for a miss.

import { h } from "../lib/dom.js";
import { night } from "../lib/night.js";
import { button, dice, die } from "./basics.js";

let typed = { round: 0, faces: [] };

export function diceEntry(scorer) {
  if (typed.round !== scorer.at.round) typed = { round: scorer.at.round, faces: [] };
  const { faces } = typed;
  const add = (face) => {
    faces.push(face);
    if (faces.length < 3) return night.redraw();
    const rolled = faces.splice(0);
    scorer.send("roll", { dice: rolled }, `Rolled ${rolled.join("-")}`);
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
    : button("Miss: pass the dice", () => scorer.send("roll", { miss: true }, "A miss"), "wide");
  return h(
    "div.dice-entry",
    { role: "group", "aria-label": "Tap the three dice you rolled" },
    [1, 2, 3, 4, 5, 6].map(face),
    last,
  );
}
