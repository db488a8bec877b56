// @ts-check
// Changing a player's name. In a club's night a record is at stake, so the host says whose night it is.

import { answerButtons, openDialog } from "../lib/dialog.js";
import { night } from "../night/night.js";
import { club } from "../parts/club.js";
import { nameKey } from "../parts/words.js";
import { askWhichMember, memberCalled } from "./club-people.js";
import { askForName, namesake, tellApart } from "./names.js";

/** @import { Person } from "./names.js" */

/** @type {(name: string) => string} */
const letters = (name) => nameKey(name).replaceAll(" ", "");

/** @type {(person: Person, change: { name?: string, member?: string }) => void} */
const edit = ({ id, name }, change) =>
  night.send("edit_player", { player: id, ...change }, `Change to ${name}`);

/** @type {(person: Person) => void} */
export function openRename(person) {
  /** @type {(name: string, other: Person) => void} */
  const askAgain = (name, other) =>
    askForName(person.name, "Save", name, (again) => save(again, name), { hint: tellApart(other) });
  /** @type {(name: string, warned?: string) => void} */
  const save = (name, warned) => {
    const listed = name !== warned && namesake(name, person);
    if (listed) askAgain(name, listed);
    else if (!club || person.computer || letters(name) === letters(person.name)) edit(person, { name });
    else askWhoSheIs(person, name, (other) => askAgain(name, other));
  };
  askForName(person.name, "Save", person.name, save);
}

/** @type {(person: Person, name: string, needsAFullerName: (other: Person) => void) => void} */
function askWhoSheIs(person, name, needsAFullerName) {
  const hers = person.member || memberCalled(person.name)?.member;
  const named = memberCalled(name)?.member;
  const respell = () => {
    const member = hers ?? named ?? person.member;
    // Say who she is first: a new name that came with a new member would mean another person.
    if (member !== person.member) edit(person, { member });
    edit(person, { name, member });
  };
  const giveTheSeat = () => {
    if (hers && named === hers) return needsAFullerName({ name });
    askWhichMember(name, (her) => edit(person, { name, member: her?.member ?? "" }), needsAFullerName);
  };
  const answers = [
    ["The same person", "Only the spelling changes. Tonight stays on her record.", respell],
    ["Another person", `${name} plays instead. Tonight does not count for ${person.name}.`, giveTheSeat],
  ];
  if (hers && named && named !== hers) answers.reverse();
  openDialog(`Is ${name} the same person as ${person.name}?`, () =>
    answerButtons(answers, { firstIsLikely: false }),
  );
}
