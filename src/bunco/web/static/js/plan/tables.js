// @ts-check
// The tables that the seating plan's page shows: those planned, or once everybody is seated, the real ones.

import { night } from "../night/night.js";

/** @import { View } from "../night/feed.js" */

/** @typedef {{ id: string, name: string, party?: string, ghost?: boolean, arrived?: boolean }} Person */

/**
 * @typedef {object} PlannedTable
 * @property {number} number
 * @property {string} name
 * @property {string} sponsor
 * @property {Person[]} people
 * @property {string[]} emptyChairs
 * @property {boolean} waiting Whether it has a swap on its way. Made a second time, a swap would undo itself.
 */

/** @type {(view: View) => PlannedTable[]} */
export function tablesOf(view) {
  /** @type {{ number: number, name: string, label?: string, seats: string[] }[]} */
  const tables = view.round > 0 ? view.tables : (view.planned_chairs ?? []);
  /** @type {(id: string) => boolean} */
  const isEmpty = (id) => !night.person(id) || night.person(id).ghost || night.person(id).left;
  const swaps = night.outbox.pending
    .map(({ action }) => action)
    .filter(({ type }) => type.startsWith("swap"));
  const swapped = new Set(swaps.flatMap(({ players, tables }) => players ?? tables));
  return tables.map(({ number, name, label, seats }) => ({
    number,
    // Three tables go by their names elsewhere, but here they are swapped and sought by number.
    name: tables.length === 3 ? `${name} (${number})` : (label ?? name),
    sponsor: view.sponsors?.[number] ?? "",
    people: seats.filter((id) => !isEmpty(id)).map((id) => night.person(id)),
    emptyChairs: seats.filter(isEmpty),
    waiting: [number, ...seats].some((part) => swapped.has(part)),
  }));
}

/** @type {(tables: PlannedTable[]) => Map<string, number[]>} Each party's table numbers. */
export function tablesByParty(tables) {
  const numbers = new Map();
  for (const { number, people } of tables) {
    for (const party of new Set(people.map((person) => person.party).filter(Boolean))) {
      numbers.set(party, [...(numbers.get(party) ?? []), number]);
    }
  }
  return numbers;
}
