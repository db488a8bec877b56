// @ts-check
// How things stand at a guest's table, in a sentence or two that are addressed to her.

/** @import { View } from "../night/feed.js" */

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import {
  bestOfTheRest,
  hasWon,
  isInPlay,
  isSolo,
  lacksOtherWinners,
  sideOf,
  stepOf,
  winningTeams,
} from "../night/sides.js";
import { hasPoints } from "../night/view.js";
import { icon } from "./basics.js";
import { listed } from "./words.js";

/** @type {(view: View, table: any, player: string) => unknown} */
export function tableNews(view, table, player) {
  const side = sideOf(table, table.seats.indexOf(player));
  switch (table.status) {
    case "waiting": {
      const star = view.round === 1 && table.number === 1 && !table.only_table;
      return [
        star && h("strong", icon("star"), " You drew a star! "),
        table.same_company && "Same seats. ",
        whoRollsFirst(table, player) || "Ready to roll.",
      ];
    }
    case "playing":
      return [
        table.false_bell && h("strong", "No bell: play on. "),
        hasPoints(table) ? soFar(table, side) : whoRollsFirst(table, player) || "Roll!",
      ];
    case "finishing":
      return [icon("bell"), ` ${view.pad.after_bell}`];
    case "roll_off":
      return tieNews(view, table, side);
    default:
      return [h("strong", outcome(table, side)), stepOf(table, table.seats.indexOf(player))];
  }
}

/** @type {(table: any, player: string | null) => string} Empty where the table has a custom of its own. */
function whoRollsFirst({ first_roller: roller }, player) {
  if (!roller) return "";
  return roller === player ? "You roll first." : `${night.name(roller)} rolls first.`;
}

/** @type {(table: any, side: number) => string} */
function soFar(table, side) {
  const [ours, theirs] = [table.points[side], bestOfTheRest(table.points, side)];
  if (!isSolo(table)) return `Us ${ours}, them ${theirs}.`;
  return `You ${ours}, ${table.sides.length > 2 ? "best of the rest" : table.teams[1 - side]} ${theirs}.`;
}

/** @type {(table: any) => string} */
const thoseLevel = (table) => listed(table.tie.seats.map((/** @type {number} */ seat) => table.teams[seat]));

/** @type {(view: View, table: any) => string} Without teams, only some of the table are in it. */
export const aTie = (view, table) =>
  `${isSolo(table) ? `${thoseLevel(table)} are level!` : "A tie!"} ${view.pad.roll_off}`;

/** @type {(view: View, table: any, side: number) => string} */
function tieNews(view, table, side) {
  if (lacksOtherWinners(table)) return `${listed(winningTeams(table))} won. Who else did?`;
  if (isInPlay(table, side)) return aTie(view, table);
  return `${hasWon(table, side) ? "You won! " : ""}${thoseLevel(table)} are settling a tie.`;
}

/** @type {(table: any, side: number) => string} */
function outcome(table, side) {
  const won = hasWon(table, side);
  if (!isSolo(table)) {
    const score = hasPoints(table) ? ` ${table.points[side]}–${bestOfTheRest(table.points, side)}` : "";
    return won ? `You won${score}! ` : `You lost${score}. `;
  }
  const counted = hasPoints(table) && table.counts_points;
  if (won) return counted ? `You won with ${table.points[side]}! ` : "You won! ";
  return `${listed(winningTeams(table))} won. ${counted ? `You scored ${table.points[side]}. ` : ""}`;
}
