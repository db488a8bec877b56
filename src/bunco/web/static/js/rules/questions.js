// @ts-check
// Which questions apply, and the values that are then in force. The conditions come from the server.

import { given } from "../lib/page.js";
import { prizesIn } from "./prize-rows.js";
import { readWhole } from "./typing.js";

/**
 * Everything on a form, whether or not it is on show.
 * @typedef {object} Answers
 * @property {Record<string, any>} rules
 * @property {Record<string, any>} settings
 * @property {string} play
 * @property {string} purpose
 * @property {Record<string, string>} [typed]
 */

/** @typedef {{ fact: string, among: unknown[], holds: boolean }} Condition */
/** @typedef {{ key: string, control: string, when: Condition[][], isSetting: boolean } & Record<string, any>} Question */

/** @type {() => Question[]} */
export const questions = () => given.form.questions;

/** @type {(key: string) => boolean} Whether it is a setting that the form may send. */
export const isSetting = (key) => questions().some((question) => question.key === key && question.isSetting);

/** @type {(question: Question) => string} Where the text of its box is kept, in `typed`. */
export const boxOf = ({ key, control }) => (control === "length" ? `${key}/length` : key);

/** @type {(answers: Answers) => Map<string, Question>} The questions that apply, by key. */
export function asked({ rules, settings, play, purpose }) {
  /** @type {Record<string, unknown>} */
  const facts = { ...rules, ...settings, play, purpose };
  const kinds = rules.prizes.map((/** @type {{ kind: string }} */ prize) => prize.kind);
  const isMet = (/** @type {Condition} */ { fact, among, holds }) =>
    among.some((value) => (fact === "prizes" ? kinds.includes(value) : facts[fact] === value)) === holds;
  const applying = questions().filter(({ when }) => when.some((all) => all.every(isMet)));
  return new Map(applying.map((question) => [question.key, question]));
}

/**
 * A rule that is not on show counts as its default, so it can do nothing that she cannot see.
 * @type {(answers: Answers) => Record<string, any>}
 */
export function rulesInForce(answers) {
  const onShow = asked(answers);
  const inForce = (/** @type {[string, any]} */ [key, usual]) => {
    const question = onShow.get(key);
    const value = answers.rules[key];
    if (!question) return [key, usual];
    if (question.control === "prizes") return [key, prizesIn(value, given.form.prizes.kinds)];
    if (question.control !== "length") return [key, value];
    const length = readWhole(answers.typed?.[boxOf(question)] ?? String(value.length)) ?? 0;
    return [
      key,
      Array.from({ length: length > question.most ? 0 : length }, (_, n) => usual[n % usual.length]),
    ];
  };
  return Object.fromEntries(Object.entries(given.form.rules).map(inForce));
}
