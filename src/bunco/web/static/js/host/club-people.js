// @ts-check
// Which of the club's people a name means. Only a device that holds a key of the club knows any of them.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { club } from "../parts/club.js";
import { byName, nameKey, sameName } from "../parts/words.js";
import { everybodyListed } from "./names.js";

/** @import { ClubPerson } from "../parts/club.js" */
/** @import { Person } from "./names.js" */

const people = club?.people ?? [];

/** @type {(name: string) => ClubPerson | undefined} Whoever has this name, or else once had it. */
export const memberCalled = (name) =>
  people.find((her) => sameName(her.name, name)) ??
  people.find((her) => her.other_names.some((other) => sameName(other, name)));

/** @type {() => ClubPerson[]} The members and alternates who could still be added. */
export function membersNotListed() {
  const listed = everybodyListed().filter(({ left }) => !left);
  const ids = new Set(listed.map(({ member, name }) => member || memberCalled(name)?.member));
  return people.filter((her) => !her.former && !ids.has(her.member)).sort(byName);
}

/**
 * Finds who in the club a typed name means. Unless it is plainly hers, the host is asked.
 * @param {string} name
 * @param {(her?: ClubPerson) => void} found It is given nobody if the club does not know the name.
 * @param {(namesake: Person) => void} isAnother For somebody else, who needs a fuller name.
 */
export function askWhichMember(name, found, isAnother) {
  const her = memberCalled(name);
  if (!her || (!her.former && nameKey(her.name) === nameKey(name))) return found(her);
  const why = sameName(her.name, name)
    ? `${her.name} ${her.former ? "used to be" : "is"} in the club.`
    : `${her.name} has played as ${name} before.`;
  openDialog(`Is this ${her.name}?`, () => [
    h("p", why),
    choiceButtons([
      ["Yes, that’s her", () => found(her), "primary"],
      ["No, this is somebody else", () => isAnother({ name })],
    ]),
  ]);
}
