import { h } from "../lib/dom.js";

export const COLUMN_NAMES = {
  wins: "Wins",
  losses: "Losses",
  buncos: "Buncos",
  minis: "Minis",
  wipeouts: "Wipeouts",
  penalties: "Penalties",
  points: "Points",
};

const MAX_SHOWN = 40;

export function standings(view) {
  if (!view.standings) return h("p", "The standings are a secret until the prizes.");
  const byId = new Map(view.players.map((player) => [player.id, player]));
  const people = view.standings.map((id) => byId.get(id));
  const minis = people.some((person) => person.minis);
  const columns = Object.keys(COLUMN_NAMES).filter(
    (c) => view.pad.columns.includes(c) || (c === "minis" && minis),
  );
  const row = (person) =>
    h(
      "tr",
      { key: person.id },
      h("th", { scope: "row" }, person.name, person.left && " (left)"),
      columns.map((column) => h("td", person[column])),
    );
  const headings = ["Player", ...columns.map((column) => COLUMN_NAMES[column])];
  return h(
    "div.scrolls",
    { tabindex: 0, role: "group", "aria-label": "Standings" },
    h(
      "table.standings",
      people.length > MAX_SHOWN && h("caption", `The top ${MAX_SHOWN} of ${people.length}`),
      h(
        "thead",
        h(
          "tr",
          headings.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h("tbody", people.slice(0, MAX_SHOWN).map(row)),
    ),
  );
}
