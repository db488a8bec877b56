// @ts-check
// The prize list as she edits it, and the prizes that it stands for.

import { numberIn, readAmount } from "./typing.js";

/**
 * A prize. `amount` and `fewest` are what she has typed, if anything, and overrule its numbers.
 * @typedef {object} Row
 * @property {string} kind
 * @property {string} label
 * @property {any} share
 * @property {any} cents
 * @property {number} place
 * @property {any} from_players
 * @property {string} [id] Stays with it when it moves.
 * @property {string} [amount]
 * @property {string} [fewest]
 */

/** @typedef {Record<string, { titles: string[], eachTime: boolean, named: boolean, comesLast: boolean }>} Kinds */

/** Whole percentages, halves, thirds and quarters are all whole numbers of these. */
const WHOLE = 300;
const FIRST_AMOUNT_EACH_TIME = 100;

/** @type {(row: Row) => string} */
export const idOf = (row) => row.id ?? `${row.kind}/${row.place}`;

/** @type {(row: Row, kinds: Kinds) => import("./typing.js").Amount | undefined} */
function amountOf({ kind, amount, cents, share }, kinds) {
  const { eachTime } = kinds[kind];
  if (amount === undefined) return cents === null ? { parts: eachTime ? 0 : share } : { cents };
  const read = readAmount(amount);
  return eachTime && read?.cents === undefined && read?.parts !== 0 ? undefined : read;
}

/** @type {(rows: Row[], kinds: Kinds) => boolean} Whether she has typed “the rest” for some prize. */
const restIsTaken = (rows, kinds) => rows.some((row) => amountOf(row, kinds)?.rest);

/**
 * “The rest” means all of it, so it leaves nothing for parts that she did not type herself.
 * @type {(rows: Row[], kinds: Kinds) => (import("./typing.js").Amount | undefined)[]}
 */
function amountsOf(rows, kinds) {
  const taken = restIsTaken(rows, kinds);
  return rows.map((row) =>
    taken && row.amount === undefined && row.cents === null ? { parts: 0 } : amountOf(row, kinds),
  );
}

/** @type {(rows: Row[], kinds: Kinds) => number} What a newcomer to the rest gets: as much as the least. */
function smallestShare(rows, kinds) {
  const shares = amountsOf(rows, kinds)
    .map((amount) => amount?.parts ?? 0)
    .filter((parts) => parts > 0);
  return shares.length > 0 ? Math.min(...shares) : 1;
}

/** @type {(rows: Row[], kinds: Kinds) => Row[]} A prize that she has not touched is sent as it came. */
export function prizesIn(rows, kinds) {
  const amounts = amountsOf(rows, kinds);
  const rest = smallestShare(rows, kinds);
  const parts = amounts.map((amount) => (amount?.rest ? rest : (amount?.parts ?? 0)));
  const fractions = amounts.map((amount) => Math.round((amount?.fraction ?? 0) * WHOLE));
  const shares = fractions.some(Boolean) ? withFractions(parts, fractions) : parts;
  return rows.map(({ id: _, amount: text, fewest, ...prize }, place) => {
    const amount = amounts[place];
    if (fewest !== undefined) prize.from_players = numberIn(fewest, { blank_is_zero: true });
    if (!amount) return { ...prize, cents: text };
    if (amount.cents !== undefined || kinds[prize.kind].eachTime) {
      return text === undefined ? prize : { ...prize, share: 1, cents: amount.cents ?? null };
    }
    // Fractions that do not add up are sent as typed, for the server to refuse.
    return { ...prize, cents: null, share: shares?.[place] ?? (fractions[place] ? text : parts[place]) };
  });
}

/**
 * Shares that give each fraction exactly, and divide what they leave by the parts. Null if there are none.
 * @type {(parts: number[], fractions: number[]) => number[] | null}
 */
function withFractions(parts, fractions) {
  const left = WHOLE - sum(fractions);
  if (left < 0 || left > 0 !== sum(parts) > 0) return null;
  const shares = parts.map((part, place) => part * left + fractions[place] * (sum(parts) || 1));
  const divisor = shares.reduce(greatestDivisor);
  return shares.map((share) => share / divisor);
}

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(a: number, b: number) => number} */
const greatestDivisor = (a, b) => (b ? greatestDivisor(b, a % b) : a);

/** @type {(rows: Row[], kinds: Kinds) => Row[]} Draws go last, and each kind's places count from 1. */
export function arranged(rows, kinds) {
  const last = (/** @type {Row} */ row) => Number(kinds[row.kind].comesLast);
  return [...rows]
    .sort((one, other) => last(one) - last(other))
    .map((row, index, sorted) => ({
      ...row,
      id: idOf(row),
      place: sorted.slice(0, index + 1).filter(({ kind }) => kind === row.kind).length,
    }));
}

/** @type {(rows: Row[], kind: string, id: string, kinds: Kinds) => Row[]} A later place follows the last. */
export function withAdded(rows, kind, id, kinds) {
  const money = kinds[kind].eachTime
    ? { share: 1, cents: FIRST_AMOUNT_EACH_TIME }
    : { share: smallestShare(rows, kinds), cents: null };
  const row = { id, kind, label: "", place: 1, from_players: 0, ...money };
  const at = rows.map((other) => other.kind).lastIndexOf(kind) + 1 || rows.length;
  const others = withTheRestSpelledOut(rows, kinds);
  return arranged([...others.slice(0, at), row, ...others.slice(at)], kinds);
}

/** @type {(rows: Row[], kinds: Kinds) => Row[]} Beside fixed amounts, a lone share was saved as “the rest”. */
function withTheRestSpelledOut(rows, kinds) {
  const sharing = rows.filter((row) => amountOf(row, kinds)?.parts);
  const lone = sharing.length === 1 && rows.some(({ cents }) => cents) ? sharing[0] : null;
  return rows.map((row) => (row === lone && row.amount === undefined ? { ...row, amount: "the rest" } : row));
}

/** @type {(rows: Row[], from: number, to: number, kinds: Kinds) => boolean} */
export const canSwap = (rows, from, to, kinds) =>
  to in rows && kinds[rows[from].kind].comesLast === kinds[rows[to].kind].comesLast;

/** @type {(rows: Row[], from: number, to: number, kinds: Kinds) => Row[]} */
export function swapped(rows, from, to, kinds) {
  const moved = [...rows];
  [moved[from], moved[to]] = [rows[to], rows[from]];
  return arranged(moved, kinds);
}
