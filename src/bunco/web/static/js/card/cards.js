// The cards in localStorage. Each has its own key, so one that cannot be read is never written over.

/** @import { Card } from "./model.js" */
import { isCard } from "./model.js";

const PREFIX = "bunco.card.";

/** @type {Map<string, Card>} Cards that the browser refused, kept while the page is open. */
const unsaved = new Map();

/** @type {() => Card[]} Every card that can be read, the latest night first. */
export function allCards() {
  const stored = storedIds().filter((id) => !unsaved.has(id));
  return [...stored.map(read).filter(Boolean), ...unsaved.values()].sort((a, b) => b.startedAt - a.startedAt);
}

/** @type {(card: Card) => void} Also tries again with any card refused before. */
export function saveCard(card) {
  unsaved.set(card.id, card);
  for (const waiting of unsaved.values()) if (write(waiting)) unsaved.delete(waiting.id);
}

/** @type {(id: string) => void} */
export function removeCard(id) {
  unsaved.delete(id);
  if (read(id)) localStorage.removeItem(PREFIX + id);
}

/** @type {() => { unsaved: boolean, unreadable: boolean }} */
export const storageTrouble = () => ({ unsaved: unsaved.size > 0, unreadable: !storedIds().every(read) });

/** @type {() => string[]} Those of unreadable cards too. */
export function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function read(id) {
  try {
    const card = JSON.parse(localStorage.getItem(PREFIX + id));
    return isCard(card) && card.id === id ? card : null;
  } catch {
    return null;
  }
}

/** @type {(card: Card) => boolean} Whether the browser took it. */
export function write(card) {
  try {
    localStorage.setItem(PREFIX + card.id, JSON.stringify(card));
    return true;
  } catch {
    return false;
  }
}
