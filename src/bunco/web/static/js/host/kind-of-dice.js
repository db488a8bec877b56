// @ts-check
// The lobby's card that says which dice tonight has, and changes them.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { night } from "../night/night.js";
import { button } from "../parts/basics.js";
import { count } from "../parts/words.js";
import { ON_ONE_DEVICE, PLAYS } from "../rules/plays.js";

const CHANGE = "Change the kind of dice";

/** @param {{ play: string }} view */
export function diceCard({ play }) {
  return h(
    "section.card.stack",
    { "aria-label": "Dice" },
    h("h2", "Dice"),
    h("p", { role: "status" }, PLAYS[play]),
    button(CHANGE, () => openDialog("How will you roll?", choices), "plain"),
  );
}

function choices() {
  /** @type {{ play: string, players: { computer?: boolean }[] }} */
  const { play: now, players } = night.view;
  const computers = players.filter((player) => player.computer).length;
  const others = Object.entries(PLAYS).filter(([play]) => play !== now);
  return [
    h("p", h("strong", "Now: "), PLAYS[now]),
    computers > 0 &&
      h("p.notice", `Real dice will take ${count(computers, "computer player")} off the list.`),
    choiceButtons(others.map(([play, words]) => [words, () => night.send("set_rules", { play }, CHANGE)])),
    edition.oneDevice && h("p.hint", ON_ONE_DEVICE),
  ];
}
