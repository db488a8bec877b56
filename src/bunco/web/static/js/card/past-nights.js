// The list of past nights, and what can be done with one. A night opens at #id, so Back works.

/** @import { Card } from "./model.js" */
import { h } from "../lib/dom.js";
import { allCards, removeCard, saveCard } from "./cards.js";
import { button } from "./controls.js";
import { finishTonight, saveAsTonight, tonightsCard } from "./tonight.js";
import { nightName, nightSummary } from "./words.js";

/** @type {Card[]} */
const removed = [];

/** @type {() => Card | undefined} */
export const openedNight = () => allCards().find((card) => `#${card.id}` === location.hash);

/** @type {(tonight: Card) => object | false} */
export function pastNights(tonight) {
  const cards = allCards().filter((card) => card.id !== tonight.id && card.rounds.length > 0);
  const link = (card) =>
    h("a.button.plain.night", { href: `#${card.id}` }, h("b", nightName(card)), " ", nightSummary(card));
  return cards.length > 0 && h("section.card.stack", h("h2", "Past nights"), cards.map(link));
}

/** @type {(card: Card) => object} */
export function pastNightTools(card) {
  const carryOn = () => {
    finishTonight();
    saveAsTonight(card);
    location.hash = "";
  };
  const remove = () => {
    removeCard(card.id);
    removed.push(card);
    location.hash = "";
  };
  return h(
    "div.card.stack",
    h("a.button.primary", { href: "#" }, tonightsCard().rounds[0] ? "Back to tonight" : "Start a new card"),
    h("div.buttons", button("Carry on with this card", carryOn), button("Remove this night", remove)),
  );
}

/** @type {() => object | undefined} */
export function removalNotice() {
  const card = removed.at(-1);
  const putBack = () => {
    saveCard(removed.pop());
    location.hash = card.id;
  };
  return card && h("div.card.stack", h("p", `Removed ${nightName(card)}.`), button("Put it back", putBack));
}
