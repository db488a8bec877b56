// A player's score sheet, laid out like the paper one: a row for each number, a column for each set.

import { h } from "../lib/dom.js";
import { die } from "./basics.js";
import { COLUMN_NAMES } from "./standings.js";
import { count } from "./words.js";

export function scoreSheet(view, me) {
  if (!view.sheet?.length) return null;
  const sets = [...new Set(view.sheet.map((line) => line.set))];
  const inSet = (set) => view.sheet.filter((line) => line.set === set);
  const row = ({ target }, place) =>
    h(
      "tr",
      h("th", { scope: "row" }, die(target), h("span.unseen", `Rolling ${target}`)),
      sets.map((set) => cell(view, inSet(set)[place])),
    );
  const headings = sets.map((set) => h("th", { scope: "col" }, `Set ${set}`));
  const total = (column) => h("div", h("dt", COLUMN_NAMES[column]), h("dd", me[column]));
  return h(
    "section.card.stack",
    { "aria-label": "Your score sheet" },
    h("h2", `${me.name}’s score sheet`),
    h("dl.totals", view.pad.columns.map(total)),
    h(
      "div.scrolls",
      { tabindex: 0, role: "group", "aria-label": "Round by round" },
      h(
        "table.sheet",
        h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Number")), headings)),
        h("tbody", inSet(sets[0]).map(row)),
      ),
    ),
    h("p.hint", "W is a win, L a loss, and ★ a bunco."),
  );
}

function cell(view, line) {
  if (!line) return h("td");
  const [letter, word] = (line.wins && ["W", "Win"]) || (line.losses && ["L", "Loss"]) || ["", ""];
  const buncos = line.buncos ?? 0;
  const spoken = [word, buncos && count(buncos, "bunco")].filter(Boolean).join(", ");
  return h(
    "td",
    { class: `${word.toLowerCase()} ${line.round === view.round && !view.prizes.length ? "now" : ""}` },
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
