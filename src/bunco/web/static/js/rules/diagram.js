// Three tables in a row, with winners' moves arching above and losers' below.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";

const NAMES = ["Head", "2", "3"];
const MIDDLE = 50;
const across = (table) => table * 80 - 42;

export function movesDiagram(rotation) {
  const moves = given.form.moves[rotation];
  const table = (name, place) => [
    h("rect", { x: across(place + 1) - 29, y: MIDDLE - 15, width: 58, height: 30, rx: 8 }),
    h("text", { x: across(place + 1), y: MIDDLE + 6 }, name),
  ];
  const arrows = (side) => moves.map((to, place) => arrow(place + 1, to[side], side));
  return h(
    "svg.moves",
    { viewBox: "0 0 236 100", "aria-hidden": true },
    NAMES.map(table),
    h("g.winners", arrows(0)),
    h("g.losers", arrows(1)),
  );
}

export const movesKey = () => h("p.hint", "Solid arrows show where winners go; dashed arrows, losers.");

function arrow(from, to, side) {
  if (from === to) return null;
  const outward = side ? 1 : -1;
  const far = Math.abs(to - from) > 1;
  const inset = Math.sign(to - from) * (far ? -12 : 12);
  const [start, end, edge] = [across(from) + inset, across(to) - inset, MIDDLE + outward * 17];
  const bend = edge + outward * (far ? 40 : 25);
  return [
    h("path.line", { d: `M${start} ${edge}C${start} ${bend} ${end} ${bend} ${end} ${edge + outward * 7}` }),
    h("path.head", { d: `M${end} ${edge - outward}l-6 ${outward * 10}h12z` }),
  ];
}
