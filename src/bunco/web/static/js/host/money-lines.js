// @ts-check
// The lines of income and costs as this device knows them: the night's own, and those still on their way.

/** @import { Action } from "../night/outbox.js" */

/**
 * @typedef {object} Line
 * @property {string} id
 * @property {"income" | "cost"} kind
 * @property {string} label
 * @property {number} cents
 * @property {"adding" | "removing"} [waiting]
 */

/** @type {(lines: Line[], actions: Action[]) => Line[]} */
export const withWaiting = (lines, actions) => actions.reduce(applied, lines);

/** @type {(lines: Line[], action: Action) => Line[]} */
function applied(lines, { type, id, kind, label, cents, instead_of: corrected, line: removed }) {
  if (type === "remove_money") {
    return lines.map((line) => (line.id === removed ? { ...line, waiting: "removing" } : line));
  }
  // The night may have a line already, when only the answer was lost.
  if (type !== "add_money" || lines.some((line) => line.id === id)) return lines;
  /** @type {Line} */
  const added = { id, kind, label, cents, waiting: "adding" };
  const place = lines.findIndex((line) => line.id === corrected);
  return place < 0 ? [...lines, added] : lines.with(place, added);
}

/** @type {(label: string) => string} */
const plain = (label) => label.toLowerCase().replace(/\s+/g, " ").trim();

/** @type {(line: Line, others: Line[]) => boolean} Whether it may be a second report of one of `others`. */
export const repeats = ({ id, kind, label, cents }, others) =>
  others.some(
    (other) =>
      other.id !== id &&
      other.waiting !== "removing" &&
      other.kind === kind &&
      other.cents === cents &&
      plain(other.label) === plain(label),
  );
