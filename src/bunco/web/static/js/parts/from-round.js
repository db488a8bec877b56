// @ts-check
// With real dice the app cannot see a round start or end, so it asks which round a coming or going is for.

import { answerButtons, confirmThat, openDialog } from "../lib/dialog.js";
import { night } from "../night/night.js";
import { isSolo, partnersOf } from "../night/sides.js";
import { atThePrizes, hasNotPlayed } from "../night/view.js";

/** @import { View } from "../night/feed.js" */
/** @import { Table } from "../night/sides.js" */

/** @typedef {(fromRound?: number) => void} Send */

/** @type {(view: View) => boolean} */
export const roomDecides = (view) => view.round > 0 && !view.virtual && !view.on_paper && !atThePrizes(view);

/**
 * @param {string} name
 * @param {Send} send
 * @param {string} [instead] The name of somebody whose seat she takes.
 */
export function askWhenSheJoins(name, send, instead) {
  const { view } = night;
  if (!roomDecides(view)) return send();
  const { round } = view;
  const ghost =
    !view.tables.some(isSolo) &&
    view.players.some((/** @type {{ ghost: boolean }} */ player) => player.ghost);
  if (!instead && hasAnEmptyChair(view, name)) {
    return ask(`From which round does ${name} play?`, send, [
      [round < view.rounds ? "From the next round" : "Too late to play", `She misses round ${round}.`],
      ["From this round", "She gets her chair and her points back."],
    ]);
  }
  if (view.phase !== "ready" && !ghost && !instead) return send(round + 1); // this round has no chair for her
  const change = view.tables.some(isSolo) ? "She pulls up a chair." : "The tables will change.";
  const seat = ghost ? "A ghost gives up its seat." : `We have not started. ${change}`;
  const next = round < view.rounds ? "From the next round" : "Too late to play";
  ask(`From which round does ${name} play?`, send, [
    [next, instead ? `${instead} keeps round ${round}.` : `Round ${round} has begun. Nobody moves now.`],
    ["From this round", instead ? `Round ${round} counts for her, not for ${instead}.` : seat],
  ]);
}

/** @type {(view: View, name: string) => boolean} Whether she left during this round, perhaps by a slip. */
const hasAnEmptyChair = ({ tables }, name) =>
  tables
    .flatMap((/** @type {{ vacated_by?: string[] }} */ table) => table.vacated_by ?? [])
    .some((/** @type {string} */ id) => night.name(id) === name);

/** @type {(id: string) => boolean} If so she keeps her seat for this round, since two ghosts cannot be partners. */
export function isRollingForAGhost(id) {
  const { phase, tables } = night.view;
  const table = tables.find((/** @type {Table} */ { seats }) => seats.includes(id));
  const partners = table && phase !== "ready" ? partnersOf(table, table.seats.indexOf(id)) : [];
  return partners.some((seat) => night.person(table.seats[seat]).ghost);
}

/** @type {(person: { id: string, name: string }, send: Send) => void} */
export function askWhenSheLeaves({ id, name }, send) {
  const { view } = night;
  const table = view.tables.find((/** @type {Table} */ { seats }) => seats.includes(id));
  if (!table || !roomDecides(view)) return send();
  if (isRollingForAGhost(id)) {
    const why = `Round ${view.round} has begun and she rolls for a ghost, so it counts for her.`;
    return confirmThat(`${name} is leaving?`, why, "Yes, she is leaving", () => send(view.round + 1));
  }
  const isHerFirstRound = view.round === 1 || hasNotPlayed(night.person(id) ?? {});
  const buyIn =
    night.person(id)?.on_her_word && isHerFirstRound && view.pot.buy_in_cents > 0
      ? " Her buy-in comes out of the pot."
      : "";
  ask(`From which round is ${name} out?`, send, [
    [view.round < view.rounds ? "From the next round" : "After this round", `She keeps round ${view.round}.`],
    ["From this round", `She does not play round ${view.round}, and gets no win or points from it.${buyIn}`],
  ]);
}

/** @type {(send: Send) => void} For a newer list, which takes people off and may add others. */
export function askWhenTheyComeAndGo(send) {
  const { view } = night;
  if (!roomDecides(view)) return send();
  if (view.phase !== "ready") return send(view.round + 1);
  ask("From which round do these changes count?", send, [
    [
      view.round < view.rounds ? "From the next round" : "After this round",
      `Round ${view.round} has begun. Nobody moves now.`,
    ],
    ["From this round", "We have not started. The tables may change."],
  ]);
}

/** @type {(question: string, send: Send, answers: [next: string[], now: string[]]) => void} */
function ask(question, send, [next, now]) {
  const { round, break: dessert } = night.view;
  /** @type {(answer: string[], fromRound: number) => unknown[]} */
  const choice = (answer, fromRound) => [...answer, () => send(fromRound)];
  // Most of an evening is spent in mid-round, but nobody is rolling during dessert.
  const choices = [choice(next, round + 1), choice(now, round)];
  if (dessert) choices.reverse();
  openDialog(question, () => answerButtons(choices));
}
