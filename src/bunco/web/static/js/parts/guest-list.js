// A guest list being typed or uploaded, and how the server reads it: who is on it, who is not, and why.

import { debounce } from "../lib/debounce.js";
import { h } from "../lib/dom.js";
import { isText, soundFields } from "../lib/draft.js";
import { call } from "../lib/http.js";
import { button, select } from "./basics.js";
import { knownPerson, peopleFromADraft, tickList } from "./known-people.js";
import { count } from "./words.js";

const MAX_UNFOLDED = 40;
const OVER_THE_LIMIT_BYTES = 5_000_001;
const READ_TIMEOUT_MS = 60_000;

export class GuestList {
  file = null;
  choice = {};
  roster = null;
  problem = "";

  /**
   * @param {() => void} onChange
   * @param {object} [start]
   * @param {import("./known-people.js").KnownPerson[]} [start.known] People to tick, above the box.
   * @param {unknown} [start.kept] An earlier list's `draft`.
   */
  constructor(onChange, { known = [], kept } = {}) {
    const draft = soundFields(kept, { text: isText, known: Array.isArray });
    this.onChange = onChange;
    this.text = draft.text ?? "";
    this.known = draft.known ? peopleFromADraft(draft.known) : known;
    if (!this.empty) this.#readSoon();
  }

  get empty() {
    return !this.text && !this.file && this.known.length === 0;
  }

  /** Everyone who is ticked, typed or in the file, as far as the server has read. */
  get guests() {
    return this.#everyone(this.roster).guests;
  }

  /** A file cannot be kept, so the people who were read from it are. */
  get draft() {
    if (!this.file || !this.roster) return { text: this.text, known: this.known };
    const { contacts } = this.roster;
    const read = this.newcomers().map((guest) =>
      knownPerson({ ...guest, contacts: contacts[guest.name] ?? [] }),
    );
    return { text: "", known: [...this.known, ...read] };
  }

  /** Those typed or in the file, less any who is ticked as well. */
  newcomers(roster = this.roster) {
    const ticked = new Set(this.#ticked.map(({ name }) => name.toLowerCase()));
    return (roster?.guests ?? []).filter(({ name }) => !ticked.has(name.toLowerCase()));
  }

  change(changes) {
    Object.assign(this, changes);
    this.#readSoon();
    this.onChange();
  }

  /** The `guests` and their `contacts` as they stand now. Throws if the list needs her attention first. */
  async settled() {
    const { roster } = await this.#read();
    if (roster.question) throw new Error(`${roster.question} Choose the column above.`);
    return this.#everyone(roster);
  }

  get #ticked() {
    return this.known.filter(({ ticked }) => ticked);
  }

  #everyone(roster) {
    const contacts = Object.fromEntries(this.#ticked.map(({ name, contacts }) => [name, contacts]));
    return {
      guests: [...this.#ticked.map(({ name, paid }) => ({ name, paid })), ...this.newcomers(roster)],
      contacts: { ...contacts, ...roster?.contacts },
    };
  }

  #read() {
    const pairs = Object.entries(this.choice).flatMap(([key, value]) =>
      [value].flat().map((one) => [key, one]),
    );
    // A Blob of text is always UTF-8. Saying so skips detection, and the browser edition's download for it.
    if (!this.file) pairs.push(["encoding", "utf-8"]);
    const body = this.file?.slice(0, OVER_THE_LIMIT_BYTES) ?? new Blob([this.text]);
    return call("POST", `/api/setup/names?${new URLSearchParams(pairs)}`, body, {}, READ_TIMEOUT_MS);
  }

  #readSoon = debounce(async (isLatest) => {
    const answer = await this.#read().then(
      ({ roster }) => ({ roster, problem: "" }),
      (error) => ({ roster: null, problem: error.message }),
    );
    if (!isLatest()) return;
    Object.assign(this, answer);
    this.onChange();
  });
}

