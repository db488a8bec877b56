// @ts-check
// Asking the host for a name, and finding who on the list has it already.

import { closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { form, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { sameName } from "../parts/words.js";

/**
 * @typedef {object} Person
 * @property {string} [id]
 * @property {string} name
 * @property {string} [member] Her id in the club. It is empty if she is not the person who was listed.
 * @property {boolean} [left]
 * @property {boolean} [arrived]
 * @property {boolean} [computer]
 */

/**
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => void} save
 * @param {{ hint?: string, shortcuts?: unknown }} [more] `shortcuts` are buttons that save typing.
 */
export function askForName(title, label, value, save, { hint, shortcuts } = {}) {
  /** @param {FormData} values */
  const submit = (values) => {
    closeDialog();
    save(String(values.get("name")).trim());
  };
  // With the focus in the box, a phone's keyboard would cover the shortcuts.
  const input = { name: "name", value, required: true, autofocus: !shortcuts, autocomplete: "off" };
  openDialog(title, () => [
    shortcuts,
    form(
      submit,
      hint && h("p", hint),
      nameField(shortcuts ? "Or type a name" : "Name", { ...input, autocapitalize: "words" }),
      submitButton(label),
    ),
  ]);
}

/** @type {() => Person[]} Somebody still waiting to be sent counts too. */
export function everybodyListed() {
  const adding = night.outbox.pending.map((tap) => tap.action).filter(({ type }) => type === "add_player");
  return [...peopleOf(night.view), ...adding.map(({ name, member }) => ({ name: name ?? "", member }))];
}

/** @type {(name: string, except?: Person) => Person | undefined} */
export const namesake = (name, except) =>
  everybodyListed().find((person) => (!except || person.id !== except.id) && sameName(person.name, name));

/** @type {(listed: Person) => string} */
export const tellApart = ({ name }) =>
  `There is another ${name}. Add a last name or an initial, to tell them apart.`;
