// @ts-check
// Any guest's score sheet, for a host who is asked "How many have I won?"

import { h } from "../lib/dom.js";
import { openLiveDialog } from "../night/live-dialog.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { sheetContents } from "../parts/sheet.js";
import { pickSomeone } from "./players.js";

/** @typedef {{ id: string, name: string }} Person */

export function askWhoseSheet() {
  pickSomeone("Whose score sheet?", () => peopleOf(night.view), openSheetOf);
}

/** @param {Person} person */
export function openSheetOf({ id, name }) {
  openLiveDialog(`${name}’s score sheet`, `?player=${id}`, (view) => {
    const her = view.players.find((/** @type {Person} */ player) => player.id === id);
    return her ? h("div.card.stack", sheetContents(view, her)) : h("p", "She is no longer on the list.");
  });
}
