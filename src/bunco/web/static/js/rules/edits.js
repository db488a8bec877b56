// @ts-check
// What she has changed on a rules form, and reading that back from a draft.

import { isRecord, isText, soundFields } from "../lib/draft.js";
import { given } from "../lib/page.js";
import { PLAYS } from "./plays.js";

/**
 * Each field is there only once she has set it.
 * @typedef {object} Edits
 * @property {Record<string, any>} [rules] By key.
 * @property {Record<string, any>} [settings] By key. The buy-in is in `buyIn`, as typed.
 * @property {string} [buyIn]
 * @property {string} [play]
 * @property {number} [computers]
 * @property {Record<string, string>} [typed] What is in each box of dice faces.
 * @property {Record<string, number>} [assumptions] Her answers under “How long will it take?”.
 * @property {string} [picked] The name of the saved rules or preset that she picked last.
 * @property {string} [name] The name to save them under.
 */

/** @type {(value: unknown) => boolean} An empty box is null. */
const isNumberOrEmpty = (value) => value === null || typeof value === "number";

/** @type {(value: unknown) => boolean} */
const isFaces = (value) =>
  Array.isArray(value) && value.every((face) => isText(face) || isNumberOrEmpty(face));

/** @type {(value: unknown, answers: object) => boolean} */
const isOneOf = (value, answers) => isText(value) && Object.hasOwn(answers, value);

/** @type {(check: (item: unknown) => boolean) => (value: unknown) => boolean} */
const isRecordOf = (check) => (value) => isRecord(value) && Object.values(value).every(check);

/** @type {(prize: any) => boolean} */
const isPrize = (prize) =>
  isOneOf(prize?.kind, given.form.prizeNames) && isNumberOrEmpty(prize.share) && isText(prize.label);

/**
 * Whether each kind of control can show a value. Whether the value is allowed is for the server to say.
 * @type {Record<string, (value: any, option: any) => boolean>}
 */
const CAN_SHOW = {
  number: isNumberOrEmpty,
  switch: (value) => typeof value === "boolean",
  choice: (value, { answers }) => isOneOf(value, answers),
  faces: isFaces,
  choice_or_dice: (value, { answers }) => isOneOf(value, answers) || isFaces(value),
  weights: isRecordOf(isNumberOrEmpty),
  prizes: (value) => Array.isArray(value) && value.every(isPrize),
};

/** @type {(values: unknown, options: any[]) => Record<string, any>} */
function soundOptions(values, options) {
  const check = (/** @type {any} */ option) => (/** @type {unknown} */ value) =>
    CAN_SHOW[option.control](value, option);
  return soundFields(values, Object.fromEntries(options.map((option) => [option.key, check(option)])));
}

/** @type {(kept: any) => Edits} Those edits in a draft that the form can show. */
export function editsIn(kept) {
  const { askedFirst, withThePrizes, more, settingOptions } = given.form;
  return {
    ...soundFields(kept, {
      buyIn: isText,
      play: (play) => isOneOf(play, PLAYS),
      computers: Number.isFinite,
      typed: isRecordOf(isText),
      assumptions: isRecordOf(Number.isFinite),
      picked: isText,
      name: isText,
    }),
    rules: soundOptions(kept?.rules, [...askedFirst, ...withThePrizes, ...more]),
    settings: soundOptions(kept?.settings, settingOptions),
  };
}
