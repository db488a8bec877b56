// @ts-check
// The seating plan: who starts at which table, for the organiser to change and print before the night.

import { openPrinting } from "../host/printing.js";
import { confirmThat } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { openLaterList } from "../list/later-list.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { button, field, link } from "../parts/basics.js";
import { moveButton } from "../parts/moves.js";
import { newSeatsCard } from "../parts/new-seats.js";
import { takeOverButton } from "../parts/take-over.js";
import { count, listed, matches } from "../parts/words.js";
import { openGuest, openTable } from "../plan/changes.js";
import { tablesByParty, tablesOf } from "../plan/tables.js";

/** @import { View } from "../night/feed.js" */
/** @import { Person, PlannedTable } from "../plan/tables.js" */

let search = "";

night.show({ screen: "host" }, (/** @type {View} */ view) => {
  const tables = tablesOf(view);
  const seated = tables.flatMap(({ people }) => people);
  const line = tables.length > 0 && `${count(seated.length, "guest")} at ${count(tables.length, "table")}`;
  return [
    h(
      "div.top-bar",
      h(
        "div.words",
        h("h1", view.round > 0 ? `Seats for round ${view.round}` : "Seating plan"),
        h("p", line),
      ),
      link("Host screen", `/${night.code}/host`, "on-dark"),
    ),
    h(
      "div.column.stack.plan",
      view.you.host ? (tables.length > 0 ? plan(view, tables) : noPlanYet()) : notTheHost(),
    ),
  ];
});

const notTheHost = () => [h("p.card", "This screen is for the host."), takeOverButton(false)];

const drawAPlan = () => night.send("plan_seats", {}, "Make a seating plan");

function noPlanYet() {
  return h(
    "section.card.stack",
    { "aria-label": "No plan yet" },
    h("h2", "Plan the seats ahead"),
    h(
      "p",
      "Bunco draws a table for everybody on the list, and seats people who bought together at one table.",
    ),
    h("p", "You can then move guests, name tables for sponsors, and print the plan."),
    moveButton("Make a seating plan", drawAPlan),
  );
}

/** @type {(view: View, tables: PlannedTable[]) => unknown} */
function plan(view, tables) {
  const parties = tablesByParty(tables);
  const found = tables.filter(isSought);
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    search = target.value;
    night.redraw();
  };
  return [
    h("div", { "aria-live": "polite" }, newSeatsCard(view, { print: openPrinting })),
    tools(view),
    withoutATable(view, tables),
    splitParties(parties),
    field("Find a name or a table", { type: "search", autocomplete: "off", oninput }),
    h("p.hint", { role: "status" }, found.length > 0 ? "Tap a guest to move her." : "Nobody has that name."),
    h("div.planned-tables", found.map(tableCard)),
  ];
}

/** @type {(table: PlannedTable) => boolean} */
function isSought({ number, sponsor, people }) {
  if (/^\d+$/.test(search.trim())) return number === Number(search);
  const names = [sponsor, ...people.flatMap(({ name, party }) => [name, party ?? ""])];
  return names.some((name) => matches(name, search));
}

/** @type {(view: View) => unknown} */
function tools(view) {
  const drawAgain = () =>
    confirmThat(
      "Draw a new plan?",
      "Your own changes to the seats will be lost.",
      "Draw a new plan",
      drawAPlan,
    );
  const drop = () =>
    confirmThat("Use no plan?", "Seats will be drawn on the night instead.", "Use no plan", () =>
      night.send("plan_seats", { drop: true }, "Use no plan"),
    );
  return h(
    "nav.tools",
    { "aria-label": "The plan’s tools" },
    button("Print", () => openPrinting({ only: ["seating-plan"] }), "primary"),
    button("Update the list", () => openLaterList(), "plain"),
    view.round === 0 && [button("Draw again", drawAgain, "plain"), button("Use no plan", drop, "plain")],
  );
}

/** @type {(view: View, tables: PlannedTable[]) => unknown} */
function withoutATable(view, tables) {
  const seated = new Set(tables.flatMap(({ people }) => people.map(({ id }) => id)));
  const others = peopleOf(view).filter((/** @type {any} */ person) => !person.left && !seated.has(person.id));
  const names = listed(others.map((/** @type {Person} */ { name }) => name));
  return (
    view.round === 0 &&
    others.length > 0 &&
    h("p.note", `Added after the doors opened, and given a table when you seat everyone: ${names}.`)
  );
}

/** @type {(parties: Map<string, number[]>) => unknown} */
function splitParties(parties) {
  const split = [...parties].filter(([, numbers]) => numbers.length > 1);
  /** @type {(party: [string, number[]]) => unknown} */
  const item = ([party, numbers]) => h("li", `${party}: tables ${listed(numbers.map(String))}`);
  return (
    night.view.round <= 1 &&
    split.length > 0 &&
    h(
      "details.card",
      h("summary", `${count(split.length, "party is", "parties are")} at more than one table`),
      h("ul.bullets", split.map(item)),
    )
  );
}

/** @type {(table: PlannedTable) => unknown} */
function tableCard(table) {
  const { number, name, sponsor, people, emptyChairs, waiting } = table;
  /** @param {Person} person */
  const chair = (person) =>
    h(
      "button.button.chair",
      { key: person.id, type: "button", disabled: waiting, onclick: () => openGuest(person, table) },
      h("span", person.name),
      person.party && !person.name.includes(person.party) && h("small", ` with ${person.party}`),
    );
  return h(
    "section.card.planned-table",
    { key: number, "aria-label": name, class: sponsor && "sponsored" },
    h(
      "header",
      h("div", h("h2", name), sponsor && h("p.sponsor", sponsor)),
      h(
        "button.button.plain",
        { type: "button", "aria-label": `More: ${name}`, disabled: waiting, onclick: () => openTable(table) },
        "More",
      ),
    ),
    waiting &&
      h("p.note", night.outbox.stuck ? "A swap at this table is waiting to be sent." : "Saving a swap…"),
    people.map(chair),
    emptyChairs.map(() => h("p.chair.empty", "Empty chair")),
  );
}
