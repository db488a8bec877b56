// The projector in a hall, where there are too many tables to show each one.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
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
    h("div.boards", view.leaders.map(board)),
  );
}

function board({ name, places }) {
  const leaders = places.flatMap(({ figure, players }) => players.map((id) => ({ id, figure })));
  const unnamed = leaders.slice(MAX_LEADERS);
  const line = ({ id, figure }) => h("li", { key: id }, h("span", night.name(id)), " ", h("strong", figure));
  return h(
    "section",
    { key: name, "aria-label": name },
    h("h2", name),
    h("ul", leaders.slice(0, MAX_LEADERS).map(line)),
    unnamed.length > 0 && h("p", `and ${unnamed.length} more with ${unnamed[0].figure}`),
  );
}
