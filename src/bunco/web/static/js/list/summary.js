// @ts-check
// The figures that a host checks against her ticket site: the head count, the parties and who has not paid.

import { h } from "../lib/dom.js";
import { count } from "../parts/words.js";
import { partiesOf } from "./rows.js";

/** @import { GuestList } from "./guest-list.js" */

/** @type {Set<string>} A fold's names are drawn only once she has tapped it: there may be a thousand. */
const tapped = new Set();

/** @type {(list: GuestList) => unknown} */
export function summary({ guests, rows, namesOnly, onChange }) {
  /** @type {(key: string, heading: string, items: unknown[]) => unknown} */
  function fold(key, heading, items) {
    const onclick = () => {
      tapped.add(key);
      onChange();
    };
    const bullets = tapped.has(key) && items.map((item) => h("li", item));
    return items.length > 0 && h("details", h("summary", { onclick }, heading), h("ul.bullets", bullets));
  }
  const parties = partiesOf(guests);
  const inParties = parties.reduce((sum, [, names]) => sum + names.length, 0);
  const owing = guests.filter(({ paid }) => !paid).map(({ name }) => name);
  const moneyKept = rows.filter(({ coming, paid, read }) => !coming && !read.coming && read.paid && paid);
  return h(
    "div.list-summary",
    h("p.question", `${count(guests.length, "person is", "people are")} coming`),
    !namesOnly && [
      fold(
        "parties",
        `${count(parties.length, "party", "parties")}, with ${inParties} people`,
        parties.map(([party, names]) => [h("strong", `${party}: `), names.join(", ")]),
      ),
      fold("owing", `${count(owing.length, "has", "have")} not paid`, owing),
      fold(
        "money kept",
        `${moneyKept.length} paid, but ${moneyKept.length === 1 ? "is" : "are"} not coming`,
        moneyKept.map(({ name }) => `${name}: her buy-in stays in the pot.`),
      ),
    ],
  );
}
