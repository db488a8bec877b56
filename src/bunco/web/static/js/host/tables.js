// A card for each table. With no phones in the room, these are the whole score pad.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { night } from "../night/night.js";
import { colourOf, hasLost, hasWon, sidesOf } from "../night/sides.js";
import { hasPoints } from "../night/view.js";
import { icon, link, spokenButton } from "../parts/basics.js";
import { Scorer } from "../parts/entries.js";
import { tableStatus } from "../parts/round.js";
import { listed } from "../parts/words.js";
import { rollForHer } from "../rolling/roll-button.js";
import { openCorrection } from "./correction.js";
import { hall } from "./hall.js";
import { openTableKey } from "./phones.js";

const MAX_CARDS = 9;

export function tableCards(view) {
  const seated = new Set(view.tables.flatMap((table) => table.seats));
  const waiting = view.players
    .filter(({ id, left, arrived }) => !left && arrived !== false && !seated.has(id))
    .map((player) => player.name);
  return h(
    "div.stack",
    view.tables.length > MAX_CARDS
      ? hall(view, tableCard)
      : h(
          "div.table-cards",
          view.tables.map((table) => tableCard(view, table)),
        ),
    waiting.length > 0 && h("p.hint", `${listed(waiting)} will have a seat in the next round.`),
  );
}

function tableCard(view, table) {
  const scorer = new Scorer(view, table);
  const action = (label, onclick, extra) => spokenButton(label, `${label} ${table.name}`, onclick, extra);
  const buncos = table.marks.filter(({ mark }) => mark === "bunco").length;
  const status = [
    table.pod && view.tables.length <= MAX_CARDS && `${table.pod} · `,
    tableStatus(table) || (view.virtual ? "Ready" : "Tap the winners"),
    buncos > 0 && ` · ★${buncos > 1 ? buncos : ""}`,
  ];
  return h(
    "section.table-card",
    { key: table.number, class: table.status, "aria-label": table.name },
    h(
      "div.heading",
      h("div.words", h("h2", table.name), h("p", table.status === "finishing" && icon("bell"), status)),
      view.play === "tally" && action("Bunco!", () => scorer.askWhoRolled("bunco"), "bunco"),
      view.virtual
        ? h(
            "a.button.plain",
            {
              href: edition.href(`/${night.code}/table/${table.number}`),
              "aria-label": `Watch ${table.name}`,
            },
            "Watch",
          )
        : action("More", () => openMore(view, table), "plain"),
    ),
    h(
      "div.teams",
      sidesOf(table).map((side) => sideButton(scorer, side)),
    ),
    view.virtual && rollForHer(scorer, "plain"),
  );
}

function sideButton(scorer, side) {
  const { table, shortNames } = scorer;
  const said = scorer.unconfirmed.findLast(({ action }) => action.type === "result");
  const won = said ? said.action.winner === side : hasWon(table, side);
  const lost = said ? !won : hasLost(table, side);
  const name = (seat, place) => [place > 0 && h("span.unseen", " and "), h("span", shortNames[seat])];
  return h(
    "button.button.team",
    {
      type: "button",
      class: `${colourOf(side)} ${lost ? "lost" : ""}`,
      "aria-pressed": won,
      "aria-disabled": Boolean(night.view.virtual),
      onclick: () => won || night.view.virtual || scorer.won(side),
    },
    h("span.names", table.sides[side].map(name)),
    h("span.unseen", " won "),
    h("span.figures", won && icon("crown"), hasPoints(table) && h("span.score", table.points[side])),
  );
}

function openMore(view, table) {
  const scorer = new Scorer(view, table);
  const entry = scorer.lastEntry;
  const marks = Object.entries(view.play === "tally" ? view.pad.marks : {}).filter(
    ([mark]) => mark !== "bunco",
  );
  openDialog(table.name, () => [
    choiceButtons([
      entry && [`Undo: ${entry.text}${entry.by ? ` (by ${entry.by})` : ""}`, () => scorer.undo(entry)],
      ...marks.map(([mark, name]) => [name, () => scorer.askWhoRolled(mark)]),
      ["Enter or correct the result", () => openCorrection(view.round, table, scorer.names, view.pad.marks)],
      !edition.oneDevice && ["Put a phone or tablet on this table", () => openTableKey(table)],
    ]),
    link("Keep score here, point by point", `/${night.code}/table/${table.number}`, ""),
  ]);
}
