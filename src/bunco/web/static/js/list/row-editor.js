// @ts-check
// The rows of a list, a page at a time, to strike, put back, change or add to. A row opens in place, because the
// list may itself be in a dialog.

import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { button, field, spokenButton } from "../parts/basics.js";
import { checkbox, nameField } from "../parts/fields.js";
import { matches } from "../parts/words.js";
import { isAdded, keyForANewRow, withEdit, without } from "./rows.js";

/** @import { GuestList } from "./guest-list.js" */
/** @import { Details, Row } from "./rows.js" */

/** @typedef {{ target: HTMLInputElement }} Typing */

const FIRST_PAGE = 6;
const NEXT_PAGE = 50;

/** @type {WeakMap<GuestList, RowEditor>} */
const editors = new WeakMap();

/** @type {(list: GuestList) => RowEditor} */
export function editorOf(list) {
  const editor = editors.get(list) ?? new RowEditor(list);
  editors.set(list, editor);
  return editor;
}

class RowEditor {
  isOpen = false;
  #list;
  #search = "";
  #limit = FIRST_PAGE;
  /** The key of the row whose boxes are showing. */
  #openRow = "";

  /** @param {GuestList} list */
  constructor(list) {
    this.#list = list;
  }

  open() {
    this.isOpen = true;
    holdStill();
    this.#list.onChange();
    document.getElementById("list-rows")?.focus();
  }

  view() {
    const { rows } = this.#list;
    const searchable = rows.length > FIRST_PAGE;
    const search = searchable ? this.#search.trim() : "";
    /** @type {(row: Row) => boolean} What was read counts too, so that a row stays put when it is changed. */
    const isFound = (row) =>
      matches(
        [row.name, row.read.name, ...notesOn(row), ...notesOn({ ...row, ...row.read })].join(" "),
        search,
      );
    const found = search ? rows.filter((row) => row.key === this.#openRow || isFound(row)) : rows;
    const hidden = found.length - this.#limit;
    const showMore = () => {
      this.#limit += NEXT_PAGE;
      holdStill();
      this.#list.onChange();
    };
    return h(
      "div.stack.list-rows",
      {
        id: "list-rows",
        tabindex: -1,
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      },
      searchable && this.#searchBox(),
      h("p.hint", found.length > 0 ? "Untick a name to strike it." : "Nobody on the list matches that."),
      h(
        "ul",
        found.slice(0, this.#limit).map((row) => this.#row(row, rows)),
      ),
      h(
        "div.list-buttons",
        hidden > 0 &&
          button(
            hidden > NEXT_PAGE ? `Show ${NEXT_PAGE} more` : `Show the last ${hidden}`,
            showMore,
            "plain",
          ),
        button("Add somebody", () => this.#add(), "plain"),
      ),
    );
  }

  /** @param {KeyboardEvent} event Enter in a box finishes the row, and must not send the form around it. */
  #onKey(event) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (event.target.closest(".open")) this.#show("");
  }

  #searchBox() {
    const oninput = (/** @type {Typing} */ { target }) => {
      this.#search = target.value;
      this.#limit = FIRST_PAGE;
      this.#closeRow();
      this.#list.onChange();
    };
    return field("Search the list", { type: "search", autocomplete: "off", ".value": this.#search, oninput });
  }

  /**
   * @param {Row} row
   * @param {Row[]} rows
   */
  #row(row, rows) {
    const { key, coming } = row;
    if (key === this.#openRow) return h("li.stack.open", { key }, this.#boxes(row, rows));
    const name = row.name || "No name yet";
    const notes = this.#list.namesOnly ? [] : notesOn(row);
    return h(
      "li",
      { key, "data-row": key },
      checkbox([h(coming ? "span" : "s", name), notes.length > 0 && h("small", ` (${notes.join("; ")})`)], {
        ".checked": coming,
        onchange: () => this.#edit(row, { coming: !coming }),
      }),
      spokenButton("Edit", `Edit ${name}`, () => this.#show(key), "plain"),
    );
  }

  /**
   * @param {Row} row
   * @param {Row[]} rows
   */
  #boxes(row, rows) {
    /** @type {(detail: "name" | "party") => object} */
    const box = (detail) => ({
      autocomplete: "off",
      ".value": row[detail],
      oninput: (/** @type {Typing} */ { target }) => this.#edit(row, { [detail]: target.value }),
    });
    const parties = new Set(
      rows.filter(({ key, party }) => party && key !== row.key).map(({ party }) => party),
    );
    return h(
      "div.stack",
      nameField("Name", { ...box("name"), id: "row-name", autocapitalize: "words" }),
      !this.#list.namesOnly && [
        nameField(["Party", h("small", " (they start at one table)")], { ...box("party"), list: "parties" }),
        h(
          "datalist",
          { id: "parties" },
          [...parties].map((value) => h("option", { value })),
        ),
        checkbox("She has paid", {
          ".checked": row.paid,
          onchange: () => this.#edit(row, { paid: !row.paid }),
        }),
      ],
      button("Done", () => this.#show("")),
    );
  }

  /**
   * @param {Row} row
   * @param {Partial<Details>} changes
   */
  #edit(row, changes) {
    this.#list.change({ edits: withEdit(this.#list.edits, row, changes) });
  }

  #add() {
    this.#closeRow();
    const key = keyForANewRow(this.#list.edits);
    this.#list.edits = { ...this.#list.edits, [key]: {} };
    this.#search = "";
    this.#show(key);
  }

  /** @param {string} key The row to open, or "" for none. The focus goes to it, or back to the one that closed. */
  #show(key) {
    const closed = this.#openRow;
    this.#closeRow();
    this.#openRow = key;
    holdStill();
    this.#list.onChange();
    const target = key ? "#row-name" : `[data-row="${CSS.escape(closed)}"] button`;
    /** @type {HTMLElement | null} */ (document.querySelector(target))?.focus();
  }

  /** A row that she added and left with no name goes. */
  #closeRow() {
    const key = this.#openRow;
    const { edits } = this.#list;
    if (isAdded(key) && !edits[key]?.name) this.#list.edits = without(edits, key);
    this.#openRow = "";
  }
}

/** @type {(row: Row) => string[]} */
function notesOn({ coming, paid, party, read }) {
  if (!coming) return [read.coming ? "struck" : "not coming"];
  return [paid ? "" : "not paid", party && `party: ${party}`].filter(Boolean);
}
