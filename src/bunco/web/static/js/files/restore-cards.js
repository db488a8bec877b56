// Restoring the score cards in a copy. As with nights, it loses no tap and counts none twice.

/** @import { Card } from "../card/model.js" */
import { allCards, storedIds, write } from "../card/cards.js";
import { continues, isCard, joinedWith, markedAlike } from "../card/model.js";
import { count } from "../card/words.js";

const OUTCOMES = {
  added: "added.",
  continued: "brought up to date.",
  same: "already here.",
  diverged: "marked differently here. Both versions are kept: the file’s is under Past nights.",
};

/**
 * Returns what to tell her. Throws an Error fit to show if the list is damaged (before storing any of it)
 * or the browser refuses a card.
 * @type {(cards: unknown) => string[]}
 */
export function restoreCards(cards) {
  if (!Array.isArray(cards) || !cards.every(isCard)) {
    throw new Error("The score cards in that copy are damaged, or from a newer Bunco.");
  }
  const here = allCards();
  const outcomes = cards.map((card) => restore(card, here));
  return Object.entries(OUTCOMES).flatMap(([outcome, what]) => {
    const number = outcomes.filter((each) => each === outcome).length;
    return number > 0 ? `${count(number, "score card was", "score cards were")} ${what}` : [];
  });
}

/** @type {(card: Card, here: Card[]) => keyof OUTCOMES} */
function restore(card, here) {
  const versions = here.filter(({ startedAt }) => startedAt === card.startedAt);
  if (versions.some((version) => continues(version, card))) return "same";
  const behind = versions.find((version) => continues(card, version));
  if (behind) {
    here[here.indexOf(behind)] = stored({ ...card, id: behind.id, openUntil: openUntil(card, here, behind) });
    return "continued";
  }
  const twin = versions.find((version) => markedAlike(version, card));
  if (twin) {
    if (twin.changedAt !== card.changedAt) here[here.indexOf(twin)] = stored(joinedWith(twin, card));
    return "same";
  }
  const taken = new Set(storedIds());
  let { id } = card;
  while (taken.has(id)) id += "-copy";
  stored({ ...card, id, openUntil: versions.length > 0 ? 0 : openUntil(card, here) });
  return versions.length > 0 ? "diverged" : "added";
}

/**
 * A restored card never takes the place of the one that she is playing on.
 * @type {(card: Card, here: Card[], replaced?: Card) => number}
 */
const openUntil = (card, here, replaced) =>
  here.some((other) => other !== replaced && other.rounds.length > 0 && other.openUntil > Date.now())
    ? 0
    : Math.max(card.openUntil, replaced?.openUntil ?? 0);

/** @type {(card: Card) => Card} */
function stored(card) {
  if (!write(card)) throw new Error("This browser would not save all the score cards.");
  return card;
}
