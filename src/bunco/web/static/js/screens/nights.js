// All her nights and clubs, and saving them to files or opening them from files.

import { CopySaver, FILE_TIMEOUT_MS } from "../files/copy.js";
import { FileOpener } from "../files/opener.js";
import { draw, h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call, saveAs } from "../lib/http.js";
import { app, given } from "../lib/page.js";
import { button, link, spokenButton } from "../parts/basics.js";

/**
 * @typedef {object} ListedNight
 * @property {string} code
 * @property {number} openedAt In seconds.
 * @property {string} summary
 * @property {string} link
 * @property {string | null} file Where to get its file, if she may.
 * @property {{ again?: string }} offers Where to start another night with its people, if she may.
 */

const WHEN = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short" });

const saver = new CopySaver(redraw);
const opener = new FileOpener(redraw, () => showPage(1));
let listing = given;
/** @type {Map<string, {text: string, busy?: boolean, failed?: boolean}>} By the button that each is beside. */
const messages = new Map();

/**
 * Does a button's job, and says how it went beside that button. A second tap meanwhile does nothing.
 * @param {string} place
 * @param {string} meanwhile
 * @param {() => Promise<string>} job Resolves to what to tell her.
 */
async function run(place, meanwhile, job) {
  if (messages.get(place)?.busy) return;
  messages.set(place, { text: meanwhile, busy: true });
  redraw();
  try {
    messages.set(place, { text: await job() });
  } catch (error) {
    messages.set(place, { text: error.message, failed: true });
  }
  redraw();
}

/** @param {string} place */
function messageAt(place) {
  const { text, failed } = messages.get(place) ?? {};
  return h("div", { role: "status" }, text && h(failed ? "p.notice" : "p.good-news", text));
}

/** @param {number} page The first starts the list afresh, and a later one adds to it. */
function showPage(page) {
  return run(`page ${page}`, "Finding your nights…", async () => {
    const found = await call("GET", `/api/files/nights?page=${page}`, undefined, {}, FILE_TIMEOUT_MS);
    // Skip nights that are listed already: one opened meanwhile pushes them on to this page.
    const nights = [...(page > 1 ? listing.nights : []), ...found.nights];
    const unreadable = [...(page > 1 ? listing.unreadable : []), ...found.unreadable];
    listing = {
      ...found,
      nights: [...new Map(nights.map((night) => [night.code, night])).values()],
      unreadable: [...new Set(unreadable)],
    };
    return "";
  });
}

/** @param {ListedNight} night */
function nightItem({ code, openedAt, summary, link: path, file, offers }) {
  const when = WHEN.format(openedAt * 1000);
  const save = () =>
    run(code, "Saving…", async () => {
      const saved = await call("GET", file, undefined, {}, FILE_TIMEOUT_MS);
      return saveAs(saved.name, saved);
    });
  return h(
    "li.stack",
    { key: code },
    link([h("strong", when), " ", h("span", summary), " ", h("span.hint", `Code ${code}`)], path, "night"),
    offers.again && link(["Same people again", h("span.unseen", ` as night ${code}`)], offers.again),
    file && spokenButton("Save as a file", `Save as a file: night ${code}`, save, "plain"),
    messageAt(code),
  );
}

function card(title, ...children) {
  return h("section.card.stack", { "aria-label": title }, h("h2", title), children);
}

function redraw() {
  const { nights, clubs, page, more, unreadable } = listing;
  draw(
    app,
    h("div.masthead", h("h1", "Your nights and files"), h("div.ways-in", link("Start page", "/", "on-dark"))),
    h(
      "div.invitation",
      unreadable.map((why) => h("p.notice", why)),
      card(
        "Keep them safe, or move them",
        saver.view("primary"),
        opener.view("Open a file or restore a copy"),
      ),
      clubs.length > 0 &&
        card(
          "Your clubs",
          clubs.map((club) =>
            link([h("strong", club.name), " ", h("span", club.summary)], club.link, "night"),
          ),
        ),
      card(
        "Your nights",
        messageAt("page 1"),
        nights.length > 0
          ? h("ul.night-list", nights.map(nightItem))
          : h("p.hint", "There are none here yet."),
        more && button("Show earlier nights", () => showPage(page + 1)),
        messageAt(`page ${page + 1}`),
      ),
    ),
  );
}

// The Back button can restore the page just as it was left, without what has been played since.
addEventListener("pageshow", (event) => event.persisted && edition.reload());
redraw();
