// @ts-check
// Entering a roll of real dice: three taps, or one for a miss. The keypad is the roller's, so that two people
// do not type one roll, though anyone at the table can ask for it.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { newId } from "../lib/id.js";
import { night } from "../night/night.js";
import { colourOf, seatsOf, sideOf } from "../night/sides.js";
import { button, dice, die, spokenButton } from "../parts/basics.js";

/** @import { Scorer } from "../parts/entries.js" */

const SECOND_TAP_MS = 1200;

/** The roll being typed. `seen` is what the screen showed at its first die. */
let typed = { faces: /** @type {number[]} */ ([]), seen: 0 };
/** The table as it was last drawn, to notice the dice passing and other people's entries. */
let last = { place: "", turn: "", order: 0 };
let passedAt = -Infinity;
let hadKeypad = false;
/** Why the keypad is put away until she asks for it again. */
let interruption = "";
/** @type {Set<string>} The ids of the rolls that were typed here. */
const ownRolls = new Set();
/** @type {Set<string>} Whom she has offered to type for, such as a guest with no phone, by round. */
const helping = new Set();
/** Who was said to roll first, at a table that has a custom of its own. */
let starter = { place: "", seat: -1 };

/** @type {(scorer: Scorer) => boolean} Whether rolls are waiting for the Wi-Fi, so that nobody's turn is known. */
export const heldRolls = (scorer) => Boolean(night.outbox.stuck) && scorer.unconfirmed.length > 0;

/** @type {(scorer: Scorer) => unknown} */
export function diceEntry(scorer) {
  follow(scorer);
  const { table, at } = scorer;
  const me = night.view.you.player;
  const opening = table.rolling.anyone_may_roll;
  if (opening && scorer.unconfirmed.length === 0) return firstRoll(scorer);
  const roller = opening ? me : table.rolling.roller;
  const name = night.name(roller);
  const help = `${at.round}/${roller}`;
  const anothers = table.seats.includes(me) && roller !== me;
  hadKeypad = !interruption && (!anothers || helping.has(help));
  if (hadKeypad) return keypad(scorer, name);
  const next = interruption ? "next " : "";
  return aside(interruption, anothers ? `Enter the ${next}roll for ${name}` : "Enter the next roll", () => {
    interruption = "";
    helping.add(help);
  });
}

/** @type {(scorer: Scorer) => number} Whose roll is typed next, or -1 if the table has yet to say. */
function seatToRoll({ table, at }) {
  if (!table.rolling.anyone_may_roll) return table.turn;
  return starter.place === `${at.round}/${at.table}`
    ? starter.seat
    : table.seats.indexOf(night.view.you.player);
}

/**
 * Anyone may start. A guest's keypad is for her own roll, and a shared device first asks whose it is.
 * @type {(scorer: Scorer) => unknown}
 */
function firstRoll(scorer) {
  const { table, at } = scorer;
  const seat = seatToRoll(scorer);
  /** @param {number} chosen */
  const choice = (chosen) => {
    const choose = () => {
      starter = { place: `${at.round}/${at.table}`, seat: chosen };
      helping.add(`${at.round}/${table.seats[chosen]}`);
      night.redraw();
    };
    return [scorer.rollerName(chosen), choose, colourOf(table, sideOf(table, chosen))];
  };
  const ask = () =>
    openDialog("Who rolls first?", () => h("div.pairs", choiceButtons(seatsOf(table).map(choice))));
  hadKeypad = seat >= 0;
  if (!hadKeypad) return button("Who rolls first?", ask, "primary");
  const name = scorer.rollerName(seat);
  const hers = table.seats[seat] === night.view.you.player;
  return [
    keypad(scorer, name),
    button(hers ? "Somebody else starts" : `${name} starts. Change`, ask, "plain"),
  ];
}

/**
 * Puts the keypad away when somebody else makes an entry, since she may be about to type that very roll.
 * A half-typed roll is dropped too, or its last dice would begin the next.
 * @type {(scorer: Scorer) => void}
 */
function follow(scorer) {
  const { table, at } = scorer;
  const seat = seatToRoll(scorer);
  const roller = table.rolling.anyone_may_roll ? table.seats[seat] : table.rolling.roller;
  const place = `${at.round}/${at.table}`;
  const now = { place, turn: `${seat}/${roller}`, order: table.last_entry?.order ?? 0 };
  const passed = now.place !== last.place || now.turn !== last.turn;
  if (passed && last.place) passedAt = performance.now();
  const entry = table.last_entry;
  const overtaken = now.order > last.order && !ownRolls.has(entry.id);
  const mayRepeatIt = hadKeypad || (interruption && !passed);
  const halfTyped = typed.faces.length > 0;
  if (now.place !== last.place || now.order < last.order) interruption = "";
  else if (overtaken) interruption = mayRepeatIt ? `Just entered by ${entry.by}: ${entry.text}.` : "";
  else if (halfTyped && passed) interruption = "The dice have passed, so that roll was not sent.";
  if (overtaken) helping.clear();
  if (passed || overtaken) {
    if (hadKeypad && interruption) holdStill();
    typed = { faces: [], seen: 0 };
  }
  last = now;
}

/** @type {(words: string, label: string, choose: () => unknown) => unknown} */
function aside(words, label, choose) {
  const onclick = () => {
    choose();
    holdStill();
    night.redraw();
  };
  return h("div.dice-aside", words && h("p", { role: "alert" }, words), button(label, onclick, "plain"));
}

/** @type {(scorer: Scorer, name: string) => unknown} */
function keypad(scorer, name) {
  const { faces } = typed;
  /** @type {(fields: object, text: string) => void} */
  const send = (fields, text) => {
    const id = newId();
    ownRolls.add(id);
    // Name the seat, in case the dice have passed meanwhile. With taps waiting, it is unknown.
    const waiting = scorer.table.rolling.anyone_may_roll ? scorer.unconfirmed : scorer.pending;
    scorer.send("roll", { id, seat: waiting.length ? undefined : seatToRoll(scorer), ...fields }, text);
  };
  /** @param {number} face */
  const add = (face) => {
    if (faces.length === 0) typed.seen = scorer.seen;
    faces.push(face);
    if (faces.length < 3) return night.redraw();
    const rolled = faces.splice(0);
    send({ dice: rolled, seen: typed.seen }, `Rolled ${rolled.join("-")}`);
  };
  const clear = () => {
    faces.length = 0;
    night.redraw();
  };
  return h(
    "div.dice-entry",
    { role: "group", "aria-label": `Tap the three dice that ${heldRolls(scorer) ? "were" : name} rolled` },
    [1, 2, 3, 4, 5, 6].map((face) => spokenButton(die(face), `Die showing ${face}`, () => add(face))),
    faces.length > 0
      ? button([dice(faces), "Start again"], clear, "wide")
      : missButton(() => send({ miss: true }, "A miss")),
  );
}

/**
 * Ignores a tap just after the dice have passed: that is a double tap, or a second person's.
 * @type {(miss: () => void) => unknown}
 */
function missButton(miss) {
  const wait = passedAt + SECOND_TAP_MS - performance.now();
  if (wait > 0) night.redrawIn("miss", wait + 5);
  const onclick = () => {
    if (wait > 0) return;
    passedAt = performance.now();
    miss();
  };
  return h(
    "button.button.wide",
    { type: "button", "aria-disabled": wait > 0, onclick },
    "Miss: pass the dice",
  );
}
