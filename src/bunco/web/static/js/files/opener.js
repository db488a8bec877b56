// The button that opens a night file, a club file or a copy, the question that it may ask, and its answer.

import { h } from "../lib/dom.js";
import { button, link } from "../parts/basics.js";
import { askAbout } from "./questions.js";
import { restoreCards } from "./restore-cards.js";
import { Upload } from "./upload.js";

/**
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
    if (!file) return;
    const opening = `Opening ${file.name}…`;
    const onProgress = (progress) => {
      this.#report = { ...NOTHING, said: [opening, progress] };
      this.#redraw();
    };
    this.#send(new Upload(file, onProgress), opening, []);
  }

  /**
   * @param {Upload} upload
   * @param {string} opening What to show meanwhile.
   * @param {string[]} choices Her answers so far, each as CLUB:CHOICE.
   */
  async #send(upload, opening, choices) {
    this.#busy = true;
    this.#show({ said: [opening] });
    try {
      const answer = await upload.open(choices);
      if (answer.questions.length > 0) {
        this.#show({ said: ["Nothing has been changed."] });
        askAbout(answer.questions, choices, (made) => this.#send(upload, opening, made));
      } else {
        this.#show(withCards(answer));
        this.#opened();
      }
    } catch (error) {
      this.#show({ warnings: [error.message] });
    }
    this.#busy = false;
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
