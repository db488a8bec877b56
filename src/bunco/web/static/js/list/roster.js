// @ts-check
// A list as the server has read it. The shapes are those of files/roster/models.py.

import { isRecord, isText, soundFields } from "../lib/draft.js";

/**
 * @typedef {object} Guest
 * @property {string} name
 * @property {boolean} paid
 * @property {string | null} [party]
 * @property {{ name: string, ticket: string, order: string, email: string } | null} [booking] What the list
 *   itself says of her seat. It goes back to the server untouched, to be compared with the next export.
 * @property {boolean} [coming]
 * @property {string} [listed_as] The name that the list gave her, if the host has corrected it.
 */

/** @typedef {{ key: string, about: "seats" | "coming" | "paid", answer: number }} Ask */
/** @typedef {{ column: string, value: string, count: number, asks: Ask[] }} Category */
/** @typedef {"quantity" | "ticket_type" | "status" | "paid"} ColumnRole */
/** @typedef {{ name?: string[], sheet?: string } & Partial<Record<ColumnRole, string>>} Choice */

/**
 * @typedef {object} Roster
 * @property {Guest[]} guests
 * @property {Guest[]} not_coming
 * @property {Category[]} categories
 * @property {Record<string, string[]>} contacts
 * @property {Record<string, string>} addresses
 * @property {{ line: number, text: string, why: string }[]} left_out
 * @property {string[]} notes
 * @property {string | null} question
 * @property {{ letter: string, heading: string, example: string }[]} columns
 * @property {string[]} sheets
 * @property {Choice} used
 */

/** @type {(value: unknown) => value is boolean} */
export const isYesOrNo = (value) => typeof value === "boolean";

/** @type {(value: unknown) => value is string[]} */
export const areTexts = (value) => Array.isArray(value) && value.every(isText);

/** @type {(roster: Roster) => object} What a draft keeps in place of a file, which it cannot. */
export const rosterForADraft = ({ guests, not_coming, contacts, addresses }) => ({
  guests,
  not_coming,
  contacts,
  addresses,
});

/** @type {(kept: unknown) => Roster} */
export function rosterFromADraft(kept) {
  const checks = {
    guests: Array.isArray,
    not_coming: Array.isArray,
    contacts: isRecord,
    addresses: isRecord,
  };
  const { guests = [], not_coming = [], contacts = {}, addresses = {} } = soundFields(kept, checks);
  return {
    guests: guestsFromADraft(guests),
    not_coming: guestsFromADraft(not_coming),
    contacts: Object.fromEntries(Object.entries(contacts).filter(([, ways]) => areTexts(ways))),
    addresses: Object.fromEntries(Object.entries(addresses).filter(([, address]) => isText(address))),
    categories: [],
    left_out: [],
    notes: [],
    question: null,
    columns: [],
    sheets: [],
    used: {},
  };
}

/** @type {(kept: unknown[]) => Guest[]} */
function guestsFromADraft(kept) {
  const checks = { name: isText, paid: isYesOrNo, party: isText, booking: isRecord };
  return kept
    .map((guest) => ({ name: "", paid: true, ...soundFields(guest, checks) }))
    .filter(({ name }) => name);
}
