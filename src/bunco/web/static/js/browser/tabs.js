// One tab, the leader, runs Python for them all.
//
// A lock would not do: a tablet freezes the tab that holds it as soon as another comes to the front. So any tab
// that hears no leader starts Python itself, and of two that hear each other, one stops. Two leaders at once
// do no harm, because `BlockStore` refuses a write from an old copy.

import { newId } from "../lib/id.js";
import { SITE_NAME } from "./downloads.js";

/**
 * @typedef {import("./worker.js").Status} Status
 * @typedef {{ id: string, status: Status, readyAt?: number }} Leader `id` is new each time Python starts.
 */

const ASK_EVERY_MS = 700;
const MAX_UNANSWERED = 3;

export class Tabs {
  /** @type {Leader | null} */
  leader = null;
  /** Told of each new leader, and of each change in its status. */
  onChange = () => {};
  /** @type {(message: object) => void} Told of each message from Python to this tab. */
  onMessage = () => {};
  #id = newId();
  #channel = new BroadcastChannel(SITE_NAME);
  /** @type {Worker | null} */
  #worker = null;
  #unanswered = 0;
  #settings;

  /** @param {object} settings What the worker needs to start. */
  constructor(settings) {
    this.#settings = settings;
    this.#channel.onmessage = ({ data }) => this.#onTabMessage(data);
    setInterval(() => this.#checkOnTheLeader(), ASK_EVERY_MS);
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", (event) => event.persisted && !this.#worker && this.lead());
  }

  /** Whether this tab holds changes that are stored nowhere. It then stops for no other. */
  get hasOnlyCopy() {
    return this.#worker !== null && Boolean(this.leader.status.onlyCopy);
  }

  /** Starts Python afresh in this tab. It is stopped again at once if a better leader answers. */
  lead() {
    this.#stop();
    this.leader = { id: newId(), status: { stage: "downloading", downloaded: 0 } };
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#onWorkerMessage(data);
    worker.onerror = ({ message }) =>
      this.#setStatus({ stage: "failed", cause: message ? "browser" : "download", detail: message });
    worker.postMessage({ message: { type: "start", ...this.#settings } });
    this.#worker = worker;
    this.#setStatus({});
  }

  /** Starts Python afresh from what is stored, even if another tab leads and has unstored changes. */
  catchUp() {
    if (this.#worker) this.lead();
    else this.#channel.postMessage({ restart: this.leader?.id });
  }

  /** @param {object} message For Python. */
  send(message) {
    const letter = { from: this.#id, message };
    if (this.#worker) this.#worker.postMessage(letter);
    else this.#channel.postMessage({ ...letter, to: this.leader?.id });
  }

  #onWorkerMessage({ status, to, message }) {
    if (status?.disk === "stale") this.lead();
    else if (status) this.#setStatus(status);
    else if (to === this.#id) this.onMessage(message);
    else this.#channel.postMessage({ to, message });
  }

  #onTabMessage({ leader, left, asking, restart, to, from, message }) {
    if (leader) this.#onLeaderAnnounced(leader);
    else if (left && left === this.leader?.id) this.#follow(null);
    else if (asking && this.#worker) this.#announce();
    else if (restart && this.#worker && restart === this.leader.id) this.lead();
    else if (to === this.#id) this.onMessage(message);
    else if (to && to === this.leader?.id) this.#worker?.postMessage({ from, message });
  }

  /** @param {Leader} other */
  #onLeaderAnnounced(other) {
    const better = other.id === this.leader?.id || !this.leader || outranks(other, this.leader);
    if (!better && this.#worker) this.#announce();
    if (better && !this.hasOnlyCopy) this.#follow(other);
  }

  /** @param {Leader | null} leader */
  #follow(leader) {
    this.#stop();
    this.#unanswered = leader ? 0 : MAX_UNANSWERED;
    this.leader = leader;
    this.onChange();
  }

  // It counts questions, not seconds, so that time spent frozen is not held against the leader.
  #checkOnTheLeader() {
    if (this.#worker || document.hidden) return;
    if (this.#unanswered++ >= MAX_UNANSWERED) this.lead();
    else this.#channel.postMessage({ asking: true });
  }

  /** @param {Partial<Status>} changes */
  #setStatus(changes) {
    const readyAt = changes.stage === "ready" ? Date.now() : this.leader.readyAt;
    this.leader = { id: this.leader.id, status: { ...this.leader.status, ...changes }, readyAt };
    this.#announce();
    this.onChange();
  }

  #announce() {
    this.#channel.postMessage({ leader: this.leader });
  }

  #leave() {
    if (this.#worker && !this.hasOnlyCopy) this.#follow(null);
  }

  #stop() {
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker = null;
    this.#channel.postMessage({ left: this.leader.id });
  }
}

/**
 * One that is ready beats one that is not, then one with unsaved changes, then the one with the newer copy.
 * @type {(one: Leader, other: Leader) => boolean}
 */
function outranks(one, other) {
  const rank = ({ id, status: { stage, onlyCopy = false }, readyAt }) => [
    stage !== "failed",
    stage === "ready",
    onlyCopy,
    readyAt ?? 0,
    id,
  ];
  const [ours, theirs] = [rank(one), rank(other)];
  const place = ours.findIndex((value, at) => value !== theirs[at]);
  return ours[place] > theirs[place];
}
