// The big screen. It only watches, and is shown just what any guest may see.

import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { soundIsOn } from "../lib/sound.js";
import { night } from "../night/night.js";
import { colourOf, hasLost, hasWon, sidesOf } from "../night/sides.js";
import { atThePrizes, peopleOf } from "../night/view.js";
import { button, dice, die, icon, link } from "../parts/basics.js";
import { celebrate } from "../parts/fanfare.js";
import { invite } from "../parts/invite.js";
import { prizeCards, prizesTurned } from "../parts/prizes.js";
import { fuzzyDie, onBreak, roundLine, tableStatus, timer } from "../parts/round.js";
import { byName, count, listed, shortNames } from "../parts/words.js";
import { prizeRollOff } from "../rolling/prize-roll-off.js";
import { landedDice } from "../rolling/roll-button.js";
import { findYourTable, hallInPlay } from "../tv/hall.js";
import { paged } from "../tv/paging.js";

const MAX_CARDS = 6;
const NAMES_A_PAGE = 24;

night.show({ screen: "tv" }, (view) => {
  const turned = prizesTurned(view);
  const [side, stage] = atThePrizes(view)
    ? ceremony(view, turned)
    : view.on_paper
      ? onPaper()
      : view.phase === "lobby"
        ? lobby(view)
        : round(view);
  return h(
    "div.tv",
    { class: view.on_paper && !atThePrizes(view) ? "lobby" : view.phase },
    h("div.side", side, edition.oneDevice ? wayBack() : invite()),
    h("div.stage", stage),
    setUpButton(),
  );
});

/** An installed app may show the TV in its one window, and has no Back button of its own. */
const wayBack = () =>
  (edition.cameFrom || matchMedia("(display-mode: standalone)").matches) &&
  link("Host screen", `/${night.code}/host`, "on-dark");

/** Browsers give neither sound nor the full screen until somebody has clicked. */
function setUpButton() {
  const setUp = () => {
    document.documentElement.requestFullscreen?.().catch(() => {});
    celebrate({ rang: true });
    night.redraw();
  };
  return button(
    [icon("bell"), "Test the bell"],
    setUp,
    soundIsOn() ? "on-dark set-up done" : "on-dark set-up",
  );
}

function lobby(view) {
  const [people, pageLine] = paged(
    peopleOf(view)
      .filter((person) => person.arrived !== false)
      .sort(byName),
    NAMES_A_PAGE,
  );
  const guest = ({ id, name, phone }) =>
    h(
      "li",
      { key: id, class: phone },
      name,
      phone !== "none" && h("span", { role: "img", "aria-label": "has joined" }, " ✓"),
    );
  return [
    null,
    [
      h("div.welcome", people.length <= 12 && dice([6, 6, 6]), h("h1", "It’s Bunco night!")),
      h("ul.guests", people.map(guest)),
      pageLine,
    ],
  ];
}

const onPaper = () => [null, h("div.welcome", dice([6, 6, 6]), h("h1", "Keep score on your sheet"))];

function ceremony(view, turned) {
  const side = h(
    "div.number-up",
    icon("crown"),
    h("h1", "The prizes"),
    h("p", `After ${count(view.on_paper?.last_round ?? view.round, "round")}`),
  );
  return [side, prizeRollOff(view, turned) ?? prizeCards(view, turned)];
}

function round(view) {
  const numberUp = h(
    "div.number-up",
    onBreak(view)
      ? [icon("cake"), h("h1", "Dessert break"), h("p", `Then we roll ${view.number_up}`)]
      : [die(view.target), h("h1", `Rolling ${view.number_up}`), h("p", roundLine(view))],
  );
  const heading = h("p.call", { role: "status", class: onBreak(view) && "dessert" }, call(view));
  if (view.tables.length > MAX_CARDS) {
    return [
      [numberUp, fuzzyDie(view)],
      [heading, view.phase === "ready" ? findYourTable(view) : hallInPlay(view)],
    ];
  }
  const cards = view.tables.map((table) => tableCard(view, table));
  return [
    [numberUp, timer(view) ?? fuzzyDie(view)],
    [heading, h("div.tv-tables", { class: cards.length > 3 && "many" }, cards), leaders(view)],
  ];
}

function call(view) {
  if (view.paused) return "Paused";
  if (onBreak(view)) return "Time for dessert! Afterwards, sit here:";
  if (view.phase === "ready" && view.tables.length > MAX_CARDS) return "Find your table";
  if (view.phase === "ready") return "Find your seat and your partner";
  if (view.phase === "scored")
    return view.round >= view.rounds ? "That was the last round!" : "Every table is in";
  if (view.tables.some((table) => table.false_bell && table.status === "playing")) return "No bell: play on";
  return view.tables.some((table) => table.status === "playing")
    ? "Roll!"
    : [icon("bell"), h("span.after-bell", view.pad.after_bell)];
}

function tableCard(view, table) {
  const star = table.number === 1 && icon("star");
  const names = shortNames(table.seats.map((id) => night.name(id)));
  const lastRoll =
    table.last_roll && table.status !== "done" && landedDice(table.last_roll, table.rolling?.rolls);
  // Starting the round does not say that anyone has picked the dice up.
  const unrolled = table.status === "waiting" || (table.status === "playing" && !table.last_entry);
  const first = names[table.seats.indexOf(table.first_roller)];
  const status = unrolled
    ? h("p.first-roller", h("strong", first), " ", h("span", "rolls first"))
    : h("p", { class: table.status }, !(lastRoll && table.status === "playing") && tableStatus(table));
  return h(
    "section.tv-table",
    { key: table.number, class: table.status, "aria-label": table.name },
    h("div.heading", h("h2", star, table.name, table.pod && h("small", ` ${table.pod}`)), status, lastRoll),
    h(
      "div.teams",
      sidesOf(table).map((side) => sidePanel(view, table, side, names)),
    ),
  );
}

function sidePanel(view, table, side, names) {
  const hasDice = (seat) => table.turn === seat && table.status !== "done" && table.status !== "waiting";
  const name = (seat, place) =>
    h(
      "span",
      place > 0 && h("span.and", " & "),
      h("span.name", { class: hasDice(seat) && "has-dice" }, names[seat]),
      table.seats[seat] === view.traveler && die(5, "fur"),
    );
  const showsPoints = table.status !== "waiting" && table.shows_points;
  const won = hasWon(table, side);
  const goes = table.next_steps[side];
  return h(
    "div.team",
    { class: `${colourOf(side)} ${hasLost(table, side) ? "lost" : ""}` },
    h("p.names", table.sides[side].map(name)),
    h("p.score", showsPoints && table.points[side]),
    table.winner !== null &&
      h("p.goes", won && [icon("crown"), h("span", { class: goes && "unseen" }, "Won! ")], goes),
  );
}

function leaders(view) {
  const leading = ({ name, places: [{ figure, players }] }) => {
    const names = view.players.filter(({ id }) => players.includes(id)).map((person) => person.name);
    const who = names.length > 2 ? `${names.length} players` : listed(shortNames(names));
    return h("span", `${name}: `, h("strong", who), ` (${figure})`);
  };
  return h("p.leaders", view.leaders.map(leading));
}
