// Keeps one screen's view up to date: by WebSocket when it can, and by asking when it cannot.

import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";

const TICK_MS = 2000;
const QUIET_MS = 8000;
const ANSWER_MS = 5000;

export class Feed {
  view = null;
  connected = true;
  #socket = null;
  #heardAt = 0;
  #askedAt = 0;
  #polling = false;
  #clockOffset;
  #path;
  #query;
  #onChange;

  constructor(path, query, serverNow, onChange) {
    this.#path = path;
    this.#query = new URLSearchParams(query);
    this.#clockOffset = serverNow - Date.now() / 1000;
    this.#onChange = onChange;
  }

  /** The server's time in seconds: phones' clocks can be minutes out. */
  get now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  start() {
    this.resync();
    setInterval(() => this.#tick(), TICK_MS);
    // A phone that has slept may hold a socket that is dead but does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.resync());
    addEventListener("pageshow", (event) => event.persisted && this.resync());
    addEventListener("online", () => this.resync());
    addEventListener("offline", () => this.resync());
  }

  resync() {
    this.#connect();
    this.poll();
  }

  async poll() {
    if (this.#polling) return;
    this.#polling = true;
    try {
      const view = await call("GET", `${this.#path}?${this.#query}`);
      // An answer can be overtaken by a push.
      this.#show(this.#pushing && view.seq < this.view?.seq ? this.view : view);
    } catch {
      if (!this.#pushing) this.#setConnected(false);
    } finally {
      this.#polling = false;
    }
  }

  get #pushing() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #connect() {
    this.#socket?.close();
    const socket = edition.openSocket(`${this.#path}/live?${this.#query}`);
    socket.onmessage = (event) => socket === this.#socket && this.#hear(JSON.parse(event.data));
    socket.onopen = () => socket.send("ping"); // the answer sets the clock
    this.#socket = socket;
    this.#askedAt = Date.now();
  }

  #hear(message) {
    this.#heardAt = Date.now();
    this.#askedAt = 0;
    if (message.pong) this.#clockOffset = message.pong - Date.now() / 1000;
    else this.#show(message);
  }

  #tick() {
    const unanswered = this.#askedAt && Date.now() - this.#askedAt > ANSWER_MS;
    if (unanswered || this.#socket.readyState > WebSocket.OPEN) this.resync();
    else if (!this.#pushing) this.poll();
    else if (!this.#askedAt && Date.now() - this.#heardAt > QUIET_MS) {
      this.#askedAt = Date.now();
      this.#socket.send("ping");
    }
  }

  #show(view) {
    const before = this.view;
    this.view = view;
    this.connected = true;
    this.#onChange(before);
  }

  #setConnected(connected) {
    this.connected = connected;
    this.#onChange(this.view);
  }
}
