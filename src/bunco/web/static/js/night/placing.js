// @ts-check
// What typed points say about who won. The server has the last word: this only spares a question, or a refusal.

/** @import { Table } from "./sides.js" */

import { placesAt, sideOf, sidesOf } from "./sides.js";

/**
 * The sides that a bunco puts first whatever the points, where the rules say so.
 * @type {(pad: { bunco_wins: boolean }, table: Table, marks: { seat: number, mark: string }[]) => number[]}
 */
export const wonByBunco = (pad, table, marks) =>
  pad.bunco_wins ? marks.filter(({ mark }) => mark === "bunco").map(({ seat }) => sideOf(table, seat)) : [];

/**
 * The sides that are `above` the line between winners and losers, and any that are `level` across it.
 * @type {(table: Table, points: number[], byBunco: number[], sides?: number[], places?: number) =>
 *   { above: number[], level: number[] }}
 */
export function placed(table, points, byBunco, sides = sidesOf(table), places = placesAt(table)) {
  /** @type {(side: number) => number} */
  const score = (side) => (byBunco.includes(side) ? Number.MAX_SAFE_INTEGER : points[side]);
  const line = sides.map(score).sort((a, b) => b - a)[places - 1];
  const reaching = sides.filter((side) => score(side) >= line);
  if (reaching.length === places) return { above: reaching, level: [] };
  return {
    above: reaching.filter((side) => score(side) > line),
    level: reaching.filter((side) => score(side) === line),
  };
}

/**
 * The points of a winner and of a loser who has more, if no bunco explains that.
 * @type {(table: Table, points: number[], winners: number[], byBunco: number[]) => number[] | null}
 */
export function winnerBehind(table, points, winners, byBunco) {
  const losers = sidesOf(table).filter((side) => !winners.includes(side));
  const fewest = Math.min(...winners.filter((side) => !byBunco.includes(side)).map((side) => points[side]));
  const most = Math.max(...losers.map((side) => points[side]));
  return fewest < most ? [fewest, most] : null;
}
