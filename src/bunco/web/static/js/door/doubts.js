// @ts-check
// Taps that did not go as a desk meant them to. Each is kept, through a reload, until somebody has answered it.

import { store, storedUnder } from "../lib/storage.js";

/** @import { Action } from "../night/outbox.js" */
/** @import { Change } from "./guests.js" */

/**
 * This shape is stored, and a later release reads it, so its fields never change meaning.
 * @typedef {object} Doubt
 * @property {"paid_twice" | "here_twice" | "late" | "lookalike" | "listed" | "seat_taken" | "gone" | "refused"} kind
 * @property {string} subject A guest's id; for "refused", the action's.
 * @property {string} name The guest's; for "refused", the tap's.
 * @property {number} at When it was raised.
 * @property {Change} [wanted] What the taps were to do, if they have not done it.
 * @property {number} [round] For "late", the round in which the tap arrived.
 * @property {string} [detail] For "lookalike" and "seat_taken", the other name; for "refused", the reason.
 * @property {Action} [action] For "refused".
 */

export class Doubts {
  /** @type {Doubt[]} */
  all;
  #prefix;

  /** @param {string} code The night's. */
  constructor(code) {
    this.#prefix = `door-doubt/${code}/`;
    this.all = storedUnder(this.#prefix).sort((a, b) => a.at - b.at);
  }

  /** @type {(kind: Doubt["kind"], subject: string) => Doubt | undefined} */
  about(kind, subject) {
    return this.all.find((doubt) => doubt.kind === kind && doubt.subject === subject);
  }

  /** @param {Omit<Doubt, "at">} raised A second of one kind about one guest adds to the first. */
  raise(raised) {
    const earlier = this.about(raised.kind, raised.subject);
    const doubt = { ...raised, wanted: { ...earlier?.wanted, ...raised.wanted }, at: Date.now() };
    this.all = [...this.all.filter((other) => other !== earlier), doubt];
    store(this.#storageName(doubt), doubt);
  }

  /** @param {Doubt} doubt */
  settle(doubt) {
    this.all = this.all.filter((other) => other !== this.about(doubt.kind, doubt.subject));
    store(this.#storageName(doubt), null);
  }

  /** @param {Doubt} doubt */
  #storageName({ kind, subject }) {
    return `${this.#prefix}${kind}/${subject}`;
  }
}
