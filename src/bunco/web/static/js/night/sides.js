// @ts-check
// A side is whoever shares a score at a table: a team, or one player. A table may have any number of them.

/**
 * @typedef {object} Table The part of a table's view that concerns its sides.
 * @property {string[]} seats The id of the player in each seat, in the order that they roll.
 * @property {number[][]} sides The seats of each side.
 * @property {string[]} teams The name of each side.
 * @property {number[]} points The points of each side.
 * @property {string} first_roller The id of who rolls first.
 * @property {number | null} winner The top side, once the table is done.
 * @property {string[]} winners The ids of all who won, who may be on several sides.
 */

/** How many `.team-N` colours night.css has. */
const COLOURS = 8;

/** @type {(table: Table) => number[]} The number of each side. */
export const sidesOf = (table) => [...table.sides.keys()];

/** @type {(table: Table, seat: number) => number} */
export const sideOf = (table, seat) => table.sides.findIndex((seats) => seats.includes(seat));

/** @type {(table: Table, seat: number) => number[]} The other seats on the same side. */
export const partnersOf = (table, seat) => table.sides[sideOf(table, seat)].filter((other) => other !== seat);

/** @type {(table: Table, side: number) => boolean} */
export const hasWon = (table, side) =>
  table.sides[side].some((seat) => table.winners.includes(table.seats[seat]));

/** @type {(table: Table, side: number) => boolean} */
export const hasLost = (table, side) => table.winner !== null && !hasWon(table, side);

/** @type {(table: Table) => string[]} */
export const winningTeams = (table) => table.teams.filter((_, side) => hasWon(table, side));

/** @type {(points: number[], side: number) => number} The most points that any other side has. */
export const bestOfTheRest = (points, side) => Math.max(...points.filter((_, other) => other !== side));

/** @type {(side: number) => string} The class that gives an element its side's colour. */
export const colourOf = (side) => `team-${side % COLOURS}`;
