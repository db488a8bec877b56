// @ts-check
// What the host has said about a list's ticket types, statuses and columns, kept for the next export.
// The stored shape is in docs/developers/file-formats.md.

import { isRecord } from "../lib/draft.js";
import { store, stored } from "../lib/storage.js";

/** @import { Choice, ColumnRole, Roster } from "./roster.js" */

/**
 * A number for each question's key. The server makes the keys for ticket types and statuses. Those for columns and
 * sheets are made here, and their number is a place counted from 1, or 0 for none.
 * @typedef {Record<string, number>} Answers
 */

const ITEM = "list-answers";
const VERSION = 1;
export const MAX_REMEMBERED = 500;

/** @type {ColumnRole[]} */
const ROLES = ["quantity", "ticket_type", "status", "paid"];
const NAME_PARTS = ["name 1", "name 2"];

/** @type {(value: unknown) => Answers} Leaves out whatever the server would refuse. */
export function soundAnswers(value) {
  const pairs = Object.entries(isRecord(value) ? value : {});
  return Object.fromEntries(
    pairs.filter(([key, n]) => /^[0-9a-f]{1,16}$/.test(key) && Number.isInteger(n) && n >= 0 && n <= 999),
  );
}

/** @type {() => [string, number][]} Pairs, the oldest first: an object would move a key of digits to the front. */
function storedPairs() {
  const item = stored(ITEM);
  return item?.version === VERSION && Array.isArray(item.answers) ? item.answers.filter(Array.isArray) : [];
}

export const rememberedAnswers = () => soundAnswers(Object.fromEntries(storedPairs()));

/** @type {(answers: Answers) => void} */
export function remember(answers) {
  const pairs = [...storedPairs().filter(([key]) => !(key in answers)), ...Object.entries(answers)];
  store(ITEM, { version: VERSION, answers: pairs.slice(-MAX_REMEMBERED) });
}

/** @type {(roster: Roster, answers: Answers) => Answers} Those about this list's ticket types and statuses. */
export const answersToAsks = ({ categories }, answers) =>
  pick(
    answers,
    categories.flatMap(({ asks }) => asks.map(({ key }) => key)),
  );

/** @type {(roster: Roster, answers: Answers) => Answers} Those about anything in this list. */
export function answersAbout(roster, answers) {
  const columnKeys = [...NAME_PARTS, ...ROLES].map((role) => columnKey(roster, role));
  return { ...answersToAsks(roster, answers), ...pick(answers, [...columnKeys, sheetKey(roster)]) };
}

/** @type {(roster: Roster, choice: Choice) => Answers} Columns with no headings cannot be known again. */
export function answersFromChoice(roster, choice) {
  if (choice.sheet) return { [sheetKey(roster)]: roster.sheets.indexOf(choice.sheet) + 1 };
  if (!roster.columns.some(({ heading }) => heading)) return {};
  /** @type {(role: string, letter: string | undefined) => [string, number]} */
  const answer = (role, letter) => [
    columnKey(roster, role),
    roster.columns.findIndex((column) => column.letter === letter) + 1,
  ];
  return Object.fromEntries([
    ...(choice.name ? NAME_PARTS.map((role, place) => answer(role, choice.name?.[place])) : []),
    ...ROLES.filter((role) => role in choice).map((role) => answer(role, choice[role])),
  ]);
}

/** @type {(roster: Roster, answers: Answers) => Choice} What she chose for a list with the same headings. */
export function choiceFromAnswers(roster, answers) {
  const sheet = roster.sheets[answers[sheetKey(roster)] - 1];
  // These columns are another sheet's, so hers are looked for once it has been read.
  if (sheet && sheet !== roster.used.sheet) return { sheet };
  /** @type {(role: string) => string} */
  const letter = (role) => roster.columns[answers[columnKey(roster, role)] - 1]?.letter ?? "";
  const name = NAME_PARTS.map(letter).filter(Boolean);
  const chosen = ROLES.filter((role) => columnKey(roster, role) in answers);
  return {
    ...(sheet && { sheet }),
    ...(name.length > 0 && { name }),
    ...Object.fromEntries(chosen.map((role) => [role, letter(role)])),
  };
}

/** @type {(answers: Answers, keys: string[]) => Answers} */
const pick = (answers, keys) =>
  Object.fromEntries(keys.filter((key) => key in answers).map((key) => [key, answers[key]]));

/** @type {(roster: Roster, role: string) => string} */
const columnKey = ({ columns }, role) => digest([role, ...columns.map(({ heading }) => heading)]);

/** @type {(roster: Roster) => string} */
const sheetKey = ({ sheets }) => digest(["sheet", ...sheets]);

/**
 * 32-bit FNV-1a. The browser's own digests need HTTPS, which a laptop in a hall does not have.
 * @type {(texts: string[]) => string}
 */
function digest(texts) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(texts.join("\n").toLowerCase())) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16);
}
