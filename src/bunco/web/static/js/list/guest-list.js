// @ts-check
// A guest list being typed or uploaded: how the server reads it, and what the host has answered and edited.

import { debounce } from "../lib/debounce.js";
import { isRecord, isText, soundFields } from "../lib/draft.js";
import { call } from "../lib/http.js";
import { nameKey } from "../parts/words.js";
import {
  answersAbout,
  answersFromChoice,
  answersToAsks,
  choiceFromAnswers,
  remember,
  rememberedAnswers,
  soundAnswers,
} from "./answers.js";
import { peopleFromADraft } from "./known-people.js";
import { rosterForADraft, rosterFromADraft } from "./roster.js";
import { editsFromADraft, guestOf, rowsOf, rowsToSend } from "./rows.js";

/** @import { Answers } from "./answers.js" */
/** @import { KnownPerson } from "./known-people.js" */
/** @import { Choice, Guest, Roster } from "./roster.js" */
/** @import { Edits, Row } from "./rows.js" */

const OVER_THE_LIMIT_BYTES = 5_000_001;
export const LIST_TIMEOUT_MS = 60_000;
/** One reading finds the sheets, the next the headings, the next the ticket types, and the last has her answers. */
const MAX_READINGS = 4;

export class GuestList {
  text = "";
  /** @type {File | null} */
  file = null;
  /** It outlasts a reload, as `roster` does and `file` cannot. */
  fileName = "";
  /** @type {KnownPerson[]} */
  known = [];
  /** @type {Roster | null} */
  roster = null;
  /** @type {Edits} */
  edits = {};
  /** @type {Choice} */
  choice = {};
  /** @type {Answers} Those that she has given in this form. */
  answers = {};
  /** @type {(Error & { isTransient?: boolean }) | null} */
  problem = null;
  /** @type {Answers} */
  #nightsAnswers = {};
  #fetchNightsAnswers;
  /** Counts the changes that call for another reading. */
  #revision = 0;
  /** @type {{ roster: Roster | null, edits: Edits, rows: Row[] } | undefined} A redraw asks for the rows often. */
  #cached;

  /**
   * @param {() => void} onChange
   * @param {object} [start]
   * @param {KnownPerson[]} [start.known] People to tick, above the box.
   * @param {unknown} [start.kept] An earlier list's `draft`.
   * @param {boolean} [start.namesOnly] For a club, which has no use for who has paid or for parties.
   * @param {() => Promise<Answers>} [start.nightsAnswers] They overrule those that this browser remembers.
   */
  constructor(onChange, { known = [], kept, namesOnly = false, nightsAnswers } = {}) {
    const checks = { text: isText, known: Array.isArray, file: isRecord, edits: isRecord, answers: isRecord };
    const draft = soundFields(kept, checks);
    this.onChange = onChange;
    this.namesOnly = namesOnly;
    this.#fetchNightsAnswers = nightsAnswers;
    this.text = draft.text ?? "";
    this.known = draft.known ? peopleFromADraft(draft.known) : known;
    this.edits = editsFromADraft(draft.edits);
    this.answers = soundAnswers(draft.answers);
    if (isText(draft.file?.name)) {
      this.fileName = draft.file.name;
      this.roster = rosterFromADraft(draft.file);
    }
    if (!this.empty) this.#readSoon();
  }

  get empty() {
    return !this.text && !this.fileName && this.known.length === 0 && this.rows.length === 0;
  }

  /** Whether all that is left of a file is what was read from it before a reload. */
  get fileIsGone() {
    return Boolean(this.fileName) && !this.file;
  }

  get rows() {
    const { roster, edits } = this;
    if (this.#cached?.roster !== roster || this.#cached.edits !== edits) {
      this.#cached = { roster, edits, rows: rowsOf(roster, edits) };
    }
    return this.#cached.rows;
  }

  /** Everyone who is coming, as far as the server has read. */
  get guests() {
    return this.#everyone().filter(({ coming }) => coming !== false);
  }

