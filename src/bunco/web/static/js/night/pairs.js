// @ts-check
// Guests often choose their own partners, so the winners may be any two at the table.

/** @import { Table } from "./sides.js" */

/** @typedef {{ name: string, ghost: boolean }} Person */

/**
 * The table as it would be for each other pair that could have won, with that pair as side 0 and the
 * better points. The server changes the seats; these are only for asking.
 * @template {Table} T
 * @param {T} table
 * @param {(id: string) => Person} person
 * @returns {T[]}
 */
export function otherPairings(table, person) {
  const people = table.seats.map(person);
  const inPairs = table.sides.length === 2 && table.sides.every((side) => side.length === 2);
  // With two ghosts, each guest has one whichever way they sit.
  if (!inPairs || people.filter(({ ghost }) => ghost).length > 1) return [];

  /** @type {(side: number[]) => string} */
  const teamName = (side) =>
    side
      .map((seat) => people[seat])
      .sort((a, b) => Number(a.ghost) - Number(b.ghost))
      .map(({ name }) => name)
      .join(" & ");
  const [ours, theirs] = table.sides;
  const pairs = ours.flatMap((one) => theirs.map((other) => [one, other].sort()));
  return pairs.sort().map((pair) => {
    const sides = [pair, [...people.keys()].filter((seat) => !pair.includes(seat))];
    return { ...table, sides, teams: sides.map(teamName), points: [...table.points].sort((a, b) => b - a) };
  });
}

/** @type {(table: Table, side: number) => string[]} */
export const playersOn = (table, side) => table.sides[side].map((seat) => table.seats[seat]);
