// @ts-check
// What Bunco asks about a list: what each ticket type and status means, and which column is which.

import { h } from "../lib/dom.js";
import { select } from "../parts/basics.js";
import { count } from "../parts/words.js";

/** @import { GuestList } from "./guest-list.js" */
/** @import { Ask, Category, Choice, Roster } from "./roster.js" */

/** @typedef {{ target: HTMLSelectElement }} Picking */
/** @typedef {(picked: string) => Choice} Chosen */

const MAX_UNFOLDED = 8;
const MAX_SEATS_OFFERED = 24;
const MAX_OPTION_LENGTH = 50;

const SUBJECTS = { seats: "Seats", coming: "Coming", paid: "Paid" };
const NO_AND_YES = { coming: ["Not coming", "Coming"], paid: ["Not paid", "Paid"] };

/** @type {(list: GuestList, roster: Roster) => unknown} */
export function questions(list, roster) {
  const hers = list.herAnswers;
  /** @type {Map<string, unknown[]>} */
  const columns = new Map();
  for (const category of roster.categories) {
    const asks = category.asks.filter(({ about }) => !(list.namesOnly && about === "paid"));
    if (asks.length === 0) continue;
    if (!columns.has(category.column)) columns.set(category.column, []);
    const menus = asks.map((ask) => menu(list, category, ask, hers[ask.key] ?? ask.answer));
    const label = h("p", h("strong", wordsFor(category)), h("small", ` × ${category.count}`));
    columns.get(category.column)?.push(h("li", label, h("div", menus)));
  }
  return (
    columns.size > 0 &&
    h(
      "div.stack.list-questions",
      h("p.question", "Is this right?"),
      h("p.hint", "Change any answer that is wrong. Bunco keeps yours for the next export."),
      [...columns].map(([column, items]) => columnsQuestions(column, items)),
    )
  );
}

/** @type {(column: string, items: unknown[]) => unknown} */
function columnsQuestions(column, items) {
  const more = items.slice(MAX_UNFOLDED);
  return h(
    "fieldset",
    h("legend", column),
    h("ul", items.slice(0, MAX_UNFOLDED)),
    more.length > 0 && h("details", h("summary", `${more.length} more to check`), h("ul", more)),
  );
}

/** @type {(category: Category) => string} */
const wordsFor = ({ value }) => value || "Left blank";

/** @type {(list: GuestList, category: Category, ask: Ask, answer: number) => unknown} */
function menu(list, category, { key, about }, answer) {
  const options = about === "seats" ? seatOptions(answer) : [...NO_AND_YES[about].entries()].reverse();
  return h(
    "select",
    {
      "aria-label": `${SUBJECTS[about]}: ${wordsFor(category)}, under ${category.column}`,
      class: answer === 0 && "no",
      ".value": String(answer),
      onchange: (/** @type {Picking} */ { target }) => list.answer({ [key]: Number(target.value) }),
    },
    options.map(([value, words]) => h("option", { key: value, value }, words)),
  );
}

/** @type {(answer: number) => [number, string][]} */
function seatOptions(answer) {
  const numbers = new Set([...Array(MAX_SEATS_OFFERED + 1).keys(), answer]);
  return [...numbers].map((seats) => [seats, seats === 0 ? "Not a seat" : `${count(seats, "seat")} each`]);
}

/** @type {(list: GuestList, roster: Roster) => unknown} */
export function columnChooser(list, { columns, sheets, used, question }) {
  if (columns.length < 2 && sheets.length < 2) return null;
  /** @type {(label: string, value: string | undefined, options: string[][], choice: Chosen) => unknown} */
  const chooser = (label, value, options, choice) =>
    select(label, options, {
      chosen: undefined,
      ".value": value ?? "",
      onchange: (/** @type {Picking} */ { target }) => list.choose(choice(target.value)),
    });
  const described = columns.map(({ letter, heading, example }) => [
    letter,
    `${heading || `Column ${letter}`}: ${example}`.slice(0, MAX_OPTION_LENGTH),
  ]);
  /** @type {(label: string, value: string | undefined, choice: Chosen) => unknown} */
  const column = (label, value, choice) => chooser(label, value, [["", "None"], ...described], choice);
  const shown = { ...used, ...list.choice };
  const [first = "", last = ""] = (shown.name?.length ? shown.name : used.name) ?? [];
  const sheetOptions = sheets.map((sheet) => [sheet, sheet]);
  return h(
    "details",
    { open: Boolean(question || list.choice.name) },
    h("summary", "Choose the columns"),
    h(
      "div.stack",
      sheets.length > 1 && chooser("Sheet", shown.sheet, sheetOptions, (sheet) => ({ sheet })),
      column("Name, or first name", first, (letter) => ({ name: [letter, last].filter(Boolean) })),
      column("Last name", last, (letter) => ({ name: [first, letter].filter(Boolean) })),
      column("Number of tickets", shown.quantity, (quantity) => ({ quantity })),
      column("Kind of ticket", shown.ticket_type, (letter) => ({ ticket_type: letter })),
      column("Coming, or refunded?", shown.status, (status) => ({ status })),
      !list.namesOnly && column("Paid, or not?", shown.paid, (paid) => ({ paid })),
    ),
  );
}
