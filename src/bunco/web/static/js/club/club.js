// The club as this page knows it. Nothing here is urgent, so it is simply asked for again after each change.

import { closeDialog, dialogIsOpen, drawDialog, showInEveryDialog } from "../lib/dialog.js";
import { draw, h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call, takeKeyFromLink } from "../lib/http.js";
import { app, given } from "../lib/page.js";
import { link } from "../parts/basics.js";

const REFRESH_MS = 15_000;
const NOT_HERE = "That club is not on this device. A club moves to another device as a file.";

class Club {
  path = `/api/clubs/${given.code}`;
  view = null;
  year = null;
  problem = "";
  #whyNotLoaded = "";
  /** Null until the server has answered about any key in the address. */
  #byLink = null;
  #screen = null;
  #busy = false;
  #asked = 0;

  /** Resolves once the club has been shown, to whether she came by a link. */
  async show(screen) {
    this.#screen = screen;
    showInEveryDialog(() => this.#notice());
    await this.refresh();
    setInterval(() => document.hidden || this.refresh(), REFRESH_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    addEventListener("hashchange", () => location.hash && edition.reload());
    return this.#byLink;
  }

  member(id) {
    return this.view.members.find((member) => member.id === id);
  }

  ofKind(...kinds) {
    return this.view.members.filter(({ kind }) => kinds.includes(kind));
  }

  async refresh() {
    const asking = ++this.#asked;
    try {
      this.#byLink ??= await this.#takeKeyFromLink();
      const view = await call("GET", this.path + (this.year ? `?year=${this.year}` : ""));
      if (asking === this.#asked) this.view = view;
      this.#whyNotLoaded = "";
    } catch (problem) {
      if (problem.status === 401) this.view = null;
      const elsewhere = edition.oneDevice && problem.status === 404;
      if (!this.view) this.#whyNotLoaded = elsewhere ? NOT_HERE : problem.message;
    }
    this.redraw();
  }

  /** Resolves to undefined, and shows why, if it is refused. A second tap meanwhile is ignored. */
  async ask(method, path, body) {
    if (this.#busy) return undefined;
    this.#busy = true;
    this.problem = "";
    const answer = await call(method, this.path + path, body).catch((problem) => this.#fail(problem));
    this.#busy = false;
    await this.refresh();
    return answer;
  }

  /** An open dialog stays open after a refusal, so nothing typed is lost. */
  async change(type, fields, { stay = false } = {}) {
    const done = (await this.ask("POST", "/changes", { type, ...fields })) !== undefined;
    if (done && dialogIsOpen() && !stay) closeDialog();
    return done;
  }

  async enter(night, page) {
    const answer = await this.ask("POST", `/nights/${night}/enter`);
    if (answer) edition.go(page ?? answer.page);
  }

  redraw() {
    const nothing = h(
      "div.masthead",
      h("h1", "Bunco club"),
      h("div.ways-in", link("Start page", "/", "on-dark")),
    );
    draw(
      app,
      h("div.notices", !dialogIsOpen() && this.#notice()),
      this.view ? this.#screen(this.view) : nothing,
    );
    drawDialog();
  }

  /** Throws only if the server was not reached, so that the next refresh tries the key again. */
  #takeKeyFromLink() {
    return takeKeyFromLink(this.path).catch((problem) => {
      if (problem.status === 0) throw problem;
      this.#fail(problem);
      return false;
    });
  }

  #fail(problem) {
    this.problem = problem.message;
  }

  #notice() {
    const dismiss = () => {
      this.problem = "";
      this.redraw();
    };
    const ok = this.view && h("button.button", { type: "button", onclick: dismiss }, "OK");
    const words = this.#whyNotLoaded || this.problem;
    return h("div", { role: "alert" }, words && h("div.notice.stack", h("p", words), ok));
  }
}

export const club = new Club();
