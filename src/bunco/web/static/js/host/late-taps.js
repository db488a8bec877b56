// @ts-check
// Taps from a phone that came back too late. The host sees what they would change, and decides.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { moveButton } from "../parts/moves.js";

/**
 * @typedef {object} Item
 * @property {string[]} entries
 * @property {string} text
 * @property {"new" | "entered" | "differs" | "no_seat" | "other_pairs"} verdict
 * @property {string} note
 * @property {string | null} outcome
 * @property {boolean} may_count
 */

/**
 * @typedef {object} Report
 * @property {string} id
 * @property {string} heading
 * @property {Item[]} items
 * @property {string} now
 * @property {string | null} outcome_of_new
 */

/** @type {(report: Report) => unknown} */
export function lateCard(report) {
  const { id, heading, items, now } = report;
  return h(
    "section.card.late.stack",
    { key: id, "aria-label": heading },
    h("h2", heading),
    h("p", h("strong", "As it stands: "), now),
    h(
      "ul.late-items",
      items.map((item) => itemRow(report, item)),
    ),
    answers(report),
  );
}

/** @type {(report: Report, fields: object) => () => void} */
const settle = (report, fields) => () =>
  night.send("settle_late", { report: report.id, ...fields }, report.heading);

/** @type {(report: Report, item: Item) => unknown} */
function itemRow(report, item) {
  const { entries: only, text, note, outcome } = item;
  /** @type {(label: string, count: boolean) => unknown} */
  const answer = (label, count) =>
    moveButton([label, h("span.unseen", `: ${text}`)], settle(report, { count, only }), "plain");
  return h(
    "li",
    { key: only[0], class: item.verdict },
    h("p", h("strong", text), note && [" ", h("span.note", note)]),
    outcome && outcome !== report.now && h("p", `If it counts: ${outcome}`),
    report.items.length > 1 &&
      h(
        "div.pairs",
        item.may_count && answer(item.verdict === "differs" ? "Count this instead" : "Count it", true),
        answer("Leave it out", false),
      ),
  );
}

/**
 * The answers for the whole report, the likely one first.
 * @type {(report: Report) => unknown}
 */
function answers(report) {
  const { items } = report;
  const fresh = items.filter((item) => item.verdict === "new" && item.may_count);
  const leave = (style = "") => moveButton("Leave it as it is", settle(report, { count: false }), style);
  if (fresh.length === 0) {
    const [item] = items;
    const label = item?.verdict === "differs" ? "Count this instead" : "Count it as well";
    const count = items.length === 1 && item.may_count;
    return h("div.pairs", leave("primary"), count && moveButton(label, settle(report, { count: true }), ""));
  }
  const some = fresh.length < items.length;
  const label = some ? "Count only what is new" : `Count ${items.length > 1 ? "them" : "it"}`;
  const only = fresh.flatMap((item) => item.entries);
  // What differs is a question of its own, so it stays on the card.
  const disputed = items.some((item) => item.verdict === "differs");
  const outcome = items.length > 1 && report.outcome_of_new;
  return [
    outcome && h("p", h("strong", some ? "With only what is new: " : "With all of them: "), outcome),
    h(
      "div.pairs",
      moveButton(label, settle(report, { count: true, only, dismiss_rest: !disputed })),
      leave(),
    ),
  ];
}
