// @ts-check
// Adding somebody to the list. A name that is on it already may be the same person, so the host is asked.

import { choiceButtons, closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { form, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { askWhenSheJoins } from "../parts/from-round.js";
import { sameName } from "../parts/words.js";

/** @typedef {{ id?: string, name: string, left?: boolean, arrived?: boolean }} Person */

/** @type {(title: string, label: string, value: string, save: (name: string) => void, hint?: string) => void} */
function askForName(title, label, value, save, hint) {
  /** @param {FormData} values */
  const submit = (values) => {
    closeDialog();
    save(String(values.get("name")).trim());
  };
  const input = { name: "name", value, required: true, autofocus: true, autocomplete: "off" };
  openDialog(title, () =>
    form(
      submit,
      hint && h("p", hint),
      nameField("Name", { ...input, autocapitalize: "words" }),
      submitButton(label),
    ),
  );
}

/** @type {(name: string, except?: Person) => Person | undefined} Somebody still waiting to be sent counts too. */
function namesake(name, except) {
  const adding = night.outbox.pending.map((tap) => tap.action).filter(({ type }) => type === "add_player");
  const people = [...peopleOf(night.view), ...adding.map((action) => ({ name: action.name ?? "" }))];
  return people.find((person) => (!except || person.id !== except.id) && sameName(person.name, name));
}

/** @type {(listed: Person) => string} */
const tellApart = ({ name }) =>
  `There is another ${name}. Add a last name or an initial, to tell them apart.`;

/** @param {Person} [replaced] */
export function openAddPlayer(replaced) {
  const title = replaced ? `Who takes ${replaced.name}’s place?` : "Who has come?";
  /** @type {(name: string, knownToBeAnother?: Person) => void} */
  const add = (name, knownToBeAnother) => {
    const listed = namesake(name);
    // The server numbers a second Ann, but takes a leaver's name to mean that she is back.
    if (!listed || (listed.name === knownToBeAnother?.name && !listed.left))
      return join(name, replaced, !listed);
    const another = () =>
      askForName(title, "Add her", name, (fuller) => add(fuller, listed), tellApart(listed));
    const [same, act] = asTheSamePerson(listed, replaced);
    openDialog(`${listed.name} is on the list already`, () =>
      choiceButtons([
        [same, act, "primary"],
        ["No, this is somebody else", another],
      ]),
    );
  };
  askForName(title, "Add her", "", add);
}

/** @type {(listed: Person, replaced?: Person) => [string, () => void]} */
function asTheSamePerson(listed, replaced) {
  if (listed.left) return ["That’s her: she is back", () => join(listed.name, replaced)];
  if (listed.arrived === false) return ["That’s her: check her in", () => checkIn(listed)];
  return ["That’s her: do not add her again", () => {}];
}

/**
 * `unlisted` says that this screen knew nobody of that name: another device may be adding her too.
 * @type {(name: string, replaced?: Person, unlisted?: boolean) => void}
 */
export function join(name, replaced, unlisted = false) {
  /** @param {number} [round] */
  const send = (round) =>
    night.send(
      "add_player",
      { name, replaces: replaced?.id, from_round: round, unless_listed: unlisted },
      `Add ${name}`,
    );
  askWhenSheJoins(name, send, replaced?.name);
}

/** @type {(person: Person) => void} */
export function checkIn({ id, name }) {
  askWhenSheJoins(name, (round) =>
    night.send("edit_player", { player: id, arrived: true, from_round: round }, `Check in ${name}`),
  );
}

/** @type {(person: Person) => void} */
export function openRename(person) {
  /** @type {(name: string, warned?: string) => void} */
  const save = (name, warned) => {
    const listed = name !== warned && namesake(name, person);
    if (listed) askForName(person.name, "Save", name, (again) => save(again, name), tellApart(listed));
    else night.send("edit_player", { player: person.id, name }, `Change to ${person.name}`);
  };
  askForName(person.name, "Save", person.name, save);
}
