// Giving a night a later guest list.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { form, submitButton } from "../parts/basics.js";
import { askWhenSheJoins } from "../parts/from-round.js";
import { GuestList, guestListFields } from "../parts/guest-list.js";
import { count } from "../parts/words.js";

export function openLaterList() {
  const list = new GuestList(drawDialog);
  const known = () => new Set(night.view.players.map((player) => player.name.toLowerCase()));
  async function add() {
    try {
      const { guests } = await list.settled();
      closeDialog();
      askWhenSheJoins("everyone new", (round) =>
        night.send("add_list", { guests, from_round: round }, "Add the list"),
      );
    } catch (error) {
      list.problem = error.message;
      drawDialog();
    }
  }
  openDialog("Add a list", () => {
    const names = known();
    const already = list.roster?.guests.filter((guest) => names.has(guest.name.toLowerCase())).length;
    const note = already > 0 && h("p.note", `${count(already, "name")} on it will not be added again.`);
    return form(add, guestListFields(list, "Who else is coming?"), note, submitButton("Add them"));
  });
}
