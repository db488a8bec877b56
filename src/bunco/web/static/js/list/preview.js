// @ts-check
// The fields for giving Bunco a guest list, and under them how it was read: who is on it, who is not, and why.

import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";
import { count } from "../parts/words.js";
import { tickList } from "./known-people.js";
import { columnChooser, questions } from "./questions.js";
import { editorOf } from "./row-editor.js";
import { summary } from "./summary.js";

/** @import { GuestList } from "./guest-list.js" */
/** @import { Roster } from "./roster.js" */
/** @import { Row } from "./rows.js" */

const MAX_CHIPS = 40;
const MAX_LEFT_OUT_UNFOLDED = 5;
const MAX_LEFT_OUT_SHOWN = 500;

/**
 * @param {GuestList} list
 * @param {string} question
 * @param {string} [room] How these people will be seated, where the form has rules to tell it by.
 */
export function guestListFields(list, question, room) {
  const { roster, fileName, known, rows, guests } = list;
  const boxQuestion = known.length > 0 ? "Anyone else?" : question;
  const editor = editorOf(list);
  // A plain list of names takes no more room than its chips, unless she asks to edit it.
  const isTicketList =
    Boolean(roster?.categories.length) ||
    (Boolean(fileName) && !list.namesOnly && rows.some(({ read }) => read.party || !read.paid));
  const editing = rows.length > 0 && (isTicketList || editor.isOpen);
  const twice = list.listedTwice;
  const edit = rows.length > MAX_CHIPS ? "See or edit the list" : "Edit the list";
  return h(
    "div.stack.guest-list",
    known.length > 0 && tickList(question, known, (people) => list.change({ known: people })),
    fileName ? chosenFile(list, boxQuestion) : typedNames(list, boxQuestion),
    h(
      "p.hint",
      { role: "status" },
      guests.length > 0 ? room || count(guests.length, "name") : nobodyYet(list),
    ),
    h("div", { role: "alert" }, trouble(list)),
    roster && questions(list, roster),
    editing && summary(list),
    editing ? editor.view() : chips(rows, twice),
    twice.length > 0 && listedTwice(twice),
    h("div.stack.remarks", roster && [leftOut(roster), roster.notes.map((note) => h("p.note", note))]),
    roster && columnChooser(list, roster),
    h(
      "div.list-buttons",
      !list.file && uploadButton(list),
      rows.length > 0 && !editing && button(edit, () => editor.open(), "plain"),
    ),
  );
}

/** @type {(list: GuestList) => string} */
function nobodyYet({ fileName, roster, problem, rows }) {
  if (rows.length > 0) return "Nobody on it is coming.";
  if (!fileName) return "Type or paste the names, one to a line.";
  if (roster) return "Nobody was read from it.";
  return problem ? "" : "Reading it…";
}

/** @type {(list: GuestList) => unknown} */
function trouble(list) {
  const words = list.problem?.message ?? list.roster?.question;
  const tryAgain = list.problem?.isTransient && button("Try again", () => list.tryAgain());
  return words && h("div.notice.stack", h("p", words), tryAgain);
}

/** @type {(list: GuestList, question: string) => unknown} */
function typedNames(list, question) {
  const oninput = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => list.type(target.value);
  const size = list.known.length > 0 ? { rows: 2 } : { rows: 5, placeholder: "Dot\nRosa\nMei" };
  const box = { ...size, spellcheck: "false", autocapitalize: "words" };
  return h(
    "label.field",
    h("span.question", question),
    h("textarea", { ...box, ".value": list.text, oninput }),
  );
}

/** @type {(list: GuestList, question: string) => unknown} */
function chosenFile(list, question) {
  const remove = button("Remove", () => list.upload(null), "plain");
  return h(
    "div",
    h("p.question", question),
    h("div.row.file", h("p", `From ${list.fileName}`), remove),
    list.fileIsGone && h("p.hint", "To change how it was read, upload it again. Your edits stay."),
  );
}

/** @type {(list: GuestList) => unknown} */
function uploadButton(list) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    target.files?.[0] && list.upload(target.files[0]);
  const label = list.fileIsGone ? "Upload it again" : "Or upload a list";
  return h("label.button.plain.upload", label, h("input.unseen", { type: "file", onchange }));
}

/** @type {(rows: Row[], twice: Row[]) => unknown} */
function chips(rows, twice) {
  const ticked = new Set(twice.map(({ key }) => key));
  const shown = rows.filter(
    ({ key, name, coming, read }) => name && (coming || read.coming) && !ticked.has(key),
  );
  /** @type {(row: Row) => unknown} */
  const chip = ({ name, paid, coming }) =>
    coming
      ? h("li", name, !paid && h("small", " (not paid)"))
      : h("li", h("s", name), h("small", " (struck)"));
  return shown.length > 0 && rows.length <= MAX_CHIPS && h("ul.chips", shown.map(chip));
}

/** @type {(rows: Row[]) => unknown} */
function listedTwice(rows) {
  const names = rows.map(({ name, coming }) => (coming ? name : `${name} (not coming)`)).join(", ");
  return h("p.note", `Ticked already, so counted once: ${names}. If that is somebody else, add an initial.`);
}

/** @type {(roster: Roster) => unknown} */
function leftOut({ left_out: rows }) {
  const items = rows
    .slice(0, MAX_LEFT_OUT_SHOWN)
    .map(({ line, text, why }) => h("li", `“${text}” (row ${line}): ${why}.`));
  const heading = h("summary", `${count(rows.length, "row")} left out`);
  const open = rows.length <= MAX_LEFT_OUT_UNFOLDED;
  return rows.length > 0 && h("details.left-out", { open }, heading, h("ul.bullets", items));
}
