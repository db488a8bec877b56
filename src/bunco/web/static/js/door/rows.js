// @ts-check
// A guest's row. A button that has been tapped stays where it is and does nothing, so a second tap is harmless.

import { h } from "../lib/dom.js";
import { atThePrizes } from "../night/view.js";
import { spokenButton } from "../parts/basics.js";
import { money } from "../parts/words.js";
import { markPaid } from "./desk.js";
import { openGuest } from "./dialogs.js";
import { owes } from "./guests.js";

/** @import { View } from "../night/feed.js" */
/** @import { Guest } from "./guests.js" */

/**
 * @typedef {object} RowOptions
 * @property {string} [table]
 * @property {boolean} waiting Whether to say that a tap about her has not been sent.
 * @property {boolean} owed Whether she has owed at any time since this list was chosen.
 * @property {() => void} checkIn
 */

/** @type {(view: View, guest: Guest, options: RowOptions) => unknown} */
export function row(view, guest, { table, waiting, owed, checkIn }) {
  const { name, party, arrived } = guest;
  const awaitsASeat = arrived && !table && !waiting && view.round > 0 && view.round < view.rounds;
  const seat = awaitsASeat && !atThePrizes(view) ? `Plays from round ${view.round + 1}` : table;
  const notes = [
    seat,
    view.namesakes?.[guest.id],
    party && `Party: ${party}`,
    guest.keeps_chair && "Keeps her chair",
  ].filter(Boolean);
  const owing = owes(view, guest);
  return h(
    "li",
    { key: guest.id, class: arrived && "here" },
    h(
      "p",
      h("strong", name),
      notes.map((note) => h("small", " ", note)),
      waiting && h("small.unsent", " Waiting to be sent"),
    ),
    h(
      "div.buttons",
      arrived ? done("✓\u00a0Here", `${name} is here`) : mark("Check in", `Check in: ${name}`, checkIn),
      spokenButton("More", `More: ${name}`, () => openGuest(guest), "plain"),
      owed && [
        h("span.owes", owing && `Owes ${money(view.pot.buy_in_cents)}`),
        owing
          ? mark("Paid", `Paid: ${name}`, () => markPaid([guest], true), "")
          : done("✓ Paid", `${name} has paid`),
      ],
    ),
  );
}

/** @type {(label: string, spoken: string, onclick: () => void, style?: string) => unknown} */
export const mark = (label, spoken, onclick, style = "primary") =>
  spokenButton(label, spoken, onclick, `marks ${style}`);

/** @type {(label: string, spoken: string) => unknown} It is still a button, so it keeps the keyboard's focus. */
export const done = (label, spoken) =>
  h("button.button.done", { type: "button", "aria-label": spoken, "aria-disabled": true }, label);
