// The season's standings, its records, and the race for most wins.

import { h } from "../lib/dom.js";
import { select } from "../parts/basics.js";
import { club } from "./club.js";

const MAX_CHARTED = 5;
const [WIDTH, HEIGHT] = [300, 170];

export function season({ season, you }) {
  const years = Object.entries(season.seasons).reverse();
  if (years.length === 0) return h("p.card", "The standings will be here after your first night.");
  const onchange = (event) => {
    club.year = event.target.value;
    club.refresh();
  };
  return [
    h(
      "section.card.stack",
      { "aria-label": "The season" },
      h("h2", `The ${season.seasons[season.year]} season`),
      years.length > 1 && select("Season", years, { ".value": season.year, onchange }),
      standings(season),
    ),
    h(
      "section.card.stack",
      { "aria-label": "Wins, night by night" },
      h("h2", "Wins, night by night"),
      chart(season, you.member),
    ),
    h(
      "section.card.stack",
      { "aria-label": "Records" },
      h("h2", "Records"),
      season.records.map((record) => h("p", record)),
    ),
  ];
}

function standings({ standings }) {
  const row = ({ key, name, nights, total }) =>
    h(
      "tr",
      { key },
      h("th", { scope: "row" }, name),
      [nights, total.wins, total.losses, total.buncos].map((figure) => h("td", figure)),
    );
  const headings = ["Player", "Nights", "Wins", "Losses", "Buncos"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h("table.standings", h("thead", h("tr", headings)), h("tbody", standings.map(row)));
}

/** The leaders, and she herself. Each line has its own dashes as well as its own colour. */
function chart({ standings, days }, me) {
  const lines = standings.filter(({ key }, place) => place < MAX_CHARTED || key === me);
  const most = Math.max(1, ...lines.map(({ total }) => total.wins));
  const points = (wins) =>
    [0, ...wins]
      .map((so, night) => `${(night / days.length) * WIDTH},${HEIGHT - (so / most) * HEIGHT}`)
      .join(" ");
  const key = ({ name, total }, place) =>
    h(
      "li",
      h(
        "svg",
        { class: `line-${place}`, viewBox: "0 0 40 6", "aria-hidden": true },
        h("polyline", { points: "0,3 40,3" }),
      ),
      `${name}, ${total.wins}`,
    );
  return [
    h(
      "svg.race-chart",
      {
        viewBox: `-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`,
        role: "img",
        "aria-label": "Each leader’s wins, adding up over the season",
      },
      days.map((_, night) => h("path", { d: `M${((night + 1) / days.length) * WIDTH} 0v${HEIGHT}` })),
      h("path", { d: `M0 ${HEIGHT}h${WIDTH}` }),
      lines.map((line, place) => h("polyline", { class: `line-${place}`, points: points(line.wins_so_far) })),
    ),
    h("p.hint", days.length > 1 ? `From ${days[0]} to ${days.at(-1)}` : days[0]),
    h("ul.chart-key", lines.map(key)),
  ];
}
