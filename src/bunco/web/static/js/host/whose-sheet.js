// @ts-check
// Whose sheet a few typed letters mean. The typist looks at the paper, so Enter must not guess.

import { matches } from "../parts/words.js";

/** @typedef {{ id: string, name: string, left?: boolean, arrived?: boolean }} Person */

/**
 * Why each person who is not expected to hand in a sheet is not, by her id.
 * @param {Person[]} people
 * @param {{ has: (id: string) => boolean }} sheets Those typed in so far.
 * @param {boolean} seated Whether the seats were drawn, which only those checked in are given.
 * @returns {Map<string, string>}
 */
export function absences(people, sheets, seated) {
  // Where the door was kept on paper too, it is each sheet that checks its owner in.
  const doorWasUsed = seated || people.some(({ id, arrived }) => arrived !== false && !sheets.has(id));
  /** @type {Map<string, string>} */
  const reasons = new Map();
  for (const { id, left, arrived } of people) {
    if (sheets.has(id)) continue;
    if (arrived === false && doorWasUsed) reasons.set(id, "not checked in");
    else if (left) reasons.set(id, "left");
  }
  return reasons;
}

/**
 * Everybody who matches, with those who played first; and the one whom Enter takes, if there is no doubt.
 * @param {Person[]} people
 * @param {string} search
 * @param {{ has: (id: string) => boolean }} absent
 * @returns {{ found: Person[], only: Person | undefined }}
 */
export function findOwner(people, search, absent) {
  const wanted = search.trim().toLowerCase();
  const matching = wanted ? people.filter(({ name }) => matches(name, wanted)) : [];
  const played = matching.filter(({ id }) => !absent.has(id));
  // A whole name stands for itself, or “Ann” could never be typed at a night with a Joanne.
  const exact = matching.filter(({ name }) => name.toLowerCase() === wanted);
  const likely = exact.length > 0 ? exact : played;
  const only = likely.length === 1 && !absent.has(likely[0].id) ? likely[0] : undefined;
  const found = new Set([...(only ? [only] : []), ...played, ...exact, ...matching]);
  return { found: [...found], only };
}
