// Door prizes and raffles, at any time of the night.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { field } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";

let tickets = ["", ""];

export function openDoorPrizes() {
  let label = "";
  const draw = (fields) => night.send("draw_door_prize", fields, "The draw");
  const range = () => tickets.map(Number);
  const ticket = (words, end) => {
    const oninput = (event) => {
      tickets = tickets.with(end, event.target.value);
      night.redraw();
    };
    return field(words, { type: "number", inputmode: "numeric", min: 0, ".value": tickets[end], oninput });
  };
  const oninput = (event) => {
    label = event.target.value;
  };
  const latest = (prize) => {
    const again = () =>
      draw({ label: prize.label, tickets: prize.tickets, digits: prize.digits, instead_of: prize.id });
    return h(
      "div.card.stack.late",
      h("p.headline", `${prize.name}: ${prize.winner}`),
      moveButton("Not here? Draw again", again, ""),
    );
  };
  openDialog("Door prizes and raffles", () => {
    const [last, ...earlier] = [...night.view.door_prizes].reverse();
    return [
      h("div", { role: "status" }, last && latest(last)),
      nameField("What is the prize?", { placeholder: "Gift basket", oninput }),
      moveButton("Draw a guest’s name", () => draw({ label })),
      h(
        "fieldset",
        h("legend", "Or a raffle ticket"),
        h("div.pairs", ticket("From number", 0), ticket("To number", 1)),
      ),
      tickets.every(Boolean) &&
        moveButton("Draw a ticket", () => draw({ label, tickets: range(), digits: tickets[0].length })),
      earlier.length > 0 &&
        h(
          "ul.bullets",
          earlier.map(({ name, winner }) => h("li", `${name}: ${winner}`)),
        ),
    ];
  });
}
