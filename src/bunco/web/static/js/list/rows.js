// @ts-check
// The rows of a list: what the server read, with the host's own edits laid over it. The two are kept apart, so
// that reading the list again, with another answer or from a newer export, costs her no edit.

import { isRecord, isText, soundFields } from "../lib/draft.js";
import { isYesOrNo } from "./roster.js";

/** @import { Guest, Roster } from "./roster.js" */

/** @typedef {{ name: string, paid: boolean, party: string, coming: boolean }} Details */
/** @typedef {Record<string, Partial<Details>>} Edits What she has changed, by each row's key. */
/** @typedef {Details & { key: string, booking: Guest["booking"], read: Details }} Row */

const ADDED = "added/";
const BLANK = { name: "", paid: true, party: "", coming: true };

/** @type {(key: string) => boolean} Whether she added the row herself. */
export const isAdded = (key) => key.startsWith(ADDED);

/** @type {(roster: Roster | null, edits: Edits) => Row[]} Her own rows come first, the newest at the top. */
export function rowsOf(roster, edits) {
  /** @type {(key: string, read: Details, booking?: Guest["booking"]) => Row} */
  const row = (key, read, booking) => ({ ...read, ...edits[key], key, booking, read });
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @type {(guest: Guest, coming: boolean) => Row} */
  const listed = (guest, coming) => {
    const seat = seatOf(guest);
    seen.set(seat, (seen.get(seat) ?? 0) + 1);
    const read = { name: guest.name, paid: guest.paid, party: guest.party ?? "", coming };
    return row(`${seat}/${seen.get(seat)}`, read, guest.booking);
  };
  const added = Object.keys(edits).filter(isAdded);
  return [
    ...added.reverse().map((key) => row(key, BLANK)),
    ...(roster?.guests ?? []).map((guest) => listed(guest, true)),
    ...(roster?.not_coming ?? []).map((guest) => listed(guest, false)),
  ];
}

/**
 * Goes by the booking where there is one, since “Pat Lee (2)” and “Guest 3 of Mei” are numbered afresh at each reading.
 * @type {(guest: Guest) => string}
 */
function seatOf({ name, booking }) {
  if (!booking) return name;
  const { ticket, order, email } = booking;
  return [booking.name || (ticket || order ? "" : name), ticket, order, email].join("/");
}

/** @type {(edits: Edits) => string} */
export function keyForANewRow(edits) {
  let number = 1;
  while (`${ADDED}${number}` in edits) number++;
  return `${ADDED}${number}`;
}

/**
 * A detail that is put back as it was read is no longer an edit, and follows the list again. So does an emptied name.
 * @type {(edits: Edits, row: Row, changes: Partial<Details>) => Edits}
 */
export function withEdit(edits, { key, read }, changes) {
  /** @type {Record<string, unknown>} */
  const edit = { ...edits[key] };
  for (const [detail, given] of Object.entries(changes)) {
    const value = isText(given) ? given.trim() : given;
    const asRead = value === read[/** @type {keyof Details} */ (detail)] || (detail === "name" && !value);
    if (asRead) delete edit[detail];
    else edit[detail] = value;
  }
  return Object.keys(edit).length > 0 || isAdded(key) ? { ...edits, [key]: edit } : without(edits, key);
}

/** @type {(edits: Edits, key: string) => Edits} */
export const without = (edits, key) =>
  Object.fromEntries(Object.entries(edits).filter(([one]) => one !== key));

/** @type {(kept: unknown) => Edits} */
export function editsFromADraft(kept) {
  const checks = { name: isText, paid: isYesOrNo, party: isText, coming: isYesOrNo };
  const edits = Object.entries(isRecord(kept) ? kept : {});
  return Object.fromEntries(edits.map(([key, edit]) => [key, soundFields(edit, checks)]));
}

/**
 * The rows that a night is told of, with her own last. A struck row that has a booking is among them, so that
 * the next export does not bring it back.
 * @type {(rows: Row[]) => Row[]}
 */
export function rowsToSend(rows) {
  const sent = rows.filter(({ name, coming, booking, read }) => name && (coming || booking || !read.coming));
  return [...sent.filter(({ key }) => !isAdded(key)), ...sent.filter(({ key }) => isAdded(key)).reverse()];
}

/** @type {(row: Row) => Guest} An empty `party` says that the host has taken her out of one. */
export const guestOf = ({ name, paid, party, booking, coming, read }) => ({
  name,
  paid,
  ...((party || read.party) && { party }),
  ...(booking && { booking }),
  ...(!coming && { coming }),
  ...(read.name && read.name !== name && { listed_as: read.name }),
});

/** @type {(guests: Guest[]) => [party: string, names: string[]][]} Somebody alone in hers is no party. */
export function partiesOf(guests) {
  /** @type {Map<string, string[]>} */
  const parties = new Map();
  for (const { name, party } of guests) {
    if (party && !parties.has(party)) parties.set(party, []);
    if (party) parties.get(party)?.push(name);
  }
  return [...parties].filter(([, names]) => names.length > 1);
}
