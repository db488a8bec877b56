// The score pad: a panel for each side, and the few buttons that a round needs.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { colourOf, hasLost, hasWon, sideOf, sidesOf, winningTeams } from "../night/sides.js";
import { button, icon, spokenButton } from "./basics.js";
import { Scorer } from "./entries.js";
import { moveButton, nextMove } from "./moves.js";
import { undoButton } from "./undo.js";
import { listed } from "./words.js";

export function pad(view, table) {
  const scorer = new Scorer(view, table);
  const scoring = view.you.may_score;
  const rolling = scoring && table.status !== "done" && !table.awaits_high_die;
  return h(
    "div.pad",
    h("p.pad-status", { class: table.status, role: "status" }, statusLine(view, table)),
    h(
      "div.halves",
      sidesOf(table).map((side) => sidePanel(view, scorer, side, rolling)),
    ),
    scoring && markButtons(view, scorer),
    scoring && h("div.pad-foot", undoButton(scorer), closingButton(view, scorer)),
    !scoring && h("p.hint", "You are watching. To keep score here, ask the host for this table’s QR code."),
  );
}

function statusLine(view, table) {
  const roller = night.name(table.first_roller);
  if (table.status === "waiting") return `${view.break ? "Dessert! Afterwards, " : ""}${roller} rolls first.`;
  if (table.false_bell && table.status === "playing") return h("strong", "No bell: play on");
  if (table.false_bell && table.status === "done") return "No bell after all. Tap Undo to play on.";
  if (table.status === "finishing") return [icon("bell"), h("span", view.pad.after_bell)];
  if (table.status === "roll_off") return `A tie! ${view.pad.roll_off}`;
  if (table.status === "done")
    return [table.bell && icon("bell"), h("span", `${listed(winningTeams(table))} won!`)];
  return table.last_entry ? `Last entry by ${table.last_entry.by}` : `${roller} rolls first.`;
}

function sidePanel(view, scorer, side, rolling) {
  const { table } = scorer;
  const name = (seat) => h("span", scorer.shortNames[seat]);
  const won = hasWon(table, side);
  return h(
    "section.half",
    { class: `${colourOf(side)} ${hasLost(table, side) ? "lost" : ""}`, "aria-label": table.teams[side] },
    h("h2", table.sides[side].map(name)),
    h("p.score", table.shows_points ? table.points[side] : "–", unconfirmedPoints(view, scorer, side)),
    rolling &&
      h(
        "div.adders",
        view.pad.team_buttons.map((b) => adder(scorer, side, b)),
      ),
    view.you.may_score && table.awaits_high_die && moveButton("Won the roll-off", () => scorer.won(side), ""),
    table.status === "done" &&
      h("p.outcome", won && [icon("crown"), h("strong", "Winners")], h("span", table.next_steps[side])),
  );
}

/** Shown beside the score from the instant of the tap until the server's own count includes it. */
function unconfirmedPoints(view, scorer, side) {
  const buttons = [...view.pad.team_buttons, ...view.pad.mark_buttons];
  const worth = ({ action }) => {
    if (action.type === "tally") return action.team === side ? action.points : 0;
    if (sideOf(scorer.table, action.seat) !== side) return 0;
    return buttons.find((b) => b.mark === action.mark)?.points ?? 0;
  };
  const points = scorer.unconfirmed.reduce((sum, tap) => sum + worth(tap), 0);
  // In a long wait the table needs its total, to know when to call the bell.
  const total = night.outbox.stuck && !scorer.takingAway ? ` = ${scorer.table.points[side] + points}` : "";
  return points > 0 && h("span.unconfirmed", `+${points}${total}`);
}

function adder(scorer, side, { label, points, mark }) {
  const text = `${label} for ${scorer.table.teams[side]}`;
  const onclick = () =>
    mark
      ? scorer.askWhoRolled(mark, scorer.table.sides[side])
      : scorer.send("tally", { team: side, points }, text);
  return spokenButton(label, text, onclick);
}

function markButtons(view, scorer) {
  const markButton = ({ label, mark }) =>
    button(
      mark === "bunco" ? "Bunco!" : label,
      () => scorer.askWhoRolled(mark),
      mark === "bunco" ? "bunco" : "",
    );
  return h("div.marks", view.pad.mark_buttons.map(markButton));
}

function closingButton(view, scorer) {
  const { table } = scorer;
  const move = nextMove(view);
  if (view.phase === "scored" && move) return moveButton(...move);
  if (table.status === "done" || table.awaits_high_die) return null;
  if (scorer.unconfirmed.some(({ action }) => ["done", "result"].includes(action.type))) return null;

  const tallied = table.points.some(Boolean) || scorer.unconfirmed.length > 0;
  if (tallied && ["finishing", "roll_off"].includes(table.status)) {
    return moveButton("Done rolling", () => scorer.send("done", {}, "Done rolling"));
  }
  const byPoints = tallied ? "Go by the points" : "It’s a tie";
  return button("Who won?", () => scorer.askWhoWon(byPoints), table.status === "finishing" ? "primary" : "");
}

export function handOnButton(view, table) {
  const ask = () => new Scorer(view, table).askWhoGetsTheFuzzyDie(view.traveler);
  return view.you.may_give && table.seats.includes(view.traveler) && button("Hand the fuzzy die on", ask);
}
