// @ts-check
// The list as a desk sees it: the night's, with this desk's waiting taps laid over it.

import { labelOf } from "../night/sides.js";
import { peopleOf } from "../night/view.js";
import { byName, matches, nameKey } from "../parts/words.js";

/** @import { View } from "../night/feed.js" */
/** @import { Action } from "../night/outbox.js" */
/** @import { Table } from "../night/sides.js" */

/**
 * @typedef {object} Guest
 * @property {string} id
 * @property {string} name
 * @property {boolean} arrived
 * @property {boolean} [paid]
 * @property {boolean} [left]
 * @property {boolean} [keeps_chair]
 * @property {string} [party]
 * @property {boolean} [unnamed]
 * @property {boolean} [waiting] Whether a tap of this desk's about her has yet to be stored.
 */

/** @typedef {Partial<Pick<Guest, "name" | "arrived" | "paid" | "keeps_chair">>} Change */

const WALK_IN = "walk-in/";

/** @type {(name: string) => string} Stands for a walk-in's id until the server has given her one. */
export const walkInId = (name) => WALK_IN + nameKey(name);

/** @type {(id: string) => boolean} */
export const isWalkInId = (id) => id.startsWith(WALK_IN);

/** @type {(view: View, guest: Guest) => boolean} Whether she is one whom a desk may still take back. */
export const isAWalkIn = (view, { id }) => isWalkInId(id) || Boolean(view.walk_ins?.includes(id));

/** @type {(view: View, guest: Guest) => boolean} She may be struck off by now, so adding her starts afresh. */
export const wasTakenBack = (view, guest) => Boolean(guest.left) && !guest.paid && isAWalkIn(view, guest);

/** @type {(guests: Guest[], id: string) => Guest | undefined} */
export const guestWithId = (guests, id) =>
  guests.find((guest) => (isWalkInId(id) ? walkInId(guest.name) : guest.id) === id);

/** @type {(action: Action) => boolean} */
const isAboutAGuest = ({ type, computer, replaces }) =>
  type === "edit_player" || type === "remove_player" || (type === "add_player" && !computer && !replaces);

/** @type {(action: Action) => string} */
export const subjectOf = (action) => action.player ?? walkInId(action.name);

/** @type {(action: Action) => Change} */
export function changeIn({ type, name, arrived, paid, keeps_chair }) {
  if (type === "remove_player") return { arrived: false, paid: false };
  const change = type === "add_player" ? { arrived: true, paid } : { name, arrived, paid, keeps_chair };
  return Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
}

/**
 * Everybody, those who have left too. The Wi-Fi may be down, and the queue at the door will not wait for it.
 * @type {(view: View, waiting?: Action[]) => Guest[]}
 */
export function guestsIn(view, waiting = []) {
  /** @type {Guest[]} */
  const guests = peopleOf(view)
    .filter((/** @type {{ computer?: boolean }} */ person) => !person.computer)
    .map((/** @type {object} */ person) => ({ arrived: true, ...person }));
  for (const action of waiting.filter(isAboutAGuest)) {
    const id = subjectOf(action);
    const guest = guestWithId(guests, id);
    const change = { ...changeIn(action), waiting: true };
    // Somebody who is taken back and added again may be given another id.
    if (guest?.left && guest.waiting && action.type === "add_player") guest.id = id;
    if (guest && action.type !== "edit_player") guest.left = action.type === "remove_player";
    if (guest) Object.assign(guest, change);
    else if (action.type === "add_player") guests.push({ id, name: action.name, arrived: true, ...change });
    if (guest && action.type === "edit_player" && action.name) guest.unnamed = false;
  }
  return guests;
}

/** @type {(guests: Guest[]) => Guest[]} From A to Z. Somebody with no name follows her party's. */
export function inOrder(guests) {
  /** @type {(guest: Guest) => { name: string }} */
  const filed = ({ unnamed, party, name }) => ({ name: unnamed && party ? `${party} ${name}` : name });
  return [...guests].sort((a, b) => byName(filed(a), filed(b)));
}

/**
 * Those whom a search finds by their own names, and the rest of their parties or of a party that it names.
 * @type {(guests: Guest[], search: string) => { named: Guest[], others: Guest[] }}
 */
export function find(guests, search) {
  const matching = new Set(guests.filter((guest) => matches(guest.name, search)));
  const parties = new Set([...matching].map((guest) => guest.party));
  const named = new Set([...matching].filter((guest) => !guest.unnamed));
  /** @type {(guest: Guest) => boolean} */
  const isFound = (guest) =>
    matching.has(guest) || (!!guest.party && (parties.has(guest.party) || matches(guest.party, search)));
  return { named: [...named], others: guests.filter((guest) => !named.has(guest) && isFound(guest)) };
}

/** @type {(guests: Guest[], guest: Guest) => Guest[]} She is in it herself. */
export const partyOf = (guests, guest) =>
  guest.party ? guests.filter(({ party, left }) => party === guest.party && !left) : [guest];

/** @type {(view: View, guest: Guest) => boolean} */
export const owes = (view, { id, paid }) =>
  view.pot.buy_in_cents > 0 && !paid && !view.sharing_a_buy_in?.includes(id);

/** @type {(guests: Guest[], name: string) => string} Such as “Pat Lund (2)”, for a second Pat Lund. */
export function numbered(guests, name) {
  let free = name;
  for (let number = 2; guestWithId(guests, walkInId(free)); number++) free = `${name} (${number})`;
  return free;
}

/** @type {(view: View) => Map<string, string>} Each guest's table: this round's, or else the plan's. */
export function tableNames(view) {
  /** @type {(Table & { number: number })[]} */
  const tables = view.planned_chairs ?? view.tables;
  return new Map(
    tables.flatMap((table) => {
      const words = [labelOf(table), view.sponsors?.[table.number]].filter(Boolean).join(" · ");
      return table.seats.map((id) => [id, words]);
    }),
  );
}
