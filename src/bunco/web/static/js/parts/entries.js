// The questions that a table's entries need answered, shared by the score pad and the host's screen.

import { choiceButtons, closeDialog, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { night } from "../night/night.js";
import { isEntry } from "../night/outbox.js";
import { otherPairings, playersOn } from "../night/pairs.js";
import { winnerBehind, wonByBunco } from "../night/placing.js";
import { awaitsWinners, colourOf, isSolo, partnersOf, seatsOf, sideOf, sidesOf } from "../night/sides.js";
import { form, submitButton } from "./basics.js";
import { checkedPoints, pointsFields } from "./points.js";
import { askWhoWonAlone, pickWinner } from "./solo-winners.js";
import { markName, shortNames } from "./words.js";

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

  /** What the taps that are on their way will add to a side's points. */
  unconfirmedPoints(side) {
    const worth = ({ action }) => {
      if (action.type === "tally") return action.team === side ? action.points : 0;
      if (action.type === "grab") return action.dice[side] * (this.pad.grab_points ?? 0);
      return action.type === "mark" && sideOf(this.table, action.seat) === side ? this.#worth(action) : 0;
    };
    return this.unconfirmed.reduce((sum, tap) => sum + worth(tap), 0);
  }

  #worth({ mark, low }) {
    const buttons = [...this.pad.team_buttons, ...this.pad.mark_buttons];
    return buttons.find((b) => b.mark === mark && Boolean(b.low) === Boolean(low))?.points ?? 0;
  }

  /** Whether the table's score is being kept here, and not on paper. */
  get tallied() {
    return this.table.counts_points || this.unconfirmed.some(({ action }) => action.type === "tally");
  }

  /** Each side's points as this device knows them, or null where nobody has given any. */
  get pointsSoFar() {
    const told = this.unconfirmed.findLast(({ action }) => action.type === "result")?.action.points;
    const kept = this.tallied && this.table.shows_points && !this.takingAway;
    return told ?? (kept ? this.table.points.map((had, side) => had + this.unconfirmedPoints(side)) : null);
  }

  get #marks() {
    return [...this.table.marks, ...this.unconfirmed.map((tap) => tap.action)];
  }

  get wonByBunco() {
    return wonByBunco(this.pad, this.table, this.#marks);
  }

  /** The seat that rolled each of this round's buncos. */
  buncos() {
    return this.#marks.filter(({ mark }) => mark === "bunco").map(({ seat }) => seat);
  }

  pointsForBuncos(side) {
    const buncos = this.buncos().filter((seat) => sideOf(this.table, seat) === side);
    return buncos.length * this.#worth({ mark: "bunco" });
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

  /** `rolled` is a `mark`, and for a mini bunco whether it is `low`. One seat leaves nothing to ask. */
  askWhoRolled(rolled, seats = seatsOf(this.table)) {
    if (seats.length === 1) return this.#askIfAnother(seats[0], rolled);
    const choice = (seat) => [
      this.rollerName(seat),
      () => this.#askIfAnother(seat, rolled),
      colourOf(this.table, sideOf(this.table, seat)),
    ];
    openDialog(`${markName(this.pad, rolled)}! Who rolled it?`, () =>
      h(
        "div.pairs",
        choiceButtons(seats.map(choice), seats.length > 4 ? "button.button" : "button.button.big"),
      ),
    );
  }

  /** A bunco is shouted across the room, so somebody else may well have entered this very one. */
  #askIfAnother(seat, rolled) {
    const { mark } = rolled;
    const roller = this.#rollsFor(seat);
    const entered = this.table.marks.filter(
      (m) => this.#rollsFor(m.seat) === roller && m.mark === mark,
    ).length;
    const own = marksSent.filter((key) => key === this.#markKey(seat, mark)).length;
    if (entered <= own || edition.oneDevice) return this.#askAboutPoints(seat, rolled);
    this.askWhetherAnother(seat, rolled);
  }

  askWhetherAnother(seat, rolled) {
    const what = `${this.pad.marks[rolled.mark].toLowerCase()} for ${this.names[this.#rollsFor(seat)]}`;
    openDialog(`A ${what} is already entered in this round`, () =>
      choiceButtons([
        ["It is the same one", () => {}, "primary"],
        ["No, she rolled another", () => this.#askAboutPoints(seat, rolled)],
      ]),
    );
  }

  #askAboutPoints(seat, rolled) {
    const { table, pad, unconfirmed } = this;
    const worth = this.#worth(rolled);
    const stopped = table.status === "done" || awaitsWinners(table);
    const closing = unconfirmed.some(({ action }) => action.type === "done" || action.points?.length);
    if (!worth || !(closing || (stopped && table.counts_points))) return this.#sendMark(seat, rolled);
    const side = sideOf(table, seat);
    const wipedOut = table.marks.some((made) => made.mark === "wipeout");
    const mayInclude = closing || wipedOut || table.points[side] >= worth;
    const what = `${this.names[seat]}’s ${markName(pad, rolled).toLowerCase()}`;
    const points = isSolo(table)
      ? `${table.teams[side]} has ${table.points[side]}.`
      : sidesOf(table)
          .map((other) => `${table.teams[other]} have ${table.points[other]}.`)
          .join(" ");
    openDialog(`Do the points already include ${what}?`, () => [
      h("p", !closing && `${points} `, "Adding to them may change who won."),
      choiceButtons([
        [`No, add ${worth} for ${table.teams[side]}`, () => this.#sendMark(seat, rolled, true), "primary"],
        mayInclude && ["Yes, they include it", () => this.#sendMark(seat, rolled, false)],
      ]),
    ]);
  }

  #sendMark(seat, { mark, low }, addsPoints) {
    marksSent.push(this.#markKey(seat, mark));
    const fields = {
      seat,
      mark,
      low: low || undefined,
      player: this.table.seats[seat],
      adds_points: addsPoints,
    };
    this.send("mark", fields, `${markName(this.pad, { mark, low })} for ${this.names[seat]}`);
  }

  #markKey(seat, mark) {
    return [this.at.round, this.table.seats[this.#rollsFor(seat)], mark].join();
  }

  /** The seat of whoever throws the dice for this one: a ghost's partner, or its own. */
  #rollsFor(seat) {
    const [partner] = partnersOf(this.table, seat);
    return this.#people.get(this.table.seats[seat]).ghost ? (partner ?? seat) : seat;
  }

  rollerName(seat) {
    const roller = this.#rollsFor(seat);
    return roller === seat ? this.names[seat] : `${this.names[roller]}’s ghost`;
  }

  won(winner) {
    if (isSolo(this.table)) return pickWinner(this, winner);
    const { counts_points: counted, shows_points: shown, points, teams } = this.table;
    const behind = counted && shown && winnerBehind(this.table, points, [winner], this.wonByBunco);
    if (!behind || this.pad.needs_points) return this.#sayWon(winner);
    const doubt = `Their table’s tally has them behind, ${behind[0]} to ${behind[1]}.`;
    confirmThat(`${teams[winner]} won?`, doubt, "Yes, they won", () => this.#sayWon(winner));
  }

  #sayWon(winner, table = this.table) {
    const text = `Win for ${table.teams[winner]}`;
    const winners = playersOn(table, winner);
    // Do not ask for points after a roll-off that cannot have changed them: they are already in.
    if (!this.pad.needs_points || awaitsWinners(table)) {
      this.send("result", { winners }, text);
      return;
    }
    const save = (_, element) => {
      const points = checkedPoints(table, element, [winner], table === this.table ? this.wonByBunco : []);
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
    if (isSolo(this.table)) return askWhoWonAlone(this);
    const teams = this.table.teams.map((name, side) => [
      name,
      () => this.won(side),
      colourOf(this.table, side),
    ]);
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
