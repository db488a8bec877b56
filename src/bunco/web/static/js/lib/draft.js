// @ts-check
// What she has typed into a form and not yet used. Its shape is in docs/developers/file-formats.md.

import { tabHistory } from "./history.js";
import { store, stored } from "./storage.js";

/** @typedef {Record<string, any>} Fields */

const VERSION = 1;

/**
 * @param {unknown} value
 * @returns {value is Fields}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string";

/**
 * The fields of `value` that pass their checks, so that one bad field in a draft does not cost the rest.
 * @type {(value: unknown, checks: Record<string, (field: any) => boolean>) => Fields}
 */
export function soundFields(value, checks) {
  const fields = Object.entries(isRecord(value) ? value : {});
  return Object.fromEntries(
    fields.filter(([key, field]) => Object.hasOwn(checks, key) && checks[key](field)),
  );
}

export class Draft {
  #name;
  /** @type {string | undefined} */
  #lastKept;
  #closed = false;

  /**
   * @param {string} form
   * @param {string} [subject] The code of the night or club that the form is about, if any.
   */
  constructor(form, subject = "") {
    this.#name = `draft/${form}/${subject}`;
  }

  /** @returns {Fields} What was kept, still to be checked. It is empty if nothing was. */
  read() {
    const draft = tabHistory().state?.[this.#name] ?? stored(this.#name);
    return draft?.version === VERSION && isRecord(draft.fields) ? draft.fields : {};
  }

  /**
   * Stores the fields if they differ from those of the last call. So a form that is only looked at stores
   * nothing, and an idle tab cannot bring back a draft that another has used.
   * @param {Fields} fields
   */
  keep(fields) {
    const text = JSON.stringify(fields);
    if (this.#lastKept !== undefined && this.#lastKept !== text && !this.#closed) {
      store(this.#name, { version: VERSION, fields });
      this.#leaveInHistory(null);
    }
    this.#lastKept = text;
  }

  /** Forgets the draft, and keeps no more: an answer that arrives late could otherwise store it again. */
  discard() {
    this.#closed = true;
    store(this.#name, null);
    this.#leaveInHistory(null);
  }

  /** Leaves a discarded draft in this step of the tab's history, where only Back finds it. */
  leaveForBack() {
    this.#leaveInHistory({ version: VERSION, fields: JSON.parse(this.#lastKept ?? "{}") });
  }

  /** @param {object | null} draft */
  #leaveInHistory(draft) {
    const history = tabHistory();
    if (draft || history.state?.[this.#name]) history.replaceState(draft && { [this.#name]: draft }, "");
  }
}
