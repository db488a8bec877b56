// The score pad: two halves, one for each team, and the few buttons that a round needs.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { button, icon, spokenButton } from "./basics.js";
import { Scorer } from "./entries.js";
import { moveButton, nextMove } from "./moves.js";
import { undoButton } from "./undo.js";

export function pad(view, table) {
  const scorer = new Scorer(view, table);
  const scoring = view.you.may_score;
  const rolling = scoring && table.status !== "done" && !table.awaits_high_die;
  return h(
    "div.pad",
    h("p.pad-status", { class: table.status, role: "status" }, statusLine(view, table)),
    h(
      "div.halves",
      [0, 1].map((team) => half(view, scorer, team, rolling)),
    ),
    scoring && markButtons(view, scorer),
    scoring && h("div.pad-foot", undoButton(scorer), closingButton(view, scorer)),
    !scoring && h("p.hint", "You are watching. To keep score here, ask the host for this table’s QR code."),
  );
}

function statusLine(view, table) {
  const roller = night.name(table.seats[0]);
  if (table.status === "waiting") return `${view.break ? "Dessert! Afterwards, " : ""}${roller} rolls first.`;
  if (table.status === "finishing") return [icon("bell"), h("span", view.pad.after_bell)];
  if (table.status === "roll_off") return `A tie! ${view.pad.roll_off}`;
  if (table.status === "done")
    return [table.bell && icon("bell"), h("span", `${table.teams[table.winner]} won!`)];
  return table.last_entry ? `Last entry by ${table.last_entry.by}` : `${roller} rolls first.`;
}

function half(view, scorer, team, rolling) {
  const { table } = scorer;
  const name = (seat) => h("span", scorer.shortNames[seat]);
  const won = table.winner === team;
  return h(
    "section.half",
    { class: `team-${team} ${table.winner === 1 - team ? "lost" : ""}`, "aria-label": table.teams[team] },
    h("h2", name(team), name(team + 2)),
    h("p.score", table.shows_points ? table.points[team] : "–", unconfirmedPoints(view, scorer, team)),
    rolling &&
      h(
        "div.adders",
        view.pad.team_buttons.map((b) => adder(scorer, team, b)),
      ),
    view.you.may_score && table.awaits_high_die && moveButton("Won the roll-off", () => scorer.won(team), ""),
    table.status === "done" &&
      h("p.outcome", won && [icon("crown"), h("strong", "Winners")], h("span", table.next_steps[team])),
  );
}

/** Shown beside the score from the instant of the tap until the server's own count includes it. */
function unconfirmedPoints(view, scorer, team) {
  const buttons = [...view.pad.team_buttons, ...view.pad.mark_buttons];
  const worth = ({ action }) => {
    if (action.type === "tally") return action.team === team ? action.points : 0;
    return action.seat % 2 === team ? (buttons.find((b) => b.mark === action.mark)?.points ?? 0) : 0;
  };
  const points = scorer.unconfirmed.reduce((sum, tap) => sum + worth(tap), 0);
  // In a long wait the table needs its total, to know when to call the bell.
  const total = night.outbox.stuck && !scorer.takingAway ? ` = ${scorer.table.points[team] + points}` : "";
  return points > 0 && h("span.unconfirmed", `+${points}${total}`);
}

function adder(scorer, team, { label, points, mark }) {
  const text = `${label} for ${scorer.table.teams[team]}`;
  const onclick = () =>
    mark ? scorer.askWhoRolled(mark, [team, team + 2]) : scorer.send("tally", { team, points }, text);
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
