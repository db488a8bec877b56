// Those who are tied for a prize roll for it, each on her own screen, while everyone watches.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { icon } from "../parts/basics.js";
import { announceTurn, landedDice, rollButton } from "./roll-button.js";

const MAX_SHOWN = 6;

/** Nothing is shown before the tied prize has been turned over, which would spoil it. */
export function prizeRollOff(view, faceUp) {
  const rollOff = view.virtual?.prize_roll_off;
  const index = view.prizes.findIndex(({ kind, place }) => kind === rollOff?.kind && place === rollOff.place);
  const mine = rollOff?.turns.find((turn) => turn.player === view.you.player);
  const hers = Boolean(mine && !mine.over);
  if (view.prizes.length > 0) announceTurn(hers);
  if (!rollOff || (index >= faceUp && !mine)) return null;

  const prize = view.prizes[index];
  const title = rollOff.goal ? "Play-off" : "Roll-off";
  const first = (turn) => turn === mine || hasTheDice(turn, rollOff);
  const byPoints = [...rollOff.turns].sort((a, b) => first(b) - first(a) || b.points - a.points);
  const shown = rollOff.turns.length > MAX_SHOWN ? byPoints.slice(0, MAX_SHOWN) : rollOff.turns;
  const roll = (label, { player, ready_at }, extra) =>
    rollButton(label, ready_at, "roll_for_prize", { kind: prize.kind, place: prize.place, player }, extra);
  const next =
    view.you.host && !hers && rollOff.turns.find((turn) => !turn.over && !night.person(turn.player).computer);
  return h(
    "section.card.stack.roll-off",
    { "aria-label": title },
    h("h2", `${title}: ${prize.name}`),
    h("p", { role: "status" }, news(view, prize, rollOff)),
    hers && roll("Roll", mine),
    h(
      "ul",
      shown.map((turn) => turnLine(turn, rollOff)),
    ),
    shown.length < rollOff.turns.length && h("p.hint", `and ${rollOff.turns.length - shown.length} more`),
    next && roll(`Roll for ${night.name(next.player)}`, next, ""),
  );
}

/** In a play-off they roll one at a time. */
const hasTheDice = (turn, { goal }) => Boolean(goal) && !turn.over;

function news(view, prize, { winner, lap, goal }) {
  if (view.paused) return "The host has paused the night.";
  if (winner) return `${night.name(winner)} wins it!`;
  if (goal) return prize.to_settle;
  return `${lap > 1 ? "Still level! " : ""}One turn each, rolling ${view.number_up}.`;
}

function turnLine(turn, rollOff) {
  const { player, points, over, dice, rolls } = turn;
  const { winner, goal } = rollOff;
  const note = goal ? !over && "has the dice" : over && "done";
  return h(
    "li",
    { key: player, class: hasTheDice(turn, rollOff) && "has-the-dice" },
    h(
      "span.name",
      player === winner && icon("crown"),
      ` ${night.name(player)} `,
      note && h("small.hint", note),
    ),
    dice && landedDice(dice, rolls),
    h("strong", points),
  );
}
