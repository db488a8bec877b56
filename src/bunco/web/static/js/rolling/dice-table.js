// The table as people see it from afar: the seats around the dice, and the race to the bell.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { colourOf, hasWon, partnersOf, sideOf, sidesOf, winningTeams } from "../night/sides.js";
import { button, die, icon } from "../parts/basics.js";
import { Scorer } from "../parts/entries.js";
import { moveButton, nextMove } from "../parts/moves.js";
import { undoButton } from "../parts/undo.js";
import { listed } from "../parts/words.js";
import { cheerAt, cheerButtons } from "./cheers.js";
import { diceEntry, heldRolls } from "./dice-entry.js";
import { announceTurn, landedDice, rollForHer, rollOnItsWay, tableRollButton } from "./roll-button.js";

export function diceTable(view, table) {
  const scorer = new Scorer(view, table);
  const mySeat = table.seats.indexOf(view.you.player);
  const inPlay = table.status !== "done" && (table.status !== "waiting" || view.play === "typed");
  const oneDieEach = table.awaits_high_die;
  const turnKnown = view.virtual || !heldRolls(scorer);
  const hers =
    inPlay &&
    turnKnown &&
    !view.paused &&
    mySeat >= 0 &&
    (oneDieEach || table.rolling.roller === view.you.player);
  announceTurn(hers && table.status !== "waiting");

  // She always sits at the bottom left, so the dice go round the same way in every round.
  const nearest = Math.max(mySeat, 0);
  const seats = startingAt(nearest, [...table.seats.keys()]).map((number) =>
    seat(view, scorer, number, inPlay && turnKnown && !oneDieEach),
  );
  const state = { hers, inPlay, oneDieEach, mySeat, turnKnown };
  return h(
    "div.dice-table",
    { class: view.play },
    race(view),
    h("div.felt", { class: hers && "hers", "data-seats": seats.length }, seats, middle(view, table)),
    h(
      "div.team-scores",
      startingAt(sideOf(table, nearest), sidesOf(table)).map((side) => sideScore(table, side, mySeat)),
    ),
    h("p.prompt", { role: "status", class: hers ? "hers" : table.status }, prompt(view, scorer, state)),
    view.play === "typed" ? typedControls(view, scorer, state) : virtualControls(view, scorer, state),
    mySeat >= 0 && !view.hint && cheerButtons(),
  );
}

const startingAt = (first, items) => [...items.slice(first), ...items.slice(0, first)];

function race({ race, phase }) {
  if (!race || phase === "ready") return h("div.race");
  return h(
    "label.race",
    h("span", `${race.name}: `, h("strong", race.points), ` of ${race.goal}`),
    h("progress", { value: race.points, max: race.goal }),
    icon("bell"),
  );
}

function seat(view, scorer, number, rolling) {
  const { table } = scorer;
  const person = night.person(table.seats[number]);
  const note =
    (person.id === view.you.player && "you") || (person.computer && "computer") || (person.away && "away");
  return h(
    "p.seat",
    { class: `${colourOf(sideOf(table, number))} ${rolling && table.turn === number ? "has-dice" : ""}` },
    h("span.name", scorer.shortNames[number], person.id === view.traveler && die(5, "fur")),
    note && h("small", ` ${note}`),
    cheerAt(table, number),
  );
}

function middle(view, table) {
  const { rolls, scored } = table.rolling;
  const idle = h(
    "span.dice.idle",
    [1, 2, 3].map(() => die(view.target)),
  );
  return h(
    "div.middle",
    { class: rollOnItsWay() && "shaking" },
    table.last_roll ? landedDice(table.last_roll, rolls) : rolls === 0 && idle,
    h("p.scored", { "aria-live": "polite" }, h("span", { key: rolls }, scored)),
  );
}

function sideScore(table, side, mySeat) {
  return h(
    "p",
    { class: colourOf(side) },
    h("span", hasWon(table, side) && icon("crown"), ` ${sideLabel(table, side, mySeat)} `),
    h("strong", table.shows_points ? table.points[side] : "–"),
  );
}

/** “Us” and “Them” serve only a player who has a partner and one side against her. */
function sideLabel(table, side, mySeat) {
  if (mySeat < 0 || table.sides.length > 2 || partnersOf(table, mySeat).length === 0)
    return table.teams[side];
  return sideOf(table, mySeat) === side ? "Us" : "Them";
}

function prompt(view, { table, shortNames }, { hers, oneDieEach, mySeat, turnKnown }) {
  if (!turnKnown)
    return "Go on entering every roll here in order, whoever rolls it. The score will catch up.";
  if (view.paused) return "The host has paused the night.";
  if (table.status === "done") {
    if (mySeat < 0) return `${listed(winningTeams(table))} won!`;
    const mySide = sideOf(table, mySeat);
    return `${hasWon(table, mySide) ? "You won!" : "You lost."} ${table.next_steps[mySide] ?? ""}`;
  }
  if (table.status === "waiting") {
    const first = table.seats.indexOf(table.first_roller);
    const partners = mySeat < 0 ? [] : partnersOf(table, mySeat).map((seat) => shortNames[seat]);
    return [
      view.break && "Time for dessert! ",
      partners.length > 0 && `You are with ${listed(partners)}. `,
      first === mySeat ? "You roll first." : `${shortNames[first]} rolls first.`,
    ];
  }
  if (oneDieEach)
    return `${table.last_roll?.length === table.seats.length ? "Still level!" : "A tie!"} One die each: the highest wins.`;
  const roller = table.seats.indexOf(table.rolling.roller);
  const forGhost = roller === table.turn ? "" : " for the ghost";
  const stage = { finishing: [icon("bell"), " Last rolls. "], roll_off: "Roll-off! " }[table.status];
  return [
    table.false_bell ? "No bell: play on. " : stage,
    hers ? `Your turn${forGhost}!` : `${shortNames[roller]} is rolling${forGhost}.`,
  ];
}

function virtualControls(view, scorer, { hers, inPlay }) {
  const move = view.phase !== "playing" && nextMove(view);
  const me = night.person(view.you.player);
  let control = h("p.hint", view.hint ? "" : waitingFor(view, scorer.table));
  if (move) control = moveButton(...move);
  else if (hers) control = tableRollButton(scorer, "Roll");
  else if (me?.away) control = button("Bunco is rolling for you. I’m back!", () => night.send("here"));
  else if (inPlay && me) control = h("p.not-yet", { "aria-hidden": true }, "Your Roll button comes here");
  else if (inPlay && view.you.host) control = rollForHer(scorer);
  return h("div.controls", control);
}

function waitingFor(view, table) {
  if (view.phase === "playing") return table.status === "done" ? "The other tables are finishing." : "";
  return "A player or the host moves us on.";
}

function typedControls(view, scorer, { inPlay, oneDieEach }) {
  if (!view.you.may_score) return null;
  const move = view.phase === "scored" && nextMove(view);
  const won = (name, side) => moveButton(`${name} won`, () => scorer.won(side), colourOf(side));
  return [
    inPlay && (oneDieEach ? h("div.pairs", scorer.table.teams.map(won)) : diceEntry(scorer)),
    h(
      "div.pad-foot",
      undoButton(scorer),
      move ? moveButton(...move) : inPlay && button("Who won?", () => scorer.askWhoWon()),
    ),
  ];
}
