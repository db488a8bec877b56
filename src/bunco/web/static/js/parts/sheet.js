// A player's score sheet, laid out like the paper one: a row for each number, a column for each set.

import { h } from "../lib/dom.js";
import { die } from "./basics.js";
import { COLUMN_NAMES } from "./standings.js";
import { count } from "./words.js";

const MAX_SETS_ACROSS = 4;

export const scoreSheet = (view, me) =>
  view.sheet?.length > 0 &&
  h(
    "section.card.stack",
    { "aria-label": "Your score sheet" },
    h("h2", `${me.name}’s score sheet`),
    sheetContents(view, me),
  );

/** `view` is the one that her own phone is sent. */
export function sheetContents(view, person) {
  const total = (column) => h("div", h("dt", COLUMN_NAMES[column]), h("dd", person[column]));
  const paper = view.on_paper;
  return [
    h("dl.totals", view.pad.columns.map(total)),
    view.sheet.length > 0 && [roundByRound(view), h("p.hint", "W is a win, L a loss, and ★ a bunco.")],
    paper && h("p.hint", `Rounds ${paper.first_round} to ${paper.last_round} are on paper.`),
  ];
}

function roundByRound(view) {
  const sets = [...new Set(view.sheet.map((line) => line.set))];
  // Where a die gives each round its number, the sets differ, so the die goes in the round's own box.
  const byDie = view.pad.target_by_die;
  const inSet = (set) => view.sheet.filter((line) => line.set === set);
  const table = (columns) => {
    const row = ({ target }, place) =>
      h(
        "tr",
        h("th", { scope: "row" }, byDie ? [h("span.unseen", "Round "), place + 1] : numberUp(target)),
        columns.map((set) => cell(view, inSet(set)[place])),
      );
    const headings = columns.map((set) => h("th", { scope: "col" }, `Set ${set}`));
    return h(
      "table.sheet",
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Number")), headings)),
      h("tbody", inSet(columns[0]).map(row)),
    );
  };
  // A long night goes on in another table below, so that a phone never has to scroll sideways.
  const starts = [...sets.keys()].filter((place) => place % MAX_SETS_ACROSS === 0);
  return starts.map((start) => table(sets.slice(start, start + MAX_SETS_ACROSS)));
}

const numberUp = (target) => target && [die(target), h("span.unseen", `Rolling ${target} `)];

function cell(view, line) {
  if (!line) return h("td");
  const [letter, word] = (line.wins && ["W", "Win"]) || (line.losses && ["L", "Loss"]) || ["", ""];
  const buncos = line.buncos ?? 0;
  const spoken = [word, buncos && count(buncos, "bunco")].filter(Boolean).join(", ");
  return h(
    "td",
    { class: `${word.toLowerCase()} ${line.round === view.round && !view.prizes.length ? "now" : ""}` },
    view.pad.target_by_die && numberUp(line.target),
    h(
      "span",
      { "aria-hidden": true },
      letter,
      h("span.stars", buncos > 2 ? `★${buncos}` : "★".repeat(buncos)),
    ),
    h("span.unseen", spoken),
    view.pad.needs_points && word && h("small", line.points ?? 0),
  );
}
