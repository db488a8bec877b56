// @ts-check
// The pad for three or more who each play for herself: tap a name, and one row of buttons scores for her.

/** @import { Scorer } from "./entries.js" */

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { awaitsWinners, colourOf, hasLost, hasWon, isInPlay, sidesOf } from "../night/sides.js";
import { icon } from "./basics.js";
import { adders, shownPoints, unconfirmedBadge } from "./pad-pieces.js";
import { pickedSides } from "./solo-winners.js";
import { firstNames } from "./words.js";

/** Whose name was tapped last. It is forgotten with the round. */
let chosen = { round: 0, player: "" };

/** @type {(scorer: Scorer, rolling: boolean) => unknown} `rolling` says that this device can add points now. */
export function soloPanels(scorer, rolling) {
  const { table, at } = scorer;
  const player = chosen.round === at.round ? chosen.player : table.first_roller;
  const inPlay = sidesOf(table).filter((side) => isInPlay(table, side));
  const current = rolling ? inPlay.find((side) => table.seats[side] === player) : undefined;
  const picking = night.view.you.may_score && awaitsWinners(table);
  const names = firstNames(scorer.names);

  /** @param {number} side */
  const tile = (side) => {
    const crowned = hasWon(table, side) || pickedSides(scorer).includes(side);
    const look = `${colourOf(table, side)} ${hasLost(table, side) ? "lost" : ""} ${crowned ? "won" : ""}`;
    const contents = [
      h("span.name", crowned && [icon("crown"), h("span.unseen", "Winner: ")], names[side]),
      " ",
      h("span.score", shownPoints(table, side), unconfirmedBadge(scorer, side)),
      table.next_steps[side] && h("span.goes", ` ${table.next_steps[side]}`),
    ];
    if (!(rolling || picking) || !inPlay.includes(side)) return h("p.tile", { class: look }, contents);
    const onclick = () => {
      if (picking) return night.unsettled || scorer.won(side);
      chosen = { round: at.round, player: table.seats[side] };
      night.redraw();
    };
    const pressed = picking ? crowned : side === current;
    return h(
      "button.button.tile",
      {
        type: "button",
        class: look,
        "aria-pressed": pressed,
        "aria-disabled": picking && night.unsettled,
        onclick,
      },
      contents,
    );
  };

  return [
    h("div.tiles", { "data-count": sidesOf(table).length }, sidesOf(table).map(tile)),
    rolling &&
      (current === undefined
        ? h("div.for-her.nobody", h("p", "Tap whoever has the dice."))
        : h(
            "div.for-her",
            { class: colourOf(table, current) },
            h("p", { role: "status" }, "Points for ", h("strong", scorer.shortNames[current])),
            adders(scorer, current),
          )),
  ];
}
