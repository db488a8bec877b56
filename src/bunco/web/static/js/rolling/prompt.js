// @ts-check
// The line under the dice table, which says who is to do what.

/** @import { View } from "../night/feed.js" */
/** @import { Scorer } from "../parts/entries.js" */

import { hasWon, isHidden, isSolo, partnersOf, sideOf, stepOf, winningTeams } from "../night/sides.js";
import { awaitsTarget } from "../night/view.js";
import { icon } from "../parts/basics.js";
import { HIDDEN_POINTS } from "../parts/round.js";
import { aTie } from "../parts/table-news.js";
import { whoRollsForTheNumber } from "../parts/target.js";
import { listed } from "../parts/words.js";

const MAX_NAMED = 3;

/** @typedef {{ hers: boolean, tied: boolean, mySeat: number, turnKnown: boolean }} State */

/** @type {(view: View, scorer: Scorer, state: State) => unknown} */
export function prompt(view, scorer, { hers, tied, mySeat, turnKnown }) {
  const { table, shortNames } = scorer;
  if (!turnKnown)
    return "Go on entering every roll here in order, whoever rolls it. The score will catch up.";
  if (view.paused) return "The host has paused the night.";
  if (table.status === "done") return outcome(scorer, mySeat);
  if (table.status === "waiting") return beforeTheRound(view, scorer, mySeat);
  if (isHidden(table)) return HIDDEN_POINTS;
  if (tied) return tie(view, scorer);
  const roller = table.seats.indexOf(table.rolling.roller);
  const forGhost = roller === table.turn ? "" : " for the ghost";
  /** @type {Record<string, unknown>} */
  const stages = { finishing: [icon("bell"), " Last rolls. "], roll_off: "Roll-off! " };
  const stage = table.false_bell ? "No bell: play on. " : stages[table.status];
  if (awaitsTarget(view) || table.rolling.anyone_may_roll) return [stage, opening(view, scorer, mySeat)];
  return [stage, hers ? `Your turn${forGhost}!` : `${shortNames[roller]} is rolling${forGhost}.`];
}

/** @type {(scorer: Scorer, mySeat: number) => string} */
function outcome({ table }, mySeat) {
  const winners = `${listed(winningTeams(table))} won`;
  if (mySeat < 0) return `${winners}!`;
  const mySide = sideOf(table, mySeat);
  const lost = isSolo(table) ? `${winners}.` : "You lost.";
  return `${hasWon(table, mySide) ? "You won!" : lost} ${stepOf(table, mySeat)}`;
}

/** @type {(view: View, scorer: Scorer, mySeat: number) => unknown} */
function beforeTheRound(view, scorer, mySeat) {
  const partners = mySeat < 0 ? [] : partnersOf(scorer.table, mySeat).map((seat) => scorer.shortNames[seat]);
  return [
    view.break && "Time for dessert! ",
    partners.length > 0 && `You are with ${listed(partners)}. `,
    opening(view, scorer, mySeat),
  ];
}

/** @type {(view: View, scorer: Scorer, mySeat: number) => string} */
function opening(view, { table, shortNames }, mySeat) {
  if (awaitsTarget(view)) return whoRollsForTheNumber(view);
  if (!table.first_roller)
    return mySeat < 0 ? "The table decides who starts." : "If you start, enter your roll.";
  const first = table.seats.indexOf(table.first_roller);
  return first === mySeat ? "You roll first." : `${shortNames[first]} rolls first.`;
}

/** @type {(view: View, scorer: Scorer) => string} */
function tie(view, { table, shortNames }) {
  if (!table.awaits_high_die) return aTie(view, table);
  if (isSolo(table) && table.tie.seats.length <= MAX_NAMED) {
    const level = listed(table.tie.seats.map((/** @type {number} */ seat) => shortNames[seat]));
    return `A tie! ${level} roll one die each.`;
  }
  const again = table.last_roll?.length === table.seats.length;
  return `${again ? "Still level!" : "A tie!"} One die each: the highest wins.`;
}
