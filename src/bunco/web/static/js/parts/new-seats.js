// @ts-check
// Says who has to get up, when somebody's coming or going changes the tables of a round.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { button } from "./basics.js";
import { listed } from "./words.js";

/** @import { View } from "../night/feed.js" */

/** @typedef {{ round: number, tableOf: Map<string, number>, people: string, scored: number }} Seating */

/** @type {Seating | null} The seats that the room is taken to know. */
let known = null;
/** @type {Seating | null} */
let latest = null;

/** @type {(view: View) => unknown} */
export function newSeatsCard(view) {
  const now = seatingOf(view);
  // Any other change of seats is one that she has just asked for, name by name.
  const cameOrWent = latest?.round === now.round && latest.people !== now.people;
  const hasMovedOn = latest?.round !== now.round || latest.scored < now.scored;
  if (!known || hasMovedOn || (known === latest && !cameOrWent)) known = now;
  latest = now;

  const { tableOf } = known;
  const lines = view.tables.flatMap(
    (/** @type {{ number: number, name: string, seats: string[] }} */ table) => {
      const coming = table.seats.filter((id) => now.tableOf.has(id) && tableOf.get(id) !== table.number);
      return coming.length > 0 ? [`${table.name}: ${listed(coming.map((id) => night.name(id)))}`] : [];
    },
  );
  if (lines.length === 0 || atThePrizes(view)) {
    known = now;
    return null;
  }
  const putAway = () => {
    known = latest;
    night.redraw();
  };
  return h(
    "section.card.late.stack",
    { key: "new seats", "aria-label": "New seats" },
    h("h2", "New seats"),
    h(
      "ul.bullets",
      lines.map((/** @type {string} */ line) => h("li", line)),
    ),
    button("OK", putAway),
  );
}

/** @type {(view: View) => Seating} */
function seatingOf({ round, tables }) {
  const tableOf = new Map();
  // A chair that was left during the round is still hers, so coming back to it is no news.
  for (const { number, seats, vacated_by: leavers = [] } of tables) {
    for (const id of [...seats, ...leavers]) if (!night.person(id).ghost) tableOf.set(id, number);
  }
  // `scored` rises with each of the host's entries: by then she has read the card.
  const hers = tables.map((/** @type {any} */ { last_entry: entry }) => (entry?.by_host ? entry.order : 0));
  return { round, tableOf, people: [...tableOf.keys()].sort().join(), scored: Math.max(0, ...hers) };
}
