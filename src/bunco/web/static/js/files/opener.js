// The button that opens a night file, a club file or a copy, the question that it may ask, and its answer.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { call } from "../lib/http.js";
import { button, link } from "../parts/basics.js";
import { FILE_TIMEOUT_MS } from "./copy.js";
import { restoreCards } from "./restore-cards.js";

/**
 * @typedef {object} Question About a club that is here already, and differs in the file.
 * @property {string} club Its code here.
 * @property {string} name
 * @property {string} here Its figures here, in words.
 * @property {string} file Its figures in the file.
 * @property {string} differences
 *
 * @typedef {object} Report
 * @property {string[]} said
 * @property {string[]} warnings
 * @property {{label: string, path: string}[]} links
 */

const ID = "file-opener";
/** @type {Report} */
const NOTHING = { said: [], warnings: [], links: [] };

export class FileOpener {
  #report = NOTHING;
  #busy = false;
  #redraw;
  #opened;

  /**
   * @param {() => void} redraw
   * @param {() => void} [opened] Called once a file has been opened.
   */
  constructor(redraw, opened = () => {}) {
    this.#redraw = redraw;
    this.#opened = opened;
  }

  /** @param {string} label */
  view(label) {
    const { said, warnings, links } = this.#report;
    const paragraphs = (lines) => lines.map((line) => h("p", line));
    const pick = ({ currentTarget }) => this.#busy || currentTarget.previousElementSibling.click();
    return h(
      "div.stack",
      { id: ID },
      // The input has no `accept`: a file that came by mail or chat may have lost its ending.
      h("input", { type: "file", hidden: true, onchange: ({ target }) => this.#picked(target) }),
      button(label, pick),
      h(
        "div.stack",
        { role: "status" },
        said.length > 0 && h("div.good-news.stack", paragraphs(said)),
        links.map(({ label, path }) => link(label, path, "primary")),
      ),
      h("div", { role: "alert" }, warnings.length > 0 && h("div.notice.stack", paragraphs(warnings))),
    );
  }

  /** @param {HTMLInputElement} input */
  #picked(input) {
    const [file] = input.files;
    input.value = ""; // otherwise picking the same file again would not count as a change
    if (file) this.#send(file, []);
  }

  /**
   * @param {File} file
   * @param {string[]} choices Her answers so far, each as CLUB:CHOICE.
   */
  async #send(file, choices) {
    this.#busy = true;
    this.#show({ said: [`Opening ${file.name}…`] });
    try {
      const query = new URLSearchParams(choices.map((choice) => ["choice", choice]));
      const path = choices.length > 0 ? `/api/files?${query}` : "/api/files";
      const answer = await call("POST", path, file, {}, FILE_TIMEOUT_MS);
      if (answer.questions.length > 0) {
        this.#show({ said: ["Nothing has been changed."] });
        this.#ask(answer.questions, file, choices);
      } else {
        this.#show(withCards(answer));
        this.#opened();
      }
    } catch (error) {
      this.#show({ warnings: [error.message] });
    }
    this.#busy = false;
  }

  /**
   * @param {Question[]} questions
   * @param {File} file
   * @param {string[]} choices
   */
  #ask([question, ...others], file, choices) {
    const choose = (choice) => () => {
      const made = [...choices, `${question.club}:${choice}`];
      if (others.length > 0) this.#ask(others, file, made);
      else this.#send(file, made);
    };
    openDialog(`Which ${question.name} do you want?`, () => [
      h(
        "ul",
        h("li", h("strong", "In the file: "), question.file),
        h("li", h("strong", "Here: "), question.here),
      ),
      h("p", question.differences),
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

  /** @param {Partial<Report>} report */
  #show(report) {
    this.#report = { ...NOTHING, ...report };
    this.#redraw();
    // Scroll to the answer: the button may be at the foot of the screen, with the answer out of sight.
    document.getElementById(ID).scrollIntoView({ block: "nearest" });
  }
}

/**
 * Stores a copy's score cards. The rest of it is stored already, so a failure here is only a warning.
 * @param {Report & { cards: unknown[] }} report
 * @returns {Report}
 */
function withCards(report) {
  if (report.cards.length === 0) return report;
  try {
    return { ...report, said: [...report.said, ...restoreCards(report.cards)] };
  } catch (error) {
    return { ...report, warnings: [...report.warnings, error.message] };
  }
}
