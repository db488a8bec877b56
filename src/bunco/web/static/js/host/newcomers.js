// @ts-check
// Adding somebody to the list. A name that is on it already may be the same person, so the host is asked.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { askWhenSheJoins } from "../parts/from-round.js";
import { askWhichMember, membersNotListed } from "./club-people.js";
import { askForName, namesake, tellApart } from "./names.js";

/** @import { Person } from "./names.js" */

/** @param {Person} [replaced] */
export function openAddPlayer(replaced) {
  const title = replaced ? `Who takes ${replaced.name}’s place?` : "Who has come?";
  /** @type {(name: string, knownToBeAnother?: Person) => void} */
  const add = (name, knownToBeAnother) => {
    const listed = namesake(name);
    /** @type {(other: Person) => void} */
    const askAgain = (other) =>
      askForName(title, "Add her", name, (fuller) => add(fuller, other), { hint: tellApart(other) });
    if (!listed) return askWhichMember(name, (her) => join(her ?? { name }, replaced, true), askAgain);
    // The server numbers a second Ann, but takes a leaver's name to mean that she is back.
    if (listed.name === knownToBeAnother?.name && !listed.left) return join({ name }, replaced);
    const [same, act] = asTheSamePerson(listed, replaced);
    openDialog(`${listed.name} is on the list already`, () =>
      choiceButtons([
        [same, act, "primary"],
        ["No, this is somebody else", () => askAgain(listed)],
      ]),
    );
  };
  askForName(title, "Add her", "", add, { shortcuts: memberButtons(replaced) });
}

/** @type {(replaced?: Person) => unknown} Nothing, outside a club. */
function memberButtons(replaced) {
  const choices = membersNotListed().map((her) => [her.name, () => join(her, replaced)]);
  return (
    choices.length > 0 &&
    h("div.pairs", { role: "group", "aria-label": "From the club" }, choiceButtons(choices))
  );
}

/** @type {(listed: Person, replaced?: Person) => [string, () => void]} */
function asTheSamePerson(listed, replaced) {
  if (listed.left) return ["That’s her: she is back", () => join(listed, replaced)];
  if (listed.arrived === false) return ["That’s her: check her in", () => checkIn(listed)];
  return ["That’s her: do not add her again", () => {}];
}

/**
 * `unlisted` says that this screen knew nobody of that name: another device may be adding her too.
 * @type {(person: Person, replaced?: Person, unlisted?: boolean) => void}
 */
export function join({ name, member }, replaced, unlisted = false) {
  /** @param {number} [round] */
  const send = (round) =>
    night.send(
      "add_player",
      { name, member, replaces: replaced?.id, from_round: round, unless_listed: unlisted },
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
