// The questions that a table's entries need answered, shared by the score pad and the host's screen.

import { choiceButtons, closeDialog, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { isEntry } from "../night/outbox.js";
import { bestOfTheRest, colourOf, partnersOf, sideOf, sidesOf } from "../night/sides.js";
import { hasPoints } from "../night/view.js";
import { field, form, submitButton } from "./basics.js";
import { shortNames } from "./words.js";

/**
 * One table in one round. A question that is still open when the night moves on keeps the round it was
 * asked in, so its answer can never land in the next.
 */
export class Scorer {
  constructor(view, table) {
    this.table = table;
    this.pad = view.pad;
    this.at = { round: view.round, table: table.number };
    this.names = table.seats.map((id) => night.name(id));
    this.shortNames = shortNames(this.names);
  }

  send(type, fields, text) {
    night.send(type, { ...this.at, ...fields }, text);
  }

  /** This device's taps for this table that the view does not show yet. */
  get pending() {
    const known = new Set((this.table.entries ?? [this.table.last_entry]).map((entry) => entry?.id));
    const here = ({ action }) => action.round === this.at.round && action.table === this.at.table;
    return night.outbox.pending.filter((tap) => here(tap) && !known.has(tap.action.id));
  }

  /** Entries that have been made here but not yet heard back about, less those undone meanwhile. */
  get unconfirmed() {
    const undone = this.#undone;
    return this.pending.filter(({ action }) => isEntry(action) && !undone.has(action.id));
  }

  /** Whether a tap on its way may lower the score that the view shows. */
  get takingAway() {
    const waiting = new Set(this.pending.map(({ action }) => action.id));
    const lowers = ({ type, entry, mark }) => (type === "undo" && !waiting.has(entry)) || mark === "wipeout";
    return this.pending.some(({ action }) => lowers(action));
  }

  get lastEntry() {
    const undone = this.#undone;
    const stored = (this.table.entries ?? [this.table.last_entry]).filter((e) => e && !undone.has(e.id));
    return [...stored, ...this.unconfirmed.map((tap) => ({ id: tap.action.id, text: tap.text }))].at(-1);
  }

  get #undone() {
    return new Set(this.pending.map((tap) => tap.action.entry));
  }

  undo(entry) {
    this.send("undo", { entry: entry.id }, `Undo ${entry.text}`);
  }

  askWhoRolled(mark, seats = [...this.table.seats.keys()]) {
    const what = this.pad.marks[mark];
    const choice = (seat) => [
      this.#rollerName(seat),
      () => this.send("mark", { seat, mark }, `${what} for ${this.names[seat]}`),
      colourOf(sideOf(this.table, seat)),
    ];
    openDialog(`${what}! Who rolled it?`, () =>
      h("div.pairs", choiceButtons(seats.map(choice), "button.button.big")),
    );
  }

  #rollerName(seat) {
    const ghost = night.person(this.table.seats[seat])?.ghost;
    const [partner] = partnersOf(this.table, seat);
    return ghost && partner !== undefined ? `${this.names[partner]}’s ghost` : this.names[seat];
  }

  won(winner) {
    const { counts_points: counted, shows_points: shown, points, teams } = this.table;
    const toBeat = bestOfTheRest(points, winner);
    if (!counted || !shown || points[winner] >= toBeat || this.pad.needs_points) return this.#sayWon(winner);
    const doubt = `Their table’s tally has them behind, ${points[winner]} to ${toBeat}.`;
    confirmThat(`${teams[winner]} won?`, doubt, "Yes, they won", () => this.#sayWon(winner));
  }

  #sayWon(winner) {
    const text = `Win for ${this.table.teams[winner]}`;
    // Do not ask for points after a roll-off with one die each: they are already in.
    if (!this.pad.needs_points || this.table.awaits_high_die) {
      this.send("result", { winner }, text);
      return;
    }
    const save = (values, element) => {
      const points = checkedPoints(this.table, values, winner, element);
      if (!points) return;
      closeDialog();
      this.send("result", { winner, points }, text);
    };
    openDialog(text, () =>
      form(save, h("p", "What were the points?"), pointsFields(this.table, true), submitButton("Save")),
    );
  }

  askWhoWon(byPoints) {
    const teams = this.table.teams.map((name, side) => [name, () => this.won(side), colourOf(side)]);
    const stop = byPoints && [byPoints, () => this.send("done", {}, "Done rolling")];
    openDialog("Who won?", () => [
      h("div.pairs", choiceButtons(teams, "button.button.big")),
      choiceButtons([stop]),
    ]);
  }

  askWhoGetsTheFuzzyDie(holder) {
    const others = this.table.seats.filter((id) => id !== holder && !night.person(id).ghost);
    openDialog("Hand the fuzzy die to…", () =>
      choiceButtons(others.map((id) => [night.name(id), () => giveFuzzyDie(this.at.round, id)])),
    );
  }
}

export function giveFuzzyDie(round, player) {
  night.send("give", { round, player }, `Fuzzy die to ${night.name(player)}`);
}

export function pointsFields(table, required) {
  const oninput = (event) => event.target.form.elements.points0.setCustomValidity("");
  const input = (side) => ({
    name: `points${side}`,
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 9999,
    required,
    oninput,
    value: hasPoints(table) ? table.points[side] : "",
  });
  return h(
    "div.pairs",
    table.teams.map((name, side) => field(name, input(side))),
  );
}

/** What is in each of pointsFields()'s boxes, as text. */
export const typedPoints = (table, values) => sidesOf(table).map((side) => values.get(`points${side}`));

/** The points typed into pointsFields(), or null after saying what is wrong, so nothing typed is lost. */
export function checkedPoints(table, values, winner, element) {
  const points = typedPoints(table, values).map(Number);
  const input = element.elements.points0;
  if (points[winner] >= bestOfTheRest(points, winner)) return points;
  input.setCustomValidity("The winners cannot have fewer points than the losers.");
  input.reportValidity();
  return null;
}
