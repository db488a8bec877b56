// @ts-check
// Numbers as people type them. A reader gives undefined for text that it would have to guess at.

/** @typedef {(text: string) => number | undefined} Reader */

const NUMBER = String.raw`(\d{1,3}(?:,\d{3})+(?:\.\d*)?|\d+(?:\.\d*|,\d{1,2})?|\.\d+)`;
const SECONDS = " ?(?:s|secs?|seconds?)";
/** @type {Record<string, number>} */
const FRACTIONS = { half: 1 / 2, third: 1 / 3, quarter: 1 / 4 };

const FACES = ["one", "two", "three", "four", "five", "six"];
const NAMED_RUN = new RegExp(`^(${FACES.join("|")})(?:e?s)? (?:to|through) (${FACES.join("|")})(?:e?s)?$`);

/** @type {(text: string) => string} */
const tidy = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * Reads a number with words around it, as a whole count of some smaller unit.
 * @type {(before: string, after: string, scale?: number) => Reader}
 */
const reader =
  (before, after, scale = 1) =>
  (text) => {
    const digits = tidy(text).match(`^${before}${NUMBER}${after}$`)?.[1];
    if (digits === undefined) return undefined;
    // A comma before the last one or two digits is a decimal point; any other marks thousands.
    const exact = Number(digits.replace(/,(?=\d{1,2}$)/, ".").replaceAll(",", "")) * scale;
    const units = Math.round(exact);
    return Math.abs(exact - units) < 1e-6 && Number.isSafeInteger(units) ? units : undefined;
  };

export const readWhole = reader("", "(?: ?(?:points?|pts?|sets?|rounds?|tables?|players?|people))?");
const readPercent = reader("", "(?: ?(?:%|per ?cent))?");
const readSeconds = reader("", `(?:${SECONDS})?`);

/** @type {Reader} In cents. */
const readDollars = (text) =>
  reader(String.raw`(?:\$ ?)?`, String.raw`(?: ?(?:\$|dollars?|bucks?))?(?: each)?`, 100)(text) ??
  reader("", " ?(?:¢|c|cents?)(?: each)?")(text);

/** @type {Reader} In seconds. */
function readMinutes(text) {
  const clock = tidy(text).match(/^(\d{1,3}):([0-5]\d)$/);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  if (/^\d+[.,][0-5]\d$/.test(tidy(text))) return undefined; // “2.30” may well mean 2:30
  return reader("", "(?: ?(?:m|mins?|minutes?))?", 60)(text) ?? reader("", SECONDS)(text);
}

/** @type {(text: string) => number[] | undefined} Each digit is one die, and “2-6” is a run of them. */
export function readFaces(text) {
  const parts = tidy(text)
    .replace(NAMED_RUN, (_, from, to) => `${FACES.indexOf(from) + 1}-${FACES.indexOf(to) + 1}`)
    .replace(/ ?(?:[-‐‑‒–—−]|to|through|thru|\.{2,}) ?/g, "-")
    .split(/(?:and|then|[ ,;./&])+/)
    .filter(Boolean);
  const faces = parts.map((part) => {
    if (/^\d-\d$/.test(part)) return run(Number(part[0]), Number(part[2]));
    return /^(\d+|\d(-\d){2,})$/.test(part) ? [...part.replaceAll("-", "")].map(Number) : [Number.NaN];
  });
  return faces.flat().some(Number.isNaN) ? undefined : faces.flat();
}

/** @type {(from: number, to: number) => number[]} */
const run = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));

/**
 * What a prize pays: so many `cents`, so many `parts` of the rest, a `fraction` of it, or the `rest`.
 * @typedef {{ cents?: number, parts?: number, fraction?: number, rest?: boolean }} Amount
 */

/** @type {(text: string) => Amount | undefined} */
export function readAmount(typed) {
  const text = tidy(typed).replace(/ of the rest$/, "");
  if (/^(|none|nothing|no money)$/.test(text)) return { parts: 0 };
  if (/^((the )?(rest|remainder)|what['’]?s left|all|everything)$/.test(text)) return { rest: true };
  const named = text.match(/^(?:a |one )?(half|third|quarter)$/);
  if (named) return { fraction: FRACTIONS[named[1]] };
  const written = text.match(/^([1-3]) ?[/⁄] ?([2-4])$/);
  if (written) return { fraction: Number(written[1]) / Number(written[2]) };
  const cents = readDollars(text);
  if (cents !== undefined) return { cents };
  const percent = readPercent(text);
  if (percent !== undefined) return { fraction: percent / 100 };
  const parts = reader("", " ?(?:parts?|shares?)")(text);
  return parts === undefined ? undefined : { parts };
}

/** @type {(cents: number) => string} */
export const dollars = (cents) => (cents / 100).toFixed(cents % 100 ? 2 : 0);

/** @type {(seconds: number) => string} */
const minutes = (seconds) =>
  Math.floor(seconds / 60) + (seconds % 60 ? `:${String(seconds % 60).padStart(2, "0")}` : "");

/**
 * Each unit that a box can be in: how to read it, how to write a value in it, and which keyboard suits.
 * @type {Record<string, { read: Reader, write: (value: number) => string, keyboard: string }>}
 */
export const UNITS = {
  whole: { read: readWhole, write: String, keyboard: "numeric" },
  percent: { read: readPercent, write: String, keyboard: "numeric" },
  dollars: { read: readDollars, write: dollars, keyboard: "decimal" },
  minutes: { read: readMinutes, write: minutes, keyboard: "text" },
  seconds: { read: readSeconds, write: String, keyboard: "numeric" },
  milliseconds: {
    read: reader("", `(?:${SECONDS})?`, 1000),
    write: (milliseconds) => String(milliseconds / 1000),
    keyboard: "decimal",
  },
};

/**
 * The value to send for a box. Text that cannot be read is sent as it is, for the server to refuse.
 * @type {(text: string, box: { unit?: string, blank_is_zero?: boolean }) => number | string | null}
 */
export function numberIn(text, { unit = "whole", blank_is_zero: blankIsZero = false }) {
  if (text.trim() === "") return blankIsZero ? 0 : null;
  return UNITS[unit].read(text) ?? text;
}
