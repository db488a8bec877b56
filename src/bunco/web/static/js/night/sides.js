// @ts-check
// A side is whoever shares a score at a table: a team, or one player. A table may have any number of them.

/**
 * @typedef {object} Table The part of a table's view that concerns its sides.
 * @property {string} name
 * @property {string} [label] Its name and its number, where the room needs both.
 * @property {string[]} next_steps Where each side goes next.
 * @property {Record<string, string>} [own_steps] Where each player goes, if her partner goes elsewhere.
 * @property {string[]} seats The id of the player in each seat, in the order that they roll.
 * @property {number[][]} sides The seats of each side.
 * @property {string[]} teams The name of each side.
 * @property {number[]} points The points of each side. At a table that isHidden(), it is null.
 * @property {boolean} counts_points Whether anybody has been keeping its score here.
 * @property {string | null} first_roller The id of who rolls first, unless the table has its own custom.
 * @property {number | null} winner The top side, once the table is done.
 * @property {string[]} winners The ids of all who won, who may be on several sides.
 * @property {number} [places] How many sides win, if more than one.
 * @property {number[]} [empty_sides] Chairs that were left during the round.
 * @property {boolean} awaits_high_die
 * @property {{ seats: number[], safe: string[], own_way: boolean }} [tie] Who is in its roll-off, and who
 *   has won without it.
 */

/** How many `.team-N` colours sides.css has. */
const COLOURS = 8;

/** @type {(table: Table) => string} */
export const labelOf = (table) => table.label ?? table.name;

/** @type {(table: Table, seat: number) => string} Where whoever is in this seat goes next, if anywhere. */
export const stepOf = (table, seat) =>
  table.own_steps?.[table.seats[seat]] ?? table.next_steps[sideOf(table, seat)] ?? "";

/** @type {(table: Table, side: number, names: string[]) => string[]} A side's move, or each partner's own. */
export const stepsOf = (table, side, names) =>
  table.own_steps?.[table.seats[table.sides[side][0]]]
    ? table.sides[side].map((seat) => `${names[seat]}: ${stepOf(table, seat)}`)
    : table.next_steps.slice(side, side + 1).filter(Boolean);

/** @type {(table: Table) => boolean} Whether each plays for herself. */
export const isSolo = (table) => table.sides.length === table.seats.length;

/** @type {(table: Table) => boolean} Whether its points are kept from this screen until the round is scored. */
export const isHidden = (table) => table.points === null;

/** @type {(table: Table) => number} */
export const placesAt = (table) => table.places ?? 1;

/**
 * The number of each side that has somebody on it, in the order to show them. Without teams the seats are
 * renumbered each round, so the circle starts from the same person, and everyone keeps her place on screen.
 * @type {(table: Table) => number[]}
 */
export function sidesOf(table) {
  const sides = [...table.sides.keys()].filter((side) => !table.empty_sides?.includes(side));
  if (!isSolo(table)) return sides;
  const ids = sides.map((side) => table.seats[side]);
  const [earliest] = [...ids].sort((a, b) => a.length - b.length || a.localeCompare(b));
  return startingAt(ids.indexOf(earliest), sides);
}

/** @type {(table: Table) => number[]} The seats that somebody rolls for, in the order to show them. */
export const seatsOf = (table) => (isSolo(table) ? sidesOf(table) : [...table.seats.keys()]);

/** @type {<T>(first: number, items: T[]) => T[]} */
export const startingAt = (first, items) => [...items.slice(first), ...items.slice(0, first)];

/** @type {(table: Table, seat: number) => number} */
export const sideOf = (table, seat) => table.sides.findIndex((seats) => seats.includes(seat));

/** @type {(table: Table, seat: number) => number[]} The other seats on the same side. */
export const partnersOf = (table, seat) => table.sides[sideOf(table, seat)].filter((other) => other !== seat);

/** @type {(table: Table, side: number) => boolean} It may have won while others still roll off. */
export const hasWon = (table, side) =>
  table.sides[side].some((seat) => (table.tie?.safe ?? table.winners).includes(table.seats[seat]));

/** @type {(table: Table, side: number) => boolean} */
export const hasLost = (table, side) => !hasWon(table, side) && !isInPlay(table, side);

/** @type {(table: Table, side: number) => boolean} Whether its place is still to be decided. */
export const isInPlay = (table, side) =>
  table.tie ? table.tie.seats.includes(table.sides[side][0]) : table.winner === null;

/** @type {(table: Table) => string[]} */
export const winningTeams = (table) =>
  sidesOf(table)
    .filter((side) => hasWon(table, side))
    .map((side) => table.teams[side]);

/**
 * Whether a bunco stopped a table where nobody tallies. Its other places look tied at 0, but are only unknown.
 * @type {(table: Table) => boolean}
 */
export const lacksOtherWinners = (table) =>
  Boolean(table.tie?.safe.length) && !table.counts_points && !isHidden(table);

/** @type {(table: Table) => boolean} Whether it is tied, and all that is left to enter is who won. */
export const awaitsWinners = (table) =>
  table.awaits_high_die || Boolean(table.tie?.own_way) || lacksOtherWinners(table);

/** @type {(points: number[], side: number) => number} The most points that any other side has. */
export const bestOfTheRest = (points, side) => Math.max(...points.filter((_, other) => other !== side));

/** @type {(table: Table, side: number) => string} The class that gives an element its side's colour. */
export const colourOf = (table, side) => `team-${sidesOf(table).indexOf(side) % COLOURS}`;
