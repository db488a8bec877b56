// @ts-check
// Names that Bunco has already, from an earlier night or an older draft. They are ticked rather than put in
// the box, where “Mary and Jo” or “Lee, Pat” would be read afresh as two people.

import { h } from "../lib/dom.js";
import { isText, soundFields } from "../lib/draft.js";
import { checkbox } from "../parts/fields.js";
import { areTexts, isYesOrNo } from "./roster.js";

/**
 * @typedef {object} KnownPerson
 * @property {string} name
 * @property {boolean} ticked
 * @property {boolean} paid
 * @property {string} note
 * @property {string[]} contacts
 */

const MAX_UNFOLDED = 40;

/** @type {Record<string, string>} */
const NOTES = {
  regular: "",
  alternate: "was an alternate",
  absent: "did not come",
  struck_off: "was taken off the list",
};

/** @type {(details: Partial<KnownPerson>) => KnownPerson} */
const knownPerson = (details) => ({
  name: "",
  ticked: true,
  paid: true,
  note: "",
  contacts: [],
  ...details,
});

/** @type {(people: { name: string, standing: string }[]) => KnownPerson[]} */
export const peopleFromANight = (people) =>
  people.map(({ name, standing }) =>
    knownPerson({ name, ticked: standing === "regular", note: NOTES[standing] }),
  );

/** @type {(kept: unknown[]) => KnownPerson[]} */
export function peopleFromADraft(kept) {
  const checks = { name: isText, ticked: isYesOrNo, paid: isYesOrNo, note: isText, contacts: areTexts };
  return kept.map((person) => knownPerson(soundFields(person, checks))).filter(({ name }) => name);
}

/** @type {(question: string, people: KnownPerson[], onChange: (people: KnownPerson[]) => void) => unknown} */
export function tickList(question, people, onChange) {
  const boxes = people.map((person) => {
    const note = person.note || (!person.paid && "not paid");
    return checkbox([person.name, note && h("small", ` (${note})`)], {
      ".checked": person.ticked,
      onchange: () => onChange(people.map((p) => (p === person ? { ...p, ticked: !p.ticked } : p))),
    });
  });
  const list = h("div.known-people", boxes);
  return h(
    "fieldset",
    h("legend.question", question),
    people.length > MAX_UNFOLDED ? h("details", h("summary", `See all ${people.length} names`), list) : list,
  );
}
