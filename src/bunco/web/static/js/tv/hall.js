// The projector in a hall, where there are too many tables to show each one.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { partnersOf } from "../night/sides.js";
import { timer } from "../parts/round.js";
import { byName, listed, shortNames } from "../parts/words.js";
import { paged } from "./paging.js";

const NAMES_A_PAGE = 33;
const MAX_LEADERS = 5;
const MAX_AWAITED = 12;

export function findYourTable(view) {
  const seated = view.tables.flatMap((table) => table.seats.map((id) => ({ ...night.person(id), table })));
  const [people, pageLine] = paged(seated.filter((person) => !person.ghost).sort(byName), NAMES_A_PAGE);
  return [h("ul.find-your-table", people.map(whereSheSits)), pageLine];
}

function whereSheSits({ id, name, table }) {
  const names = shortNames(table.seats.map((seated) => night.name(seated)));
  const partners = partnersOf(table, table.seats.indexOf(id)).map((seat) => names[seat]);
  return h(
    "li",
    { key: id },
    h("span.who", name),
    " ",
    h("strong", table.number),
    " ",
    h(
      "small",
      table.first_roller === id && [h("b", "rolls first"), " "],
      partners.length > 0 && h("span", `with ${listed(partners)}`),
    ),
  );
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
