// `fetch` and `WebSocket`, as far as the pages use them, carried to whichever tab runs Python.

import { newId } from "../lib/id.js";

export class Connection {
  #tabs;
  /** The leader that has been sent what is marked `sent`; null while none is ready. */
  #leaderId = null;
  /** @type {Map<string, { message: object, sent?: boolean, onReply: (reply: object) => void, drop: () => void }>} */
  #open = new Map();

  /** @param {import("./tabs.js").Tabs} tabs */
  constructor(tabs) {
    this.#tabs = tabs;
    tabs.onMessage = (reply) => {
      const call = this.#open.get(reply.id);
      // An old copy changed nothing, and is about to be replaced: the next leader gets the request.
      if (call && reply.askAgain) call.sent = false;
      else call?.onReply(reply);
    };
  }

  get ready() {
    return this.#leaderId !== null;
  }

  /** Call it whenever the leader or its status changes. */
  followLeader() {
    const { id, status } = this.#tabs.leader ?? {};
    const leaderId = status?.stage === "ready" ? id : null;
    if (leaderId === this.#leaderId) return;
    this.#leaderId = leaderId;
    for (const call of [...this.#open.values()]) {
      // A change that got no answer may have been stored, so only its sender knows whether to repeat it.
      if (call.sent && call.message.method !== "GET") call.drop();
      else this.#send(call);
    }
  }

  /**
   * Waits for as long as Python takes to start or to answer: there is no network here to give up on.
   * @param {string} path
   * @param {RequestInit} init
   * @returns {Promise<Response>}
   */
  async fetch(path, { method = "GET", headers = {}, body = "" } = {}) {
    const bytes = typeof body === "string" ? new TextEncoder().encode(body) : await body.arrayBuffer();
    const id = newId();
    const message = { type: "request", id, method, path, headers: Object.entries(headers), body: bytes };
    try {
      const { status, headers, body } = await new Promise((onReply, reject) => {
        this.#begin({ message, onReply, drop: () => reject(new Error("Python was started again.")) });
      });
      return new Response(status === 204 ? null : body, { status, headers });
    } finally {
      this.#open.delete(id);
    }
  }

  /** @type {(path: string) => Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage">} */
  openSocket(path) {
    const id = newId();
    const drop = () => {
      socket.readyState = WebSocket.CLOSED;
      this.#open.delete(id);
    };
    const onReply = ({ event, text }) => {
      if (event === "close") return drop();
      socket.readyState = WebSocket.OPEN;
      socket[`on${event}`]?.({ data: text });
    };
    const call = { message: { type: "open", id, path }, onReply, drop };
    const tell = (message) => call.sent && this.#open.has(id) && this.#tabs.send({ id, ...message });
    const socket = {
      readyState: WebSocket.CONNECTING,
      send: (text) => tell({ type: "send", text }),
      close: () => {
        tell({ type: "close" });
        drop();
      },
    };
    this.#begin(call);
    return socket;
  }

  #begin(call) {
    this.#open.set(call.message.id, call);
    this.#send(call);
  }

  #send(call) {
    call.sent = this.ready;
    if (call.sent) this.#tabs.send(call.message);
  }
}
