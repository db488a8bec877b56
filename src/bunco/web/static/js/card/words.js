// Rounds and nights in words.

/** @import { Card } from "./model.js" */
import { roundAt, totalsOf } from "./model.js";

export const RESULTS = { won: "Won", lost: "Lost", out: "Sat out" };
export const NUMBERS = [null, "ones", "twos", "threes", "fours", "fives", "sixes"];

/** @type {(number: number, one: string, many?: string) => string} */
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
const marks = ({ buncos, minis }) => [buncos && count(buncos, "bunco"), minis && count(minis, "mini")];
const list = (...parts) => parts.flat().filter(Boolean).join(", ");

/** @type {(card: Card, index: number) => string} "Set 2, fours" */
export function roundName(card, index) {
  const { set, target } = roundAt(card, index);
  return `Set ${set}, ${NUMBERS[target]}`;
}

/** @type {(card: Card, index: number) => string} "Set 2, fours: Won, 1 bunco" */
export function roundSummary(card, index) {
  const round = roundAt(card, index);
  return `${roundName(card, index)}: ${list(RESULTS[round.result], marks(round)) || "blank"}`;
}

/** @type {(card: Card) => string} "14 wins, 10 losses, 1 bunco" */
export function nightSummary(card) {
  const totals = totalsOf(card);
  return list(count(totals.wins, "win"), count(totals.losses, "loss", "losses"), marks(totals));
}

/** @type {(card: Card) => string} */
export const nightName = (card) => new Date(card.startedAt).toLocaleDateString("en", { dateStyle: "long" });
