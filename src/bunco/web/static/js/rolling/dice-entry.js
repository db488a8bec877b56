// Entering a roll of real dice: three taps, or one for a miss.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { button, dice, die, spokenButton } from "../parts/basics.js";

const SECOND_TAP_MS = 1200;

let typed = { turn: null, faces: [] };

export function diceEntry(scorer) {
  const { table, at } = scorer;
  const turn = `${at.round}/${at.table}/${table.turn}`;
  if (typed.turn !== turn) typed = { turn, faces: [], since: typed.turn ? performance.now() : -Infinity };
  const { faces } = typed;
  // Name the seat, so that a miss entered by two people passes the dice once. With taps waiting it is unknown.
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
  const face = (number) => spokenButton(die(number), `Die showing ${number}`, () => add(number));
  const last = faces.length
    ? button([dice(faces), "Start again"], clear, "wide")
    : missButton(() => scorer.send("roll", { miss: true, seat }, "A miss"));
  const label = `Tap the three dice that ${night.name(table.rolling.roller)} rolled`;
  return h("div.dice-entry", { role: "group", "aria-label": label }, [1, 2, 3, 4, 5, 6].map(face), last);
}

/** Ignores a tap just after the dice have passed: that is a double tap, or a second person's. */
function missButton(miss) {
  const wait = typed.since + SECOND_TAP_MS - performance.now();
  if (wait > 0) night.redrawIn("miss", wait + 5);
  const onclick = () => {
    if (wait > 0) return;
    typed.since = performance.now();
    miss();
  };
  return h(
    "button.button.wide",
    { type: "button", "aria-disabled": wait > 0, onclick },
    "Miss: pass the dice",
  );
}
