// The table as people see it from afar: the seats around the dice, and the race to the bell.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import {
  awaitsWinners,
  colourOf,
  hasLost,
  hasWon,
  isSolo,
  seatsOf,
  sideOf,
  sidesOf,
  startingAt,
} from "../night/sides.js";
import { awaitsTarget } from "../night/view.js";
import { button, die, icon } from "../parts/basics.js";
import { Scorer } from "../parts/entries.js";
import { grabButton } from "../parts/grab.js";
import { moveButton, nextMove } from "../parts/moves.js";
import { shownPoints } from "../parts/pad-pieces.js";
import { targetCard } from "../parts/target.js";
import { undoButton } from "../parts/undo.js";
import { firstNames } from "../parts/words.js";
import { cheerAt, cheerButtons } from "./cheers.js";
import { diceEntry, heldRolls } from "./dice-entry.js";
import { prompt } from "./prompt.js";
import { announceTurn, landedDice, rollForHer, rollOnItsWay, tableRollButton } from "./roll-button.js";

export function diceTable(view, table) {
  const scorer = new Scorer(view, table);
  const mySeat = table.seats.indexOf(view.you.player);
  const inPlay = table.status !== "done" && (table.status !== "waiting" || view.play === "typed");
  const tied = awaitsWinners(table);
  const turnKnown = view.virtual || !heldRolls(scorer);
  const diceAreHeld = inPlay && turnKnown && !table.rolling.anyone_may_roll && !awaitsTarget(view);
  const toRoll = tied
    ? table.awaits_high_die && table.tie.seats.includes(mySeat)
    : table.rolling.roller === view.you.player;
  const hers = diceAreHeld && !view.paused && mySeat >= 0 && toRoll;
  announceTurn(hers && table.status !== "waiting");

  // She always has the same place on her screen, so the dice go round the same way in every round.
  const circle = seatsOf(table);
  const seats = startingAt(Math.max(circle.indexOf(mySeat), 0), circle).map((number) =>
    seat(view, scorer, number, diceAreHeld && !tied),
  );
  const scores = startingAt(sideOf(table, Math.max(mySeat, 0)), sidesOf(table));
  const state = { hers, inPlay, tied, mySeat, turnKnown };
  return h(
    "div.dice-table",
    { class: view.play },
    race(view),
    h(
      "div.felt",
      { class: `${hers ? "hers" : ""} ${isSolo(table) ? "each" : ""}` },
      seats,
      middle(view, table),
    ),
    !isSolo(table) &&
      h(
        "div.team-scores",
        scores.map((side) => sideScore(table, side, mySeat)),
      ),
    h("p.prompt", { role: "status", class: hers ? "hers" : table.status }, prompt(view, scorer, state)),
    view.play === "typed" ? typedControls(view, scorer, state) : virtualControls(view, scorer, state),
    mySeat >= 0 && !view.hint && cheerButtons(),
  );
}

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
  const solo = isSolo(table);
  const look = [
    colourOf(table, sideOf(table, number)),
    rolling && table.turn === number && "has-dice",
    solo && hasLost(table, number) && "lost",
  ];
  const name = (solo ? firstNames(scorer.names) : scorer.shortNames)[number];
  const crown = solo && hasWon(table, number) && icon("crown");
  return h(
    "p.seat",
    { class: look.filter(Boolean).join(" ") },
    h("span.name", crown, name, person.id === view.traveler && die(5, "fur")),
    note && h("small", { class: note }, ` ${note}`),
    solo && h("strong.score", ` ${shownPoints(table, number)}`),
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
    { class: colourOf(table, side) },
    h("span", hasWon(table, side) && icon("crown"), ` ${sideLabel(table, side, mySeat)} `),
    h("strong", shownPoints(table, side)),
  );
}

function sideLabel(table, side, mySeat) {
  if (mySeat < 0) return table.teams[side];
  return sideOf(table, mySeat) === side ? "Us" : "Them";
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

function typedControls(view, scorer, { inPlay, tied }) {
  if (!view.you.may_score) return null;
  const move = view.phase === "scored" && nextMove(view);
  const entry = () => (awaitsTarget(view) ? targetCard(view) : diceEntry(scorer));
  return [
    inPlay && (tied ? tieButtons(scorer) : entry()),
    grabButton(scorer),
    h(
      "div.pad-foot",
      undoButton(scorer),
      move ? moveButton(...move) : inPlay && button("Who won?", () => scorer.askWhoWon()),
    ),
  ];
}

function tieButtons(scorer) {
  const { table } = scorer;
  if (isSolo(table)) return moveButton("Say who won the tie", () => scorer.askWhoWon());
  const won = (name, side) => moveButton(`${name} won`, () => scorer.won(side), colourOf(table, side));
  return h("div.pairs", table.teams.map(won));
}