  /** Those who are ticked above the box, and are typed or in the file as well. */
  get listedTwice() {
    const ticked = new Set(this.#ticked.map(({ name }) => nameKey(name)));
    return this.rows.filter(({ name }) => ticked.has(nameKey(name)));
  }

  /** Her own answers that bear on this list, whenever she gave them. */
  get herAnswers() {
    return this.roster && !this.fileIsGone ? answersAbout(this.roster, this.#allAnswers) : this.answers;
  }

  get draft() {
    const { text, known, edits, fileName: name, roster } = this;
    const file = name && roster ? { name, ...rosterForADraft(roster) } : undefined;
    return { text, known, file, edits, answers: this.herAnswers };
  }

  /** @param {string} text */
  type(text) {
    this.#readAgain({ text, choice: {} });
  }

  /** @param {File | null} file Null goes back to what is typed. */
  upload(file) {
    this.#readAgain({ file, fileName: file?.name ?? "", choice: {}, roster: null, problem: null });
  }

  /** @param {Answers} answers */
  answer(answers) {
    remember(answers);
    this.#readAgain({ answers: { ...this.answers, ...answers } });
  }

  /** @param {Choice} choice Another sheet has other columns, so choosing one starts afresh. */
  choose(choice) {
    this.choice = choice.sheet ? choice : { ...this.choice, ...choice };
    this.answer(this.roster ? answersFromChoice(this.roster, choice) : {});
  }

  /** @param {{ known?: KnownPerson[], edits?: Edits }} changes */
  change(changes) {
    Object.assign(this, changes);
    this.onChange();
  }

  tryAgain() {
    this.#readAgain({ problem: null });
  }

  /**
   * The list as it stands now. `guests` are coming; `everyone` also has those whom a night must know are not.
   * Throws if the list needs her attention first.
   * @returns {Promise<{ guests: Guest[], everyone: Guest[], answers: Answers } & Pick<Roster, "contacts" | "addresses">>}
   */
  async settled() {
    const revision = this.#revision;
    const roster = await this.#read();
    if (revision !== this.#revision) return this.settled();
    this.roster = roster;
    this.problem = null;
    if (roster.question) throw new Error(`${roster.question} Choose the column above.`);
    /** @type {<T>(byNameAsRead: Record<string, T>) => [string, T][]} */
    const byNameNow = (byNameAsRead) =>
      this.rows
        .filter(({ coming, read }) => coming && Object.hasOwn(byNameAsRead, read.name))
        .map(({ name, read }) => [name, byNameAsRead[read.name]]);
    /** @type {Record<string, string[]>} */
    const contacts = Object.fromEntries([
      ...this.#ticked.map(({ name, contacts }) => [name, contacts]),
      ...byNameNow(roster.contacts),
    ]);
    const addresses = Object.fromEntries(byNameNow(roster.addresses));
    return { guests: this.guests, everyone: this.#everyone(), contacts, addresses, answers: this.herAnswers };
  }

  get #ticked() {
    return this.known.filter(({ ticked }) => ticked);
  }

  get #allAnswers() {
    return { ...rememberedAnswers(), ...this.#nightsAnswers, ...this.answers };
  }

  /** @returns {Guest[]} Somebody who is ticked and on the list too counts once, with what the list says of her. */
  #everyone() {
    const rows = new Set(rowsToSend(this.rows));
    const byName = new Map([...rows].reverse().map((row) => [nameKey(row.name), row]));
    const ticked = this.#ticked.map(({ name, paid }) => {
      const row = byName.get(nameKey(name));
      return row && rows.delete(row) ? { ...guestOf(row), name } : { name, paid };
    });
    return [...ticked, ...[...rows].map(guestOf)];
  }

  /** @param {Partial<GuestList>} changes */
  #readAgain(changes) {
    Object.assign(this, changes);
    this.#revision++;
    this.#readSoon();
    this.onChange();
  }

  /**
   * Which of her earlier answers apply shows only once the list has been read, so it is read again if any do.
   * @returns {Promise<Roster>}
   */
  async #read() {
    if (this.fileIsGone && this.roster) return this.roster;
    if (this.#fetchNightsAnswers) this.#nightsAnswers = await this.#fetchNightsAnswers();
    const { file, text, choice } = this;
    const answers = this.#allAnswers;
    const body = file?.slice(0, OVER_THE_LIMIT_BYTES) ?? new Blob([text]);
    /** @type {(roster: Roster | null) => string} */
    const queryAfter = (roster) =>
      queryFor(
        { ...(roster && choiceFromAnswers(roster, answers)), ...choice },
        roster ? answersToAsks(roster, answers) : {},
        !file,
      );
    // Typed text may have become another list since its last reading. A file has not.
    let query = queryAfter(file && this.roster);
    for (let readings = 1; ; readings++) {
      const { roster } = await call("POST", `/api/setup/names?${query}`, body, {}, LIST_TIMEOUT_MS);
      if (queryAfter(roster) === query || readings === MAX_READINGS) return roster;
      query = queryAfter(roster);
    }
  }

  #readSoon = debounce(async (/** @type {() => boolean} */ isLatest) => {
    const outcome = await this.#read().then(
      (roster) => ({ roster, problem: null }),
      // The questions stay, since it may be one of her answers that she has to take back.
      (problem) => ({ roster: this.roster?.categories.length || this.file ? this.roster : null, problem }),
    );
    if (!isLatest()) return;
    Object.assign(this, outcome);
    this.onChange();
  });
}

/** @type {(choice: Choice, answers: Answers, isTyped: boolean) => string} */
function queryFor(choice, answers, isTyped) {
  const query = new URLSearchParams();
  for (const [role, chosen] of Object.entries(choice)) {
    for (const one of [chosen].flat()) query.append(role, one);
  }
  for (const [key, number] of Object.entries(answers)) query.append("answer", `${key}:${number}`);
  // A Blob of text is always UTF-8. Saying so skips detection, and the browser edition's download for it.
  if (isTyped) query.append("encoding", "utf-8");
  query.sort();
  return query.toString();
}
