// Sends taps in the order they were made, each with its own id, and keeps trying until the server has
// answered. The id makes a resend harmless, and storage carries the queue through a reload.

import { call, newId } from "../lib/http.js";
import { store, storedUnder } from "../lib/storage.js";

const RETRY_MS = 1500;

export const isEntry = (action) => "table" in action && action.type !== "undo";

// Several people are offered the same move. Whoever is second has got what she wanted.
const beatenToIt = ({ action, refusal }) =>
  refusal.status === 409 && ["start", "bell", "next", "pause", "resume"].includes(action.type);

export class Outbox {
  /** Each is { action, text, at }, and gains `seq` or `refusal` with the server's answer. */
  taps;
  /** Taps that were turned down, until the sender has read why. */
  refused = [];
  /** Why nothing can be sent just now, or null. */
  stuck = null;
  #sending = false;
  #retry;
  #path;
  #onChange;

  constructor(path, onChange) {
    this.#path = path;
    this.#onChange = onChange;
    this.taps = storedUnder(`${path}/`).sort((a, b) => a.at - b.at);
  }

  get unsent() {
    return this.taps.filter((tap) => !tap.seq && !tap.refusal);
  }

  /** Taps that the view may not show yet. */
  get pending() {
    return this.taps.filter((tap) => !tap.refusal);
  }

  add(fields, text) {
    const at = Math.max(Date.now(), (this.taps.at(-1)?.at ?? 0) + 1);
    const tap = { action: { id: newId(), ...fields }, text, at };
    this.taps.push(tap);
    this.#store(tap, tap);
    this.#onChange();
    this.flush();
  }

  /** Lets go of accepted taps once the view has caught up with them, so a score never dips in between. */
  caughtUpTo(seq) {
    this.taps = this.taps.filter((tap) => !tap.seq || tap.seq > seq);
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    while (this.unsent.length > 0 && (await this.#send(this.unsent[0]))) this.#onChange();
    this.#sending = false;
    if (this.stuck) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    else this.#reportLateTaps();
    this.#onChange();
  }

  async #send(tap) {
    try {
      tap.seq = (await call("POST", `${this.#path}/actions`, tap.action)).seq;
      this.#store(tap, null);
    } catch (problem) {
      if (problem.isTransient) {
        this.stuck = problem;
        return false;
      }
      tap.refusal = { status: problem.status, why: problem.message };
      this.#store(tap, tap);
    }
    this.stuck = null;
    return true;
  }

  #reportLateTaps() {
    const refused = this.taps.filter((tap) => tap.refusal);
    this.taps = this.taps.filter((tap) => !tap.refusal);
    const ids = new Set(refused.map((tap) => tap.action.id));
    const undone = new Set(refused.map((tap) => tap.action.entry));
    const reports = new Map();
    for (const tap of refused) {
      const { action, refusal } = tap;
      const cancelsOut = undone.has(action.id) || ids.has(action.entry);
      if (!("table" in action) || !tap.text || refusal.status !== 409 || cancelsOut) continue;
      const place = `${action.round}/${action.table}`;
      reports.set(place, [...(reports.get(place) ?? []), action]);
      tap.reported = true;
    }
    this.refused.push(...refused.filter((tap) => tap.text && !beatenToIt(tap)));
    // The report's id comes from its taps, so two tabs that hold the same queue make one report.
    for (const entries of reports.values()) {
      this.add(
        { id: `late-${entries[0].id}`, type: "report_late", entries },
        "Showing those taps to the host",
      );
    }
    for (const tap of refused) this.#store(tap, null);
  }

  #store(tap, value) {
    store(`${this.#path}/${tap.action.id}`, value);
  }
}
