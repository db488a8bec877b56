// @ts-check
// Says who has to get up, and what to print again, when somebody's coming or going changes the tables.

import { h } from "../lib/dom.js";
import { store, stored } from "../lib/storage.js";
import { night } from "../night/night.js";
import { button } from "./basics.js";

/** @import { View } from "../night/feed.js" */

/**
 * @typedef {object} NewSeats All that has changed since just before one coming or going.
 * @property {number} order
 * @property {boolean} in_the_plan
 * @property {string[]} moves
 * @property {string[]} paper
 * @property {number[]} cards
 * @property {number[]} sheets
 */

/** @typedef {(chosen: { tables: number[], only: string[] }) => void} Print */

const MAX_MOVES_UNFOLDED = 4;

/** @type {Map<string, number>} The `order` that each reader has put away, for when storage is off. */
const putAway = new Map();

/**
 * The card, or null if there is nothing that this device has not put away.
 * @param {View} view
 * @param {{ print?: Print }} [options] The host's pages give `print`. What a desk puts away, they still show.
 */
export function newSeatsCard(view, { print } = {}) {
  /** @type {NewSeats[]} */
  const all = view.new_seats ?? [];
  const name = `new-seats/${print ? "host" : "door"}/${night.code}`;
  /** @type {(order?: number) => void} */
  const readUpTo = (order = 0) => {
    putAway.set(name, order);
    store(name, order);
  };
  const read = () => stored(name) ?? putAway.get(name);
  // A desk that has only just opened has told nobody the plan's earlier tables.
  if (!print && read() === undefined) readUpTo(all.findLast((news) => news.in_the_plan)?.order);

  const news = all.find(({ order }) => order > (read() ?? 0));
  if (!news || news.moves.length + news.paper.length === 0) return null;
  const ok = () => {
    readUpTo(all.at(-1)?.order);
    night.redraw();
  };
  return h(
    "section.card.late.stack",
    { key: "new seats", "aria-label": "New seats" },
    h("h2", "New seats"),
    moves(news.moves),
    news.paper.length > 0 && h("p", !print && h("strong", "Tell the host: "), news.paper.join(" ")),
    print && news.cards.length + news.sheets.length > 0 && h("div.pairs", printButtons(news, print)),
    button("OK", ok),
  );
}

/** @type {(lines: string[]) => unknown} A draw with many no-shows can move dozens. */
function moves(lines) {
  const list = h(
    "ul.bullets",
    lines.map((line) => h("li", line)),
  );
  if (lines.length <= MAX_MOVES_UNFOLDED) return lines.length > 0 && list;
  return h("details", h("summary", "Several guests have new tables. See who."), list);
}

/** @type {(news: NewSeats, print: Print) => unknown} */
const printButtons = ({ cards, sheets }, print) => [
  cards.length > 0 &&
    button("Print those cards", () => print({ tables: cards, only: ["tallies", "tent-cards"] })),
  sheets.length > 0 && button("Print those sheets", () => print({ tables: sheets, only: ["sheets"] })),
];
