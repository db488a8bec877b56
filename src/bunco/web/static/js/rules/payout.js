// @ts-check
// What the prizes pay for tonight's head count, and if one or two stay away.

import { h } from "../lib/dom.js";

/**
 * @typedef {object} Forecast
 * @property {number[]} head_counts
 * @property {{ title: string, amounts: string[] }[]} rows
 * @property {string[]} notes
 * @property {string[]} warnings
 */

/** How many characters of amounts leave room for the prize’s title on the same line, on a phone. */
const MAX_BESIDE_A_TITLE = 12;

/** @type {(forecast?: Forecast) => unknown} */
export function payoutTable(forecast) {
  if (!forecast?.rows.length) return null;
  const { head_counts: heads, rows, notes, warnings } = forecast;
  const heading = (/** @type {string | number} */ words) => h("th", { scope: "col" }, words);
  const amount = (/** @type {string} */ text, /** @type {number} */ column) =>
    h("td", { "data-players": `${heads[column]} players` }, text);
  return h(
    "div.stack",
    h(
      "div",
      { role: "status" },
      warnings.map((warning) => h("p.caution", warning)),
    ),
    h(
      "table.payout",
      { class: rows.some(({ amounts }) => amounts.join("").length > MAX_BESIDE_A_TITLE) && "long-amounts" },
      h("caption", "The payout"),
      h("thead", h("tr", ["Players", ...heads].map(heading))),
      h(
        "tbody",
        rows.map(({ title, amounts }) => h("tr", h("th", { scope: "row" }, title), amounts.map(amount))),
      ),
    ),
    notes.map((note) => h("p.hint", note)),
  );
}
