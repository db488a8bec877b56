// A score card as an immutable value. This shape is stored, so its fields never change meaning.

/**
 * @typedef {"won" | "lost" | "out" | null} Result
 * @typedef {{ result: Result, buncos: number, minis: number }} Round
 * @typedef {object} Card Times are milliseconds since 1970.
 * @property {1} version
 * @property {string} id
 * @property {number} startedAt
 * @property {number} changedAt When its rounds or its numbers last changed.
 * @property {number[]} [earlier] Each `changedAt` that it had before.
 * @property {number} openUntil Until then it is tonight's card.
 * @property {number[]} targets The numbers rolled for in one set.
 * @property {Round[]} rounds
 */

export const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];
const BLANK = { result: null, buncos: 0, minis: 0 };

/** @type {(targets?: number[]) => Card} */
export function newCard(targets = ONE_TO_SIX) {
  const now = Date.now();
  // Not randomUUID(), which plain HTTP lacks.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { version: 1, id, startedAt: now, changedAt: now, openUntil: 0, targets, rounds: [] };
}

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isListOf = (value, fits) => Array.isArray(value) && value.every(fits);
const isRound = (round) =>
  ["won", "lost", "out", null].includes(round?.result) && isCount(round.buncos) && isCount(round.minis);

/** @type {(value: any) => value is Card} */
export const isCard = (value) =>
  value?.version === 1 &&
  typeof value.id === "string" &&
  /^[\w-]+$/.test(value.id) &&
  [value.startedAt, value.changedAt, value.openUntil].every(isCount) &&
  isListOf(value.earlier ?? [], isCount) &&
  isListOf(value.targets, (target) => ONE_TO_SIX.includes(target)) &&
  value.targets.length > 0 &&
  isListOf(value.rounds, isRound);

/** @type {(card: Card, index: number) => Round & { set: number, target: number }} */
export const roundAt = ({ rounds, targets }, index) => ({
  ...(rounds[index] ?? BLANK),
  set: Math.floor(index / targets.length) + 1,
  target: targets[index % targets.length],
});

/** @type {(card: Card) => number} The index of the round after the last with a result. */
export const currentRound = (card) => card.rounds.findLastIndex((round) => round.result) + 1;

/** @type {(card: Card, index: number, result: Result) => Card} */
export const withResult = (card, index, result) => withRound(card, index, { result });

/** @type {(card: Card, index: number, mark: "buncos" | "minis", by: number) => Card} */
export const withMark = (card, index, mark, by) =>
  withRound(card, index, { [mark]: Math.max(0, roundAt(card, index)[mark] + by) });

function withRound(card, index, changes) {
  const length = Math.max(card.rounds.length, index + 1);
  const rounds = Array.from({ length }, (_, place) => card.rounds[place] ?? BLANK);
  rounds[index] = { ...rounds[index], ...changes };
  return revised(card, { rounds: rounds.slice(0, rounds.findLastIndex(isMarked) + 1) });
}

/** @type {(card: Card, changes: Partial<Card>) => Card} It gets a new date even if the clock was put back. */
export const revised = (card, { rounds = card.rounds, targets = card.targets }) => ({
  ...card,
  rounds,
  targets,
  changedAt: Math.max(Date.now(), card.changedAt + 1),
  earlier: [...(card.earlier ?? []), card.changedAt],
});

const isMarked = (round) => round.result || round.buncos || round.minis;

const marksOf = ({ targets, rounds }) =>
  JSON.stringify([targets, rounds.map(({ result, buncos, minis }) => [result, buncos, minis])]);

/** @type {(card: Card, other: Card) => boolean} */
export const markedAlike = (card, other) => marksOf(card) === marksOf(other);

/** @type {(card: Card, other: Card) => boolean} Whether `card` is `other` with later taps or corrections. */
export const continues = (card, other) => card.earlier?.includes(other.changedAt) ?? false;

/** @type {(card: Card, twin: Card) => Card} Of two marked alike: whatever continues `twin` continues this. */
export const joinedWith = (card, twin) => ({
  ...card,
  changedAt: twin.changedAt,
  earlier: [...new Set([...(card.earlier ?? []), card.changedAt, ...(twin.earlier ?? [])])],
});

/** @type {(card: Card) => Record<"wins" | "losses" | "buncos" | "minis", number>} */
export const totalsOf = ({ rounds }) => ({
  wins: rounds.filter((round) => round.result === "won").length,
  losses: rounds.filter((round) => round.result === "lost").length,
  buncos: rounds.reduce((sum, round) => sum + round.buncos, 0),
  minis: rounds.reduce((sum, round) => sum + round.minis, 0),
});
