// The card as it is on paper: totals, then a row for each number and a column for each set.

/** @import { Card } from "./model.js" */
import { h } from "../lib/dom.js";
import { button, die } from "./controls.js";
import { roundAt, totalsOf } from "./model.js";
import { NUMBERS, roundSummary } from "./words.js";

const MIN_SETS = 3;
const MAX_SETS_ACROSS = 4;
const LETTERS = { won: "W", lost: "L", out: "–" };

const repeated = (sign, times) => (times > 1 ? sign + times : sign.repeat(times));

/** @type {(card: Card, current: number | null, correct: (index: number) => void) => object} */
export function sheet(card, current, correct) {
  const { targets, rounds } = card;
  const lastSet = roundAt(card, Math.max(current ?? 0, rounds.length - 1)).set;
  const sets = [...Array(Math.max(MIN_SETS, lastSet)).keys()];
  const box = (index) => {
    const { result, buncos, minis } = roundAt(card, index);
    const marks = `${repeated("★", buncos)} ${repeated("◆", minis)}`;
    const props = { "aria-label": roundSummary(card, index), "aria-current": index === current };
    const signs = [LETTERS[result], h("small", marks)];
    return button(signs, () => correct(index), result ?? "", props);
  };
  const table = (columns) => {
    const row = (target, place) =>
      h(
        "tr",
        h("th", { scope: "row" }, die(target), h("span.unseen", NUMBERS[target])),
        columns.map((set) => h("td", box(set * targets.length + place))),
      );
    const headings = columns.map((set) => h("th", { scope: "col" }, `Set ${set + 1}`));
    return h("table", h("thead", h("tr", h("td"), headings)), h("tbody", targets.map(row)));
  };
  // A long night goes on in another table below, so that a phone never has to scroll sideways.
  const starts = sets.filter((set) => set % MAX_SETS_ACROSS === 0);
  const total = ([name, number]) => h("div", h("dt", name), h("dd", number));
  return h(
    "section.card.stack.paper",
    { "aria-label": "Your card" },
    h("dl.totals", Object.entries(totalsOf(card)).map(total)),
    starts.map((start) => table(sets.slice(start, start + MAX_SETS_ACROSS))),
    h("p.hint", "Tap any box to change it. ★\u00a0is a bunco, ◆\u00a0a mini and –\u00a0a round sat out."),
  );
}
