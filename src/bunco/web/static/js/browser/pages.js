// Shows the page whose path is after the # in the address. Each gets a new frame, which ends the last one's
// scripts and timers as a real page load would, while Python runs on out here.

import { ROOT } from "./downloads.js";

const FILE_PATH = /^\/api\/|\.ics(\?|$)/;

const pathInAddress = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

export class Pages {
  /** @type {string} */
  path = pathInAddress();
  /** @type {HTMLIFrameElement | null} */
  frame = null;
  #options;
  #shown = 0;
  #onBack = () => {};
  #sockets = new Set();

  /**
   * @param {object} options
   * @param {import("./connection.js").Connection} options.connection
   * @param {string} options.startPage Made by the build, to show until Python is ready.
   * @param {(path: string) => void} options.download
   * @param {(code: string, view: object) => void} options.nightShown
   * @param {() => boolean} options.mustStay Whether leaving the outer page would lose scores.
   * @param {() => void} options.onChange
   */
  constructor(options) {
    this.#options = options;
    // Links are made against this address. With a tracker's query left on it, they would differ from it.
    history.replaceState(history.state, "", location.pathname + location.hash);
    addEventListener("popstate", () => (pathInAddress() === this.path ? this.#onBack() : this.show()));
    addEventListener("pagehide", () => this.#closeSockets());
  }

  /** @param {string} path */
  go(path) {
    if (path !== this.path) history.pushState(null, "", `#${path}`);
    this.show();
  }

  async show() {
    const showing = ++this.#shown;
    const cameFrom = this.frame ? this.path : null;
    this.path = pathInAddress();
    this.#options.onChange();
    const { html, early = false, redirect } = await this.#fetchPage();
    if (showing !== this.#shown) return;
    if (redirect) {
      history.replaceState(null, "", `#${redirect}`);
      return this.show();
    }
    this.#closeSockets();
    this.#onBack = () => {};
    this.frame?.remove();
    // A real address rather than about:blank, so that the service worker answers for the page when offline.
    const frame = Object.assign(document.createElement("iframe"), {
      src: new URL("frame.html", ROOT),
      title: "Bunco",
    });
    frame.edition = this.#edition(cameFrom, early);
    frame.addEventListener("load", () => this.#write(frame, html), { once: true });
    this.frame = document.body.appendChild(frame);
  }

  async #fetchPage() {
    const { connection, startPage } = this.#options;
    if (this.path === "/" && !connection.ready) return { html: startPage, early: true };
    const response = await connection.fetch(this.path);
    const type = response.headers.get("Content-Type") ?? "";
    if (type.includes("html")) return { html: await response.text() };
    return { redirect: response.headers.get("Location") ?? "/" };
  }

  #write(frame, html) {
    const page = frame.contentDocument;
    const base = Object.assign(document.createElement("base"), { href: location.pathname, target: "_top" });
    page.open();
    page.addEventListener("click", (event) => this.#follow(event));
    page.addEventListener("DOMContentLoaded", () => {
      frame.title = document.title = page.title;
      this.#options.onChange();
    });
    page.write(html.replace("<head>", () => `<head>${base.outerHTML}`));
    page.close();
    frame.focus();
  }

  /** @param {MouseEvent} event */
  #follow(event) {
    const link = event.target.closest("a[href]");
    if (!link?.getAttribute("href").startsWith("#")) {
      // Safari on an iPad leaves a page without the warning that other browsers give.
      if (link && !link.download && this.#options.mustStay()) link.target = "_blank";
      return;
    }
    const path = link.getAttribute("href").slice(1);
    // An app on an iPhone's Home Screen has one window. Any other that it opened would not have its nights.
    const elsewhere =
      event.ctrlKey || event.metaKey || event.shiftKey || (link.target && !navigator.standalone);
    if (elsewhere && !FILE_PATH.test(path)) return;
    event.preventDefault();
    if (FILE_PATH.test(path)) this.#options.download(path);
    else this.go(path);
  }

  /** @type {(cameFrom: string | null, early: boolean) => import("../lib/edition.js").Edition} */
  #edition(cameFrom, early) {
    const { connection, nightShown } = this.#options;
    return {
      oneDevice: true,
      early,
      fetch: (path, init) => connection.fetch(path, init),
      openSocket: (path) => {
        const socket = connection.openSocket(path);
        this.#sockets.add(socket);
        return socket;
      },
      href: (path) => `#${path}`,
      go: (path) => this.go(path),
      reload: () => this.show(),
      cameFrom,
      addHistoryStep: () => history.pushState(history.state, ""),
      onBack: (listener) => {
        this.#onBack = listener;
      },
      nightShown,
    };
  }

  #closeSockets() {
    for (const socket of this.#sockets) socket.close();
    this.#sockets.clear();
  }
}
