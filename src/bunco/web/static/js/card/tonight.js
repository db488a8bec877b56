// Which card is tonight's. A night ends after a long quiet, not at midnight.

/** @import { Card } from "./model.js" */
import { allCards, saveCard } from "./cards.js";
import { markedAlike, newCard, revised } from "./model.js";

const QUIET_MS = 6 * 3600 * 1000;

const openCards = () => allCards().filter((card) => card.openUntil > Date.now());

/** @type {() => Card} A fresh card has the last night's numbers, and is stored at its first tap. */
export function tonightsCard() {
  const open = openCards();
  return open.find((card) => card.rounds.length > 0) ?? open[0] ?? newCard(allCards()[0]?.targets);
}

/** @type {(card: Card) => void} */
export const saveAsTonight = (card) => saveCard({ ...card, openUntil: Date.now() + QUIET_MS });

/** @type {{ before: Card, after: Card }[]} This tab's changes. */
const changes = [];

/** @type {(change: (card: Card) => Card) => void} Reads the card afresh, to build on another tab's taps. */
export function changeTonight(change) {
  const before = tonightsCard();
  const after = change(before);
  saveAsTonight(after);
  if (!alike(before, after)) changes.push({ before, after });
}

const alike = (card, other) => card.id === other.id && markedAlike(card, other);

/** @type {(card: Card) => boolean} Not once another tab has changed it. */
export const canUndo = (card) => changes.length > 0 && alike(card, changes.at(-1).after);

export function undo() {
  const card = tonightsCard();
  if (canUndo(card)) saveAsTonight(revised(card, changes.pop().before));
}

export function finishTonight() {
  for (const card of openCards()) saveCard({ ...card, openUntil: 0 });
}
