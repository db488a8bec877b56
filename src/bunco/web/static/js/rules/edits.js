// @ts-check
// What she has changed on a rules form, and reading that back from a draft.

import { isRecord, isText, soundFields } from "../lib/draft.js";
import { given } from "../lib/page.js";
import { PLAYS } from "./plays.js";
import { questions } from "./questions.js";
import { numberIn } from "./typing.js";

/**
 * Each field is there only once she has set it.
 * @typedef {object} Edits
 * @property {Record<string, any>} [rules] By key.
 * @property {Record<string, any>} [settings] By key.
 * @property {string} [play]
 * @property {number | string} [computers]
 * @property {Record<string, string>} [typed] Her own text in each box, whose value is in the fields above.
 * @property {Record<string, number>} [assumptions] Her answers under “How long will it take?”.
 * @property {string} [picked] The name of the saved rules or preset that she picked last.
 * @property {Edits} [own] The unnamed rules that she had set before she picked others.
 * @property {string} [name] The name to save them under.
 */

/** @type {(value: unknown) => boolean} An empty box is null, and what could not be read is text. */
const isFromABox = (value) => value === null || typeof value === "number" || isText(value);

/** @type {(value: unknown) => boolean} */
const isFaces = (value) => Array.isArray(value) && value.every(isFromABox);

/** @type {(value: unknown, answers: object) => boolean} */
const isOneOf = (value, answers) => isText(value) && Object.hasOwn(answers, value);

/** @type {(check: (item: unknown) => boolean) => (value: unknown) => boolean} */
const isRecordOf = (check) => (value) => isRecord(value) && Object.values(value).every(check);

/** @type {(value: unknown) => boolean} */
const isYesOrNo = (value) => typeof value === "boolean";

/** @type {(prize: any) => boolean} */
const isPrize = (prize) =>
  isOneOf(prize?.kind, given.form.prizes.kinds) &&
  isText(prize.label) &&
  isFromABox(prize.share) &&
  [prize.cents, prize.place, prize.from_players].every((number) => Number.isInteger(number ?? 0)) &&
  [prize.id, prize.amount, prize.fewest].every((text) => text === undefined || isText(text));

/**
 * Whether each kind of control can show a value. Whether the value is allowed is for the server to say.
 * @type {Record<string, (value: any, option: any) => boolean>}
 */
const CAN_SHOW = {
  number: isFromABox,
  optional_number: isFromABox,
  text: isText,
  switch: isYesOrNo,
  either: isYesOrNo,
  length: isFaces,
  choice: (value, { answers }) => isOneOf(value, answers),
  faces: isFaces,
  choice_or_dice: (value, { answers }) => isOneOf(value, answers) || isFaces(value),
  weights: isRecordOf(isFromABox),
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
  const rules = soundOptions(
    kept?.rules,
    questions().filter(({ isSetting }) => !isSetting),
  );
  const settings = soundOptions(
    kept?.settings,
    questions().filter(({ isSetting }) => isSetting),
  );
  const edits = soundFields(kept, {
    play: (play) => isOneOf(play, PLAYS),
    computers: (computers) => Number.isFinite(computers) || isText(computers),
    typed: isRecordOf(isText),
    assumptions: isRecordOf(Number.isFinite),
    picked: isText,
    name: isText,
  });
  // Earlier releases had fewer fields in a prize, and kept the buy-in apart from the other settings.
  if (rules.prizes) {
    rules.prizes = rules.prizes.map((/** @type {object} */ prize) => ({
      ...given.form.prizes.plain,
      ...prize,
    }));
  }
  if (isText(kept?.buyIn)) {
    edits.typed = { ...edits.typed, buy_in_cents: kept.buyIn };
    settings.buy_in_cents = numberIn(kept.buyIn, { unit: "dollars", blank_is_zero: true });
  }
  const own = isRecord(kept?.own) && { own: editsIn({ ...kept.own, own: undefined }) };
  return { ...edits, ...own, rules, settings };
}
