// Every entry of any round, for settling a dispute. Anyone may read it, but it gives no secrets away.

import { drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { night } from "../night/night.js";
import { isHidden, isSolo, labelOf, sidesOf, winningTeams } from "../night/sides.js";
import { atThePrizes, hasPoints } from "../night/view.js";
import { select } from "./basics.js";
import { HIDDEN_POINTS } from "./round.js";
import { count, listed } from "./words.js";

const MAX_UNFOLDED = 4;

/**
 * @param {number} round
 * @param {(page: any, bookTable: any) => unknown} [tools] Adds the host's buttons under each table.
 */
export function openScoreBook(round, tools = () => null) {
  let wanted = Math.max(round, 1);
  let page = null;
  let asked = null;

  async function refresh() {
    const seen = night.view.seq;
    const asking = `${wanted}/${seen}`;
    if (asked === asking) return;
    asked = asking;
    const answer = await night.ask("GET", `/rounds/${wanted}`);
    if (asked === asking && answer) page = { ...answer, seen };
    drawDialog();
  }

  const onchange = (event) => {
    wanted = Number(event.target.value);
    refresh();
  };

  openDialog("Score book", () => {
    if (night.view.round === 0) return h("p", "No round has been played yet.");
    wanted = Math.min(wanted, night.view.round);
    refresh();
    const rounds = Array.from({ length: night.view.round }, (_, n) => [n + 1, `Round ${n + 1}`]);
    return [
      select("Which round?", rounds, { ".value": wanted, onchange }),
      page &&
        h(
          "div.stack",
          { key: page.round },
          page.number_up && h("p", `Rolling ${page.number_up}`),
          page.tables
            .filter(({ table }) => !isSecret() || isOwn(table))
            .map((t) => bookTable(page, t, tools)),
          isSecret() &&
            !page.tables[0].table.only_table &&
            h("p.hint", "The other tables are a secret until the prizes."),
        ),
    ];
  });
}

/** With every table's results, a guest could add up the standings that are being kept from her. */
const isSecret = () => night.view.hide_standings && !night.view.you.host && !atThePrizes(night.view);

function isOwn(table) {
  const { player, may_score: mayScore } = night.view.you;
  return player ? table.seats.includes(player) : mayScore && table.number === given.table;
}

function whoPlayed(table) {
  if (!isSolo(table)) {
    const points = hasPoints(table) ? ` (${table.points.join("–")})` : "";
    return h("p", `${table.teams.join(" against ")}${points}`);
  }
  const sides = sidesOf(table);
  if (!hasPoints(table) || !table.counts_points)
    return h("p", listed(sides.map((side) => table.teams[side])));
  sides.sort((a, b) => table.points[b] - table.points[a]);
  const line = (side) => h("li", h("span", table.teams[side]), " ", h("strong", table.points[side]));
  return h("ul.book-points", sides.map(line));
}

function bookTable(page, book, tools) {
  const { table, names, entries } = book;
  const marks = table.marks.map(({ seat, mark }) => `${page.marks[mark] ?? "Fuzzy die"} for ${names[seat]}`);
  const corrected = entries.some((entry) => entry.correction);
  const short = page.tables.length <= MAX_UNFOLDED && entries.length <= MAX_UNFOLDED;
  return h(
    "section.book-table.stack",
    { key: table.number, "aria-label": `${labelOf(table)}, round ${page.round}` },
    h("h3", labelOf(table), corrected && h("span.tag", "Corrected")),
    whoPlayed(table),
    isHidden(table) && h("p.hint", HIDDEN_POINTS),
    h(
      "p",
      h("strong", table.winner === null ? "No winner yet. " : `${listed(winningTeams(table))} won. `),
      marks.join(" · "),
    ),
    entries.length > 0 &&
      h(
        "details",
        { open: short },
        h("summary", count(entries.length, "entry", "entries")),
        h("ol.entries", entries.map(bookEntry)),
      ),
    tools(page, book),
  );
}

function bookEntry({ text, by, undone, correction }) {
  const tag = (undone && "Undone") || (correction && "Correction");
  return h(
    "li",
    h(undone ? "s" : "span", text),
    h("span.hint", `, entered by ${by} `),
    tag && h("span.tag", tag),
  );
}
