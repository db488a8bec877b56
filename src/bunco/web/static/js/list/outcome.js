// @ts-check
// Which of the accepted changes were made. The server compares afresh, and skips any that has come into doubt.

/** @import { Change } from "./changes.js" */

/** @typedef {{ made: Change[], skipped: Change[] }} Outcome A skipped change's `note` says why. */

const DETAILS = ["renamed", "paid", "unpaid"];

/** @type {(change: Change) => string} Unlike its id, this stays the same when it comes into doubt. */
const gist = ({ kind, player, line }) => `${kind === "refunded" ? "gone" : kind}/${player ?? line}`;

/**
 * @param {Change[]} accepted
 * @param {Change[]} remaining What the same list would still change afterwards.
 * @param {(player: string) => boolean} isListed
 * @returns {Outcome}
 */
export function outcomeOf(accepted, remaining, isListed) {
  const left = new Map(remaining.map((change) => [gist(change), change]));
  /** @type {Outcome} */
  const outcome = { made: [], skipped: [] };
  for (const change of accepted) {
    const still = left.get(gist(change));
    const hasGone = DETAILS.includes(change.kind) && change.player && !isListed(change.player);
    if (still) outcome.skipped.push(still);
    else if (hasGone) outcome.skipped.push({ ...change, note: "She is no longer on the list." });
    else outcome.made.push(change);
  }
  return outcome;
}
