// The questions that a table's entries need answered, shared by the score pad and the host's screen.

import { choiceButtons, closeDialog, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { night } from "../night/night.js";
import { isEntry } from "../night/outbox.js";
import { otherPairings, playersOn } from "../night/pairs.js";
import { bestOfTheRest, colourOf, partnersOf, sideOf } from "../night/sides.js";
import { form, submitButton } from "./basics.js";
import { checkedPoints, pointsFields } from "./points.js";
import { shortNames } from "./words.js";

/** The marks that this page has entered, which it need not ask about. */
const marksSent = [];

/**
 * One table in one round, as a screen showed it. A question that is still open when the night moves on keeps
 * what was seen when it was asked, so its answer can never land in the next round or on another's entry.
 */
export class Scorer {
  #people;

  constructor(view, table) {
    this.table = table;
    this.pad = view.pad;
    this.at = { round: view.round, table: table.number };
    this.seen = view.seq;
    this.#people = new Map(table.seats.map((id) => [id, night.person(id)]));
    this.names = table.seats.map((id) => night.name(id));
    this.shortNames = shortNames(this.names);
  }

  send(type, fields, text) {
    night.send(type, { ...this.at, seen: this.seen, ...fields }, text);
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
    const choice = (seat) => [
      this.#rollerName(seat),
      () => this.#askIfAnother(seat, mark),
      colourOf(sideOf(this.table, seat)),
    ];
    openDialog(`${this.pad.marks[mark]}! Who rolled it?`, () =>
      h("div.pairs", choiceButtons(seats.map(choice), "button.button.big")),
    );
  }

  /** A bunco is shouted across the room, so somebody else may well have entered this very one. */
  #askIfAnother(seat, mark) {
    const roller = this.#rollsFor(seat);
    const what = `${this.pad.marks[mark].toLowerCase()} for ${this.names[roller]}`;
    const entered = this.table.marks.filter(
      (m) => this.#rollsFor(m.seat) === roller && m.mark === mark,
    ).length;
    const own = marksSent.filter((key) => key === this.#markKey(seat, mark)).length;
    if (entered <= own || edition.oneDevice) return this.#askAboutPoints(seat, mark);
    openDialog(`A ${what} is already entered in this round`, () =>
      choiceButtons([
        ["It is the same one", () => {}, "primary"],
        ["No, she rolled another", () => this.#askAboutPoints(seat, mark)],
      ]),
    );
  }

  #askAboutPoints(seat, mark) {
    const { table, pad, unconfirmed } = this;
    const worth = [...pad.team_buttons, ...pad.mark_buttons].find((b) => b.mark === mark)?.points;
    const stopped = table.status === "done" || table.awaits_high_die;
    const closing = unconfirmed.some(({ action }) => action.type === "done" || action.points?.length);
    if (!worth || !(closing || (stopped && table.counts_points))) return this.#sendMark(seat, mark);
    const side = sideOf(table, seat);
    const wipedOut = table.marks.some((made) => made.mark === "wipeout");
    const mayInclude = closing || wipedOut || table.points[side] >= worth;
    const what = `${this.names[seat]}’s ${pad.marks[mark].toLowerCase()}`;
    const points = table.teams.map((name, other) => `${name} have ${table.points[other]}.`).join(" ");
    openDialog(`Do the points already include ${what}?`, () => [
      h("p", !closing && `${points} `, "Adding to them may change who won."),
      choiceButtons([
        [`No, add ${worth} for ${table.teams[side]}`, () => this.#sendMark(seat, mark, true), "primary"],
        mayInclude && ["Yes, they include it", () => this.#sendMark(seat, mark, false)],
      ]),
    ]);
  }

  #sendMark(seat, mark, addsPoints) {
    marksSent.push(this.#markKey(seat, mark));
    const fields = { seat, mark, player: this.table.seats[seat], adds_points: addsPoints };
    this.send("mark", fields, `${this.pad.marks[mark]} for ${this.names[seat]}`);
  }

  #markKey(seat, mark) {
    return [this.at.round, this.table.seats[this.#rollsFor(seat)], mark].join();
  }

  /** The seat of whoever throws the dice for this one: a ghost's partner, or its own. */
  #rollsFor(seat) {
    const [partner] = partnersOf(this.table, seat);
    return this.#people.get(this.table.seats[seat]).ghost ? (partner ?? seat) : seat;
  }

  #rollerName(seat) {
    const roller = this.#rollsFor(seat);
    return roller === seat ? this.names[seat] : `${this.names[roller]}’s ghost`;
  }

  won(winner) {
    const { counts_points: counted, shows_points: shown, points, teams } = this.table;
    const toBeat = bestOfTheRest(points, winner);
    if (!counted || !shown || points[winner] >= toBeat || this.pad.needs_points) return this.#sayWon(winner);
    const doubt = `Their table’s tally has them behind, ${points[winner]} to ${toBeat}.`;
    confirmThat(`${teams[winner]} won?`, doubt, "Yes, they won", () => this.#sayWon(winner));
  }

  #sayWon(winner, table = this.table) {
    const text = `Win for ${table.teams[winner]}`;
    const winners = playersOn(table, winner);
    // Do not ask for points after a roll-off with one die each: they are already in.
    if (!this.pad.needs_points || table.awaits_high_die) {
      this.send("result", { winners }, text);
      return;
    }
    const save = (values, element) => {
      const points = checkedPoints(table, values, winner, element);
      if (!points) return;
      closeDialog();
      this.send("result", { winners, points }, text);
    };
    openDialog(text, () =>
      form(save, h("p", "What were the points?"), pointsFields(table, true), submitButton("Save")),
    );
  }

  /** For a dialog: the pairs that were not drawn, in case the guests chose their own partners. */
  otherPairButtons() {
    const pairings = otherPairings(this.table, (id) => this.#people.get(id));
    const choice = (pairing) => [`${pairing.teams[0]} won`, () => this.#sayWon(0, pairing)];
    return (
      pairings.length > 0 && [
        h("h3", "Did they have other partners?"),
        h("div.pairs", choiceButtons(pairings.map(choice))),
      ]
    );
  }

  askWhoWon(byPoints) {
    const teams = this.table.teams.map((name, side) => [name, () => this.won(side), colourOf(side)]);
    const stop = byPoints && [byPoints, () => this.send("done", {}, "Done rolling")];
    openDialog("Who won?", () => [
      h("div.pairs", choiceButtons(teams, "button.button.big")),
      choiceButtons([stop]),
      this.otherPairButtons(),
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
