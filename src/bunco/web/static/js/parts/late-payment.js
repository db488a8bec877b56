// @ts-check
// Once play has finished, the prizes may have been handed out. So a change to who has paid asks about them.

import { answerButtons, openDialog } from "../lib/dialog.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { club } from "./club.js";
import { money } from "./words.js";

/** @typedef {(keepPrizes: boolean) => void} Send */

const KEEP = "Leave the prizes as they are";
const REDO = "Work the prizes out again";

/** @type {(people: { id: string, name: string }[], paid: boolean, send: Send) => void} */
export function askAboutThePrizes(people, paid, send) {
  const { view } = night;
  const onlyTakesBack = people.every(({ id }) => night.person(id)?.in_the_pot === paid);
  // Before the prizes, keeping them matters only if the tap is held up until after them.
  if (!atThePrizes(view) || onlyTakesBack) return send(true);
  const who = people.length === 1 ? people[0].name : "Her party";
  const amount = money(people.length * view.pot.buy_in_cents);
  if (paid) {
    const where = club ? "goes to the kitty" : "counts in the takings";
    ask(`${who} has paid`, send, `The ${amount} came late, and ${where}.`, "It was in the pot all along.");
  } else {
    const short = club ? "The kitty is" : "The takings are";
    ask(`${who} has not paid`, send, `${short} ${amount} short.`, `The ${amount} was never in the pot.`);
  }
}

/** @type {(send: Send) => void} */
export function askAboutAListsPayments(send) {
  const changes = `Only the ${club ? "kitty changes" : "takings change"}.`;
  ask("This changes who has paid", send, changes, "The list says what was in the pot all along.");
}

/** @type {(title: string, send: Send, ifKept: string, ifRedone: string) => void} */
function ask(title, send, ifKept, ifRedone) {
  openDialog(title, () =>
    answerButtons([
      [KEEP, ifKept, () => send(true)],
      [REDO, ifRedone, () => send(false)],
    ]),
  );
}