/** `room` says how these people will be seated, where the form has rules to tell it by. */
export function guestListFields(list, question, room) {
  const { roster, file, known } = list;
  const newcomers = list.newcomers();
  const waiting = file ? "" : "Type or paste the names, one to a line.";
  const boxQuestion = known.length > 0 ? "Anyone else?" : question;
  return h(
    "div.stack.guest-list",
    known.length > 0 && tickList(question, known, (people) => list.change({ known: people })),
    file ? chosenFile(list, boxQuestion) : typedNames(list, boxQuestion),
    h(
      "p.hint",
      { role: "status" },
      file && roster?.guests.length === 0
        ? "Nobody was read from it."
        : list.guests.length
          ? room || count(list.guests.length, "name")
          : waiting,
    ),
    h(
      "div",
      { role: "alert" },
      (list.problem || roster?.question) && h("p.notice", list.problem || roster.question),
    ),
    newcomers.length > 0 && names(newcomers),
    roster && listedTwice(roster.guests.filter((guest) => !newcomers.includes(guest))),
    roster && [leftOut(roster), roster.notes.map((note) => h("p.note", note)), columnChooser(list)],
    !file && uploadButton(list),
  );
}

function typedNames(list, question) {
  const oninput = (event) => list.change({ text: event.target.value, choice: {} });
  const size = list.known.length > 0 ? { rows: 2 } : { rows: 5, placeholder: "Dot\nRosa\nMei" };
  const box = { ...size, spellcheck: "false", autocapitalize: "words" };
  return h(
    "label.field",
    h("span.question", question),
    h("textarea", { ...box, ".value": list.text, oninput }),
  );
}

function chosenFile(list, question) {
  const remove = () => list.change({ file: null, choice: {}, roster: null });
  return h(
    "div",
    h("p.question", question),
    h("div.row.file", h("p", `From ${list.file.name}`), button("Remove", remove, "plain")),
  );
}

function uploadButton(list) {
  const onchange = ({ target }) =>
    target.files[0] && list.change({ file: target.files[0], choice: {}, roster: null });
  return h("label.button.plain.upload", "Or upload a list", h("input.unseen", { type: "file", onchange }));
}

function names(guests) {
  const chips = h(
    "ul.chips",
    guests.map(({ name, paid }) => h("li", name, !paid && h("small", " (not paid)"))),
  );
  return guests.length > MAX_UNFOLDED
    ? h("details", h("summary", `See all ${guests.length} names`), chips)
    : chips;
}

function listedTwice(guests) {
  const names = guests.map(({ name }) => name).join(", ");
  return (
    guests.length > 0 &&
    h("p.note", `Ticked already, so counted once: ${names}. If that is somebody else, add an initial.`)
  );
}

function leftOut({ left_out: rows }) {
  const item = ({ line, text, why }) => h("li", `“${text}” (row ${line}): ${why}.`);
  const heading = h("summary", `${count(rows.length, "row")} left out`);
  return (
    rows.length > 0 &&
    h("details.left-out", { open: rows.length <= 5 }, heading, h("ul.bullets", rows.slice(0, 500).map(item)))
  );
}

function columnChooser(list) {
  const { columns, sheets, used, question } = list.roster;
  if (columns.length < 2 && sheets.length < 2) return null;
  const chooser = (label, value, options, choose) => {
    const onchange = (event) => list.change({ choice: choose(event.target.value) });
    return select(label, options, { ".value": value ?? "", onchange });
  };
  const described = columns.map(({ letter, heading, example }) => [
    letter,
    `${heading || `Column ${letter}`}: ${example}`.slice(0, 50),
  ]);
  const column = (label, value, change) =>
    chooser(label, value, [["", "None"], ...described], (letter) => ({ ...list.choice, ...change(letter) }));
  const [first, last] = used.name;
  return h(
    "details",
    { open: Boolean(question || list.choice.name) },
    h("summary", "Choose the columns"),
    h(
      "div.stack",
      sheets.length > 1 &&
        chooser(
          "Sheet",
          used.sheet,
          sheets.map((sheet) => [sheet, sheet]),
          (sheet) => ({ sheet }),
        ),
      column("Name, or first name", first, (letter) => ({ name: [letter, last].filter(Boolean) })),
      column("Last name", last, (letter) => ({ name: [first, letter].filter(Boolean) })),
      column("Number of tickets", used.quantity, (quantity) => ({ quantity })),
      column("Coming, or refunded?", used.status, (status) => ({ status })),
    ),
  );
}
