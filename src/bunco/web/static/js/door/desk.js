// @ts-check
// What a desk can do, and how to take it back.

import { night } from "../night/night.js";
import { askWhenSheJoins, askWhenSheLeaves } from "../parts/from-round.js";
import { askAboutThePrizes } from "../parts/late-payment.js";
import { money } from "../parts/words.js";
import { guestsIn, guestWithId, walkInId, wasTakenBack } from "./guests.js";
import { doubts, rememberHerName, sender } from "./relay.js";

/** @import { Action } from "../night/outbox.js" */
/** @import { Change, Guest } from "./guests.js" */

/** @typedef {Pick<Guest, "id" | "name">} Named */
/** @typedef {{ text: string, people: Named[], round: number, at: number, undo: () => void }} Deed */

/** @type {Deed | null} */
let latest = null;

/** Call it before `night.show`. */
export function openTheDesk() {
  night.outbox.sendForTheDesk = (tap) => sender.send(tap);
}

/** @type {(type: string, fields: object, text: string) => void} */
export function sendFromTheDesk(type, fields, text) {
  night.outbox.add({ type, ...fields }, text, { desk: true });
}

export const everybody = () =>
  guestsIn(
    night.view,
    night.outbox.pending.map((tap) => tap.action),
  );

/** What this desk did last, unless the night has moved on or a doubt has been raised since. */
export function latestDeed() {
  if (doubts.all.some(({ at }) => latest && at > latest.at) || latest?.round !== night.view.round)
    latest = null;
  return latest;
}

export function undo() {
  const deed = latest;
  latest = null;
  deed?.undo();
}

/** @type {(people: Named[], then?: () => void) => void} `then` is called unless she closes the question. */
export function checkIn(people, then) {
  askWhenSheJoins(called(people), (round) => {
    then?.();
    did(`Checked in ${called(people)}`, people, () => comeOrGo(people, false, round));
    comeOrGo(people, true, round);
  });
}

/** @type {(guest: Named) => void} */
export function checkOut(guest) {
  askWhenSheLeaves(guest, (round) => {
    did(`${guest.name} is not here`, [guest], () => comeOrGo([guest], true, round));
    comeOrGo([guest], false, round);
  });
}

/** @type {(people: Named[], arrived: boolean, fromRound?: number) => void} */
export function comeOrGo(people, arrived, fromRound) {
  for (const guest of people)
    edit(guest, { arrived, ...when(fromRound) }, arrived ? "Check in" : "Not here:");
}

/** @type {(people: Named[], paid: boolean) => void} */
export function markPaid(people, paid) {
  const amount = money(people.length * night.view.pot.buy_in_cents);
  const text = paid ? `Took ${amount} from ${called(people)}` : `${called(people)} has not paid`;
  askAboutThePrizes(people, paid, (keepPrizes) => {
    did(text, people, () => pay(people, !paid, keepPrizes));
    pay(people, paid, keepPrizes);
  });
}

/** @type {(people: Named[], paid: boolean, keepPrizes?: boolean) => void} */
export function pay(people, paid, keepPrizes = true) {
  for (const guest of people)
    edit(guest, { paid, keep_prizes: keepPrizes }, paid ? "Payment from" : "Not paid:");
}

/**
 * Adds her, or brings back somebody who left. `wanted.paid` is true only if this desk took her money.
 * @type {(name: string, wanted: Change, then?: () => void) => void}
 */
export function addWalkIn(name, { paid, keeps_chair }, then) {
  askWhenSheJoins(name, (round) => {
    then?.();
    const her = { id: walkInId(name), name };
    const before = guestWithId(everybody(), her.id);
    const returning = before && !wasTakenBack(night.view, before);
    did(`Added ${name}`, [her], () => {
      if (!returning) return takeBack(her, round);
      comeOrGo([her], false, round);
      if (paid) pay([her], false);
    });
    // What she paid before she left stands, and a second payment is checked like any other.
    const payment = returning ? {} : { paid: Boolean(paid) || night.view.pot.buy_in_cents === 0 };
    sendFromTheDesk("add_player", { name, ...payment, unless_listed: true, ...when(round) }, `Add ${name}`);
    if (returning && paid) pay([her], true);
    if (keeps_chair) edit(her, { keeps_chair });
  });
}

/** @type {(walkIn: Named, fromRound?: number) => void} Takes her off the list, and her money out of the pot. */
export function takeBack({ id, name }, fromRound) {
  latest = null;
  sendFromTheDesk("remove_player", { player: id, ...when(fromRound) }, `Take off ${name}`);
}

/** @type {(guest: Named, change: Change & { keep_prizes?: boolean }, what?: string) => void} */
export function edit(guest, change, what = "Change to") {
  rememberHerName(guest, Boolean(change.name));
  sendFromTheDesk("edit_player", { player: guest.id, ...change }, `${what} ${guest.name}`);
}

/** @type {(text: string, people: Named[], undo: () => void) => void} */
function did(text, people, undo) {
  latest = { text, people, undo, round: night.view.round, at: Date.now() };
}

/** @type {(people: Named[]) => string} */
const called = (people) => (people.length === 1 ? people[0].name : `a party of ${people.length}`);

/**
 * With real dice the tap names the round that it was made in, so that the server refuses it in any other.
 * @type {(fromRound?: number) => Partial<Action>}
 */
function when(fromRound) {
  const { round, virtual, on_paper: onPaper } = night.view;
  return virtual || onPaper ? {} : { round, from_round: fromRound };
}
