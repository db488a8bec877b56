// @ts-check
// What she is asked about a file's clubs before anything is changed.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} VersionsQuestion About a club that is here already, and differs in the file.
 * @property {"versions"} about
 * @property {string} club Its code here.
 * @property {string} name
 * @property {string} here Its figures here, in words.
 * @property {string} file Its figures in the file.
 * @property {string} differences
 *
 * @typedef {object} LinksQuestion About a club that is new here, and whose members have links.
 * @property {"links"} about
 * @property {string} club Its code in the file.
 * @property {string} name
 *
 * @typedef {(choice: string) => () => void} Choose
 */

/**
 * Asks each question in turn. If she closes one, `onAnswered` is never called.
 * @param {(VersionsQuestion | LinksQuestion)[]} questions
 * @param {string[]} choices Her answers so far, each as CLUB:CHOICE.
 * @param {(choices: string[]) => void} onAnswered
 */
export function askAbout([question, ...others], choices, onAnswered) {
  if (!question) return onAnswered(choices);
  /** @type {Choose} */
  const choose = (choice) => () => askAbout(others, [...choices, `${question.club}:${choice}`], onAnswered);
  if (question.about === "links") askAboutLinks(question, choose);
  else askWhichVersion(question, choose);
}

/** @type {(question: LinksQuestion, choose: Choose) => void} */
function askAboutLinks({ name }, choose) {
  openDialog(`Keep the links to ${name}?`, () => [
    h(
      "p",
      "The members can go on using the links and the calendar that they have, " +
        "but only if Bunco has the same web address here as it had before.",
    ),
    h("p", "If you cancelled a link after this file was saved, keeping the links makes it work again."),
    choiceButtons([
      ["Keep the links", choose("keep_links")],
      ["Start afresh, with new links", choose("afresh")],
    ]),
    h("p.hint", "Either way, the club keeps its members, dates, scores and money."),
  ]);
}

/** @type {(question: VersionsQuestion, choose: Choose) => void} */
function askWhichVersion({ name, file, here, differences }, choose) {
  openDialog(`Which ${name} do you want?`, () => [
    h("ul", h("li", h("strong", "In the file: "), file), h("li", h("strong", "Here: "), here)),
    h("p", differences),
    choiceButtons([
      ["Use the file’s", choose("file")],
      ["Keep the one here", choose("here")],
      ["Keep both", choose("both")],
    ]),
    h(
      "p.hint",
      "Using the file’s replaces the members, dates and money here, and cannot be undone. " +
        "A night that is not in the club stays among your nights, but leaves its season. If in doubt, keep both.",
    ),
  ]);
}
