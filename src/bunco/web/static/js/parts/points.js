// @ts-check
// Boxes for a table's points.

/** @import { Table } from "../night/sides.js" */

import { h } from "../lib/dom.js";
import { bestOfTheRest, sidesOf } from "../night/sides.js";
import { hasPoints } from "../night/view.js";
import { field } from "./basics.js";

/** @type {(table: Table, required: boolean) => unknown} */
export function pointsFields(table, required) {
  /** @type {(event: any) => void} */
  const oninput = (event) => event.target.form.elements.points0.setCustomValidity("");
  /** @type {(side: number) => object} */
  const input = (side) => ({
    name: `points${side}`,
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 9999,
    required,
    oninput,
    value: hasPoints(table) ? table.points[side] : "",
  });
  return h(
    "div.pairs",
    table.teams.map((name, side) => field(name, input(side))),
  );
}

/**
 * What is in each of pointsFields()'s boxes, as text.
 * @type {(table: Table, values: FormData) => unknown[]}
 */
export const typedPoints = (table, values) => sidesOf(table).map((side) => values.get(`points${side}`));

/**
 * The points typed into pointsFields(), or null after saying what is wrong, so nothing typed is lost.
 * @type {(table: Table, values: FormData, winner: number, form: HTMLFormElement) => number[] | null}
 */
export function checkedPoints(table, values, winner, form) {
  const points = typedPoints(table, values).map(Number);
  if (points[winner] >= bestOfTheRest(points, winner)) return points;
  form.points0.setCustomValidity("The winners cannot have fewer points than the losers.");
  form.points0.reportValidity();
  return null;
}
