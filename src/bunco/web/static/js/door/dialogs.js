// @ts-check
// The door's dialogs: more about one guest, her real name, and a walk-in.

import { choiceButtons, closeDialog, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { form, submitButton } from "../parts/basics.js";
import { checkbox, nameField } from "../parts/fields.js";
import { askWhenSheLeaves } from "../parts/from-round.js";
import { money, sameName } from "../parts/words.js";
import { addWalkIn, checkIn, checkOut, edit, everybody, markPaid, pay, takeBack } from "./desk.js";
import { guestWithId, isAWalkIn, numbered, owes, partyOf, wasTakenBack } from "./guests.js";

/** @import { Change, Guest } from "./guests.js" */

const NAME_BOX = {
  name: "name",
  required: true,
  pattern: ".*\\S.*",
  autofocus: true,
  autocapitalize: "words",
};

/** @type {Set<string>} The guests whom this desk has named, so that it can mend its spelling. */
const namedHere = new Set();

/** @type {(choices: unknown[]) => unknown} Each is keyed, so a change from another desk makes a new button. */
const marks = (choices) =>
  choiceButtons(choices, "button.button.marks").map((/** @type {any} */ node) => ({
    ...node,
    props: { ...node.props, key: node.children[0] },
  }));

/** @param {Guest} tapped */
export function openGuest({ id, name }) {
  openDialog(name, () => {
    const { view } = night;
    const guests = everybody();
    const guest = guestWithId(guests, id);
    if (!guest || guest.left) return h("p", "She is no longer on the list.");
    const party = partyOf(guests, guest);
    const missing = party.filter(({ arrived }) => !arrived);
    const owing = party.filter((member) => owes(view, member));
    const buyIn = view.pot.buy_in_cents;
    return marks([
      guest.unnamed && ["Give her real name", () => openName(guest)],
      !guest.unnamed && namedHere.has(id) && ["Correct her name", () => openName(guest)],
      guest.arrived
        ? ["She is not here after all", () => checkOut(guest)]
        : ["Check her in", () => checkIn([guest])],
      missing.length > 1 && [`Check in ${missing.length} of her party`, () => checkIn(missing)],
      buyIn > 0 && [guest.paid ? "She has not paid" : "She has paid", () => markPaid([guest], !guest.paid)],
      owing.length > 1 && [`Her party has paid ${money(owing.length * buyIn)}`, () => markPaid(owing, true)],
      [
        guest.keeps_chair ? "She can move after all" : "She cannot move, so she keeps her chair",
        () => edit(guest, { keeps_chair: !guest.keeps_chair }),
      ],
      isAWalkIn(view, guest) && ["Take her off the list", () => openTakeBack(guest)],
    ]);
  });
}

/** @param {Guest} guest */
function openTakeBack(guest) {
  const buyIn = guest.paid ? night.view.pot.buy_in_cents : 0;
  confirmThat(
    `Take ${guest.name} off the list?`,
    buyIn > 0 ? `Her ${money(buyIn)} comes out of the pot. Give it back to her.` : "She will not be counted.",
    "Yes, take her off",
    () => askWhenSheLeaves(guest, (round) => takeBack(guest, round)),
  );
}

/** @param {Guest} guest */
function openName(guest) {
  /** @type {(values: FormData) => void} */
  const save = (values) => {
    const name = String(values.get("name")).trim();
    const rename = () => {
      namedHere.add(guest.id);
      edit(guest, { name }, "A name for");
    };
    const other = everybody().find(
      (other) => other.id !== guest.id && !other.left && sameName(other.name, name),
    );
    closeDialog();
    if (!other) return rename();
    openDialog(`${other.name} is on the list already`, () =>
      marks([
        ["That’s her: leave this seat as it is", () => {}, "primary"],
        ["No, this is somebody else", rename],
      ]),
    );
  };
  const box = nameField("Her name", { ...NAME_BOX, value: guest.unnamed ? "" : guest.name });
  openDialog(guest.name, () => form(save, box, submitButton("Save her name")));
}

/** @type {(typed: string, onAdded: (name: string) => void) => void} */
export function openWalkIn(typed, onAdded) {
  /** @type {(values: FormData) => void} */
  const add = (values) => {
    const name = String(values.get("name")).trim();
    const wanted = { paid: values.has("paid") };
    const listed = everybody().find(
      (guest) => sameName(guest.name, name) && !wasTakenBack(night.view, guest),
    );
    /** @type {(name: string) => void} */
    const addAs = (name) => addWalkIn(name, wanted, () => onAdded(name));
    closeDialog();
    if (!listed) return addAs(name);
    const hasPaid = wanted.paid && listed.paid;
    const thatsHer = () => admit(listed, { paid: wanted.paid && !hasPaid }, () => onAdded(listed.name));
    openDialog(`${listed.name} is on the list already`, () => [
      hasPaid && h("p", "If that’s her, she has paid. Take no more money from her."),
      marks([
        ["That’s her: check her in", thatsHer, "primary"],
        ["No, this is somebody else", () => addAs(numbered(everybody(), name))],
      ]),
    ]);
  };
  const buyIn = night.view.pot.buy_in_cents;
  const paid = buyIn > 0 && checkbox(`She has paid ${money(buyIn)}`, { name: "paid", checked: true });
  const box = nameField("Name", { ...NAME_BOX, value: typed });
  openDialog("A walk-in", () => form(add, box, paid, submitButton("Add her")));
}

/**
 * A walk-in turns out to be on the list. She is never marked unpaid: she may have paid beforehand.
 * @type {(guest: Guest, wanted: Change, then?: () => void) => void}
 */
export function admit(guest, wanted, then) {
  if (guest.left) return addWalkIn(guest.name, wanted, then);
  const theRest = () => {
    then?.();
    if (wanted.paid) pay([guest], true);
    if (wanted.keeps_chair) edit(guest, { keeps_chair: true });
  };
  if (guest.arrived) theRest();
  else checkIn([guest], theRest);
}
