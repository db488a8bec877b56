// @ts-check
// What every way of saying who won shares, where each plays for herself.

/** @import { Scorer } from "./entries.js" */

import { h } from "../lib/dom.js";
import { colourOf } from "../night/sides.js";
import { icon } from "./basics.js";
import { listed } from "./words.js";

/** @type {(sides: number[], side: number) => number[]} */
export const toggled = (sides, side) =>
  sides.includes(side) ? sides.filter((other) => other !== side) : [...sides, side];

/** @type {(scorer: Scorer, sides: number[]) => string} */
export const namesOf = ({ table }, sides) => listed(sides.map((side) => table.teams[side]));

/** @type {(scorer: Scorer, sides: number[], more?: object) => void} */
export function sendResult(scorer, sides, more = {}) {
  const winners = sides.map((side) => scorer.table.seats[side]);
  scorer.send("result", { winners, ...more }, `Win for ${namesOf(scorer, sides)}`);
}

/** @type {(scorer: Scorer, sides: number[], picked: number[], wanted: number, pick: (side: number) => void) => unknown} */
export function nameButtons({ table, shortNames }, sides, picked, wanted, pick) {
  /** @param {number} side */
  const nameButton = (side) => {
    const pressed = picked.includes(side);
    const props = { type: "button", class: colourOf(table, side), "aria-pressed": pressed };
    return h(
      "button.button.pick",
      { ...props, onclick: () => pick(side) },
      pressed && icon("crown"),
      shortNames[side],
    );
  };
  const more = picked.length > 0 ? `Tap ${wanted} more.` : `Tap ${wanted} names.`;
  return [
    wanted + picked.length > 1 && h("p", { role: "status" }, more),
    h("div.pairs", sides.map(nameButton)),
  ];
}
