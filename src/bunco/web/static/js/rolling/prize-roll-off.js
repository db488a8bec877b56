// Those who are tied for a prize roll for it, each on her own screen, while everyone watches.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { icon } from "../parts/basics.js";
import { announceTurn, landedDice, rollButton } from "./roll-button.js";

const MAX_SHOWN = 6;

/** Nothing is shown before the tied prize has been turned over, which would spoil it. */
export function prizeRollOff(view, faceUp) {
  const rollOff = view.virtual?.prize_roll_off;
  const place = view.prizes.findIndex((prize) => prize.kind === rollOff?.kind);
  const mine = rollOff?.turns.find((turn) => turn.player === view.you.player);
  const hers = Boolean(mine && !mine.over);
  if (view.prizes.length > 0) announceTurn(hers);
  if (!rollOff || (place >= faceUp && !mine)) return null;

  const byPoints = [...rollOff.turns].sort((a, b) => (b === mine) - (a === mine) || b.points - a.points);
  const shown = rollOff.turns.length > MAX_SHOWN ? byPoints.slice(0, MAX_SHOWN) : rollOff.turns;
  const roll = (label, { player, ready_at }, extra) =>
    rollButton(label, ready_at, "roll_for_prize", { kind: rollOff.kind, player }, extra);
  const next =
    view.you.host && !hers && rollOff.turns.find((turn) => !turn.over && !night.person(turn.player).computer);
  return h(
    "section.card.stack.roll-off",
    { "aria-label": "Roll-off" },
    h("h2", `Roll-off: ${view.prizes[place].name}`),
    h("p", { role: "status" }, news(view, rollOff)),
    hers && roll("Roll", mine),
    h(
      "ul",
      shown.map((turn) => turnLine(turn, rollOff)),
    ),
    next && roll(`Roll for ${night.name(next.player)}`, next, ""),
  );
}

function news(view, { winner, lap }) {
  if (view.paused) return "The host has paused the night.";
  if (winner) return `${night.name(winner)} wins it!`;
  return `${lap > 1 ? "Still level! " : ""}One turn each, rolling ${view.number_up}.`;
}

function turnLine({ player, points, over, dice, rolls }, { winner }) {
  return h(
    "li",
    { key: player },
    h(
      "span.name",
      player === winner && icon("crown"),
      ` ${night.name(player)} `,
      over && h("small.hint", "done"),
    ),
    dice && landedDice(dice, rolls),
    h("strong", points),
  );
}
