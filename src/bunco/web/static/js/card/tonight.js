// Which card is tonight's. A night ends after a long quiet, not at midnight.

/** @import { Card } from "./model.js" */
import { allCards, saveCard } from "./cards.js";
import { newCard } from "./model.js";

const QUIET_MS = 6 * 3600 * 1000;

const openCards = () => allCards().filter((card) => card.openUntil > Date.now());

/** @type {() => Card} A fresh card has the last night's numbers, and is stored at its first tap. */
export const tonightsCard = () => openCards()[0] ?? newCard(allCards()[0]?.targets);

/** @type {(card: Card) => void} */
export const saveAsTonight = (card) => saveCard({ ...card, openUntil: Date.now() + QUIET_MS });

export function finishTonight() {
  for (const card of openCards()) saveCard({ ...card, openUntil: 0 });
}
