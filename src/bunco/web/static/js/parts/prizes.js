// The prizes, turned over one by one.

import { h } from "../lib/dom.js";
import { cheer } from "../lib/sound.js";
import { night } from "../night/night.js";
import { icon } from "./basics.js";
import { listed, money } from "./words.js";

const REVEAL_MS = 3000;
const LONG_NAME = 16;
const MAX_NAMED = 8;

let turned = null;
let turnedAt = 0;

/**
 * How many prizes are face up. Call it on every draw: a screen that watched the last round end gets the
 * ceremony, and one opened afterwards gets the results.
 */
export function prizesTurned(view) {
  const ready = view.prizes.filter((prize) => prize.decided || prize.tied.length > 0).length;
  turned = Math.min(turned ?? ready, ready);
  if (turned === ready) {
    if (ready === 0) turnedAt = Date.now();
    return turned;
  }
  if (turnedAt === 0 || Date.now() - turnedAt >= REVEAL_MS) {
    turned += 1;
    turnedAt = Date.now();
    cheer();
  }
  night.redrawIn("reveal", 250);
  return turned;
}

export function prizeCards(view, faceUp, footer = () => null) {
  const cards = view.prizes.map((prize, place) => prizeCard(view, prize, place < faceUp, footer));
  const { left_over_cents: leftOver, cents } = view.pot;
  const potLine = `The pot is ${money(cents)}${leftOver ? `, with ${money(leftOver)} left over` : ""}.`;
  const raised = view.pot.charity_cents > 0 && ` ${view.pot.kept}`;
  return h(
    "div.stack",
    cards.length
      ? h("ol.prizes", { "aria-live": "polite" }, cards)
      : h("p", "No prizes tonight. Well played!"),
    (cents > 0 || raised) && view.phase === "over" && faceUp >= cards.length && h("p.pot", potLine, raised),
  );
}

function prizeCard(view, prize, faceUp, footer) {
  const up = faceUp && (prize.decided || prize.tied.length > 0);
  const gift = [prize.amount_cents > 0 && money(prize.amount_cents), prize.label]
    .filter(Boolean)
    .join(" and ");
  const names = winners(prize);
  const mine = up && prize.winners.includes(view.you.player);
  return h(
    "li.prize",
    {
      key: prize.kind,
      class: `${up ? "face-up" : ""} ${mine ? "mine" : ""} ${prize.tied.length ? "tied" : ""}`,
    },
    h("h2", prize.name),
    up
      ? h("p.winner", { class: names.length > LONG_NAME && "long" }, names)
      : h("p.winner", icon("star"), h("span.unseen", "Still to come")),
    h("p", up && (prize.tied.length ? `Tied with ${prize.reason}. Roll off!` : prize.reason)),
    gift && h("p.gift", gift),
    up && footer(prize),
  );
}

function winners(prize) {
  const shared = prize.winners.length > 1 && prize.amount_cents > 0;
  const people = prize.decided ? prize.winners : prize.tied;
  const names = people.map((id, place) => night.name(id) + (shared ? ` (${money(prize.cents[place])})` : ""));
  if (names.length > MAX_NAMED && (!prize.decided || !night.view.you.host)) return `${names.length} players`;
  return names.length ? listed(names) : "Nobody";
}
