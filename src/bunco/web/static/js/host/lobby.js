// Before the seat draw: getting guests' phones in.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { button, linkField } from "../parts/basics.js";
import { invite } from "../parts/invite.js";
import { peopleOf } from "../parts/standings.js";
import { count } from "../parts/words.js";
import { phoneHelp } from "./phones.js";
import { addComputerButton, openAddPlayer, playerButtons } from "./players.js";

export function lobby(view) {
  const people = peopleOf(view);
  const joined = people.filter((person) => person.phone !== "none").length;
  return h(
    "div.lobby",
    h(
      "section.card.stack",
      { "aria-label": "Joining" },
      h("h2", view.play === "tally" ? "Phones are welcome, not needed" : "Send everyone this link"),
      view.play !== "tally" && linkField("The link to join", `${given.origin}/${given.code}`),
      invite(),
      phoneHelp(),
    ),
    h(
      "section.card.stack",
      { "aria-label": "Guests" },
      h("h2", `${count(people.length, "player")}, ${joined} on a phone`),
      playerButtons(people),
      button("Add a player", () => openAddPlayer(), "plain"),
      addComputerButton(view),
    ),
  );
}
