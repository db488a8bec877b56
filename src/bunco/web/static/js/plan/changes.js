// @ts-check
// Changing the seating plan: a guest's table or party, and a table's place or sponsor.

import { pickSomeone } from "../host/players.js";
import { choiceButtons, closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { field, form, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { sameName } from "../parts/words.js";
import { tablesOf } from "./tables.js";

/** @import { Person, PlannedTable } from "./tables.js" */

/** @type {(person: Person, table?: PlannedTable) => void} */
export function openGuest(person, table) {
  const leaveParty = () => setParty(person, "");
  openDialog(person.name, () =>
    choiceButtons([
      table && ["Swap her with…", () => openSwap(person, table), "primary"],
      ["Put her in a party with…", () => openJoin(person)],
      person.party && ["Take her out of her party", leaveParty],
    ]),
  );
}

/** @type {(person: Person, hers: PlannedTable) => void} */
function openSwap(person, hers) {
  const others = () =>
    tablesOf(night.view)
      .filter(({ number, waiting }) => number !== hers.number && !waiting)
      .map((table) => ({ ...table, name: [table.name, table.sponsor].filter(Boolean).join(" · ") }))
      .flatMap(({ name, people, emptyChairs }) => [
        ...people.map((other) => ({ id: other.id, name: other.name, note: name })),
        ...emptyChairs.slice(0, 1).map((id) => ({ id, name: "An empty chair", note: name })),
      ]);
  /** @param {Person} other */
  const swap = (other) => {
    const { round } = night.view;
    const players = [person.id, other.id];
    night.send(round ? "swap" : "swap_in_plan", { round, players }, `Move ${person.name}`);
  };
  pickSomeone(`Swap ${person.name} with…`, others, swap);
}

/** @type {(person: Person) => void} */
function openJoin(person) {
  const others = () =>
    peopleOf(night.view)
      .filter((/** @type {any} */ other) => other.id !== person.id && !other.left)
      .map((/** @type {Person} */ other) => ({ ...other, note: other.party ? `with ${other.party}` : "" }));
  /** @param {Person} other */
  const join = (other) => {
    const party = other.party ?? unusedPartyName(other.name);
    if (!other.party) setParty(other, party);
    setParty(person, party);
  };
  pickSomeone(`${person.name} comes with…`, others, join);
}

/** @type {(name: string) => string} A buyer who has been taken out of her party leaves it her name. */
function unusedPartyName(name) {
  const used = peopleOf(night.view).map((/** @type {Person} */ person) => person.party ?? "");
  let unused = name;
  for (let number = 2; used.some((/** @type {string} */ party) => sameName(party, unused)); number++) {
    unused = `${name.slice(0, 50)} (${number})`;
  }
  return unused;
}

/** @type {(person: Person, party: string) => void} */
const setParty = ({ id, name }, party) =>
  night.send("edit_player", { player: id, party }, `Change to ${name}`);

/** @type {(table: PlannedTable) => void} */
export function openTable(table) {
  openDialog(table.name, () =>
    choiceButtons([
      [
        table.sponsor ? "Change its sponsor’s name" : "Give it a sponsor’s name",
        () => openSponsor(table),
        "primary",
      ],
      night.view.round === 0 && ["Swap the whole table with…", () => openTableSwap(table)],
    ]),
  );
}

/** @type {(table: PlannedTable) => void} */
function openSponsor({ number, name, sponsor }) {
  /** @param {FormData} values */
  const save = (values) => {
    closeDialog();
    night.send("name_table", { number, sponsor: values.get("sponsor") }, `Sponsor of ${name}`);
  };
  const input = { name: "sponsor", value: sponsor, autofocus: true, autocomplete: "off" };
  openDialog(name, () =>
    form(
      save,
      nameField("Sponsor’s name", input),
      h("p.hint", "It is shown on the TV, and printed on the tent card. Leave it empty for none."),
      submitButton("Save"),
    ),
  );
}

/** @type {(table: PlannedTable) => void} */
function openTableSwap({ number, name }) {
  /** @param {FormData} values */
  const swap = (values) => {
    closeDialog();
    night.send("swap_in_plan", { round: 0, tables: [number, Number(values.get("other"))] }, `Move ${name}`);
  };
  const input = {
    name: "other",
    type: "number",
    inputmode: "numeric",
    min: 1,
    required: true,
    autofocus: true,
  };
  openDialog(`Swap ${name} with…`, () =>
    form(
      swap,
      field("Table number", { ...input, max: tablesOf(night.view).length }),
      submitButton("Swap them"),
    ),
  );
}
