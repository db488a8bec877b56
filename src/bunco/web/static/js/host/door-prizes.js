// Door prizes and raffles, at any time of the night.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { holdStillForLonger } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { announcedDraw } from "../night/view.js";
import { field } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";

let tickets = ["", ""];

/** A reminder, since the winner hides the rest of the night from the TV. */
export function announcementCard(view) {
  const draw = announcedDraw(view);
  return (
    draw &&
    h(
      "section.card.stack",
      { key: "announcement", "aria-label": "On the TV" },
      h("p", h("strong", "On the TV. "), `${draw.name}: ${draw.winner}`),
      putAwayButton(draw),
    )
  );
}

const putAwayButton = ({ id }) =>
  moveButton("Take it off the TV", () => night.send("put_away_draw", { draw: id }, "Take it off the TV"), "");

export function openDoorPrizes() {
  let label = "";
  const draw = (fields) => {
    holdStillForLonger();
    night.send("draw_door_prize", fields, "The draw");
  };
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
      prize.id === night.view.announced && putAwayButton(prize),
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
