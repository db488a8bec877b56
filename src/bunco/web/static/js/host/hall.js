// Many tables: a button for each, with those that have not reported first. A tap opens that table's card,
// so buttons that shift as other tables report can never enter a wrong result.

import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { field, form } from "../parts/basics.js";
import { Scorer } from "../parts/entries.js";
import { count } from "../parts/words.js";

export function hall(view, tableCard) {
  const isIn = (table) => table.status === "done" || saidWhoWon(view, table);
  const [waiting, done] = [view.tables.filter((table) => !isIn(table)), view.tables.filter(isIn)];
  const open = (number) => openTable(number, tableCard);
  const tableButton = (table) => {
    const props = { key: table.number, type: "button", class: table.status, "aria-label": table.name };
    return h("button.button", { ...props, onclick: () => open(table.number) }, table.number);
  };
  const group = (heading, tables, extra) =>
    tables.length > 0 &&
    h(
      "section.card.stack",
      { class: extra, "aria-label": heading },
      h("h2", heading),
      h("div.numbers", tables.map(tableButton)),
    );
  const byNumber = (values, element) => {
    element.reset();
    open(Number(values.get("table")));
  };
  const input = {
    name: "table",
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: view.tables.length,
    required: true,
  };
  return [
    group(
      `${count(waiting.length, "table")} ${view.phase === "ready" ? "ready" : "still to report"}`,
      waiting,
      "awaited",
    ),
    form(
      byNumber,
      h("div.row.by-number", field("Go to table", input), h("button.button", { type: "submit" }, "Open")),
    ),
    group(`${count(done.length, "table")} in`, done, "in"),
  ];
}

const saidWhoWon = (view, table) =>
  new Scorer(view, table).unconfirmed.some(({ action }) => action.type === "result");

function openTable(number, tableCard) {
  const { round, tables } = night.view;
  openDialog([`Round ${round}`, tables[number - 1].pod].filter(Boolean).join(" · "), () => {
    const table = night.view.round === round && night.view.tables[number - 1];
    if (!table) return h("p", "The night has moved on.");
    if (saidWhoWon(night.view, table) && tables[number - 1].status !== "done") queueMicrotask(closeDialog);
    return tableCard(night.view, table);
  });
}
