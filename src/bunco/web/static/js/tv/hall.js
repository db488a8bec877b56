// The projector in a hall, where there are too many tables to show each one.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { timer } from "../parts/round.js";
import { byName, listed } from "../parts/words.js";
import { paged } from "./paging.js";

const NAMES_A_PAGE = 39;
const MAX_LEADERS = 5;
const MAX_AWAITED = 12;

export function findYourTable(view) {
  const seated = view.tables.flatMap(({ seats, number }) =>
    seats.map((id) => ({ ...night.person(id), number })),
  );
  const [people, pageLine] = paged(seated.filter((person) => !person.ghost).sort(byName), NAMES_A_PAGE);
  const line = ({ id, name, number }) => h("li", { key: id }, h("span", name), " ", h("strong", number));
  return [h("ul.find-your-table", people.map(line)), pageLine];
}

export function hallInPlay(view) {
  const awaited = view.tables.filter((table) => table.status !== "done").map((table) => String(table.number));
  const rung = view.tables.some((table) => table.bell);
  const few = awaited.length > 0 && awaited.length <= MAX_AWAITED;
  const progress = few
    ? `Waiting for ${awaited.length > 1 ? "tables" : "table"} ${listed(awaited)}`
    : `${view.tables.length - awaited.length} of ${view.tables.length} tables are in`;
  return h(
    "div.hall",
    timer(view),
    (rung || few) && awaited.length > 0 && h("p.progress", progress),
    h("div.boards", board(view, "buncos", "Most buncos"), board(view, "wins", "Most wins")),
  );
}

function board(view, column, heading) {
  const leaders = peopleOf(view)
    .filter((person) => person[column] > 0)
    .sort((a, b) => b[column] - a[column] || byName(a, b));
  const level = leaders
    .slice(MAX_LEADERS)
    .filter((person) => person[column] === leaders[MAX_LEADERS - 1][column]);
  const line = (person) =>
    h("li", { key: person.id }, h("span", person.name), " ", h("strong", person[column]));
  return (
    leaders.length > 0 &&
    h(
      "section",
      { "aria-label": heading },
      h("h2", heading),
      h("ul", leaders.slice(0, MAX_LEADERS).map(line)),
      level.length > 0 && h("p", `and ${level.length} more with ${level[0][column]}`),
    )
  );
}
