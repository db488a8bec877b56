// The browser edition's one real page. It keeps Python running, and shows the app's pages in a frame.

import { allCards } from "../card/cards.js";
import { noteIn } from "../files/copy.js";
import { draw, h } from "../lib/dom.js";
import { saveAs } from "../lib/http.js";
import { askToPersist, placeToInstall } from "../lib/installing.js";
import { app, given } from "../lib/page.js";
import { button } from "../parts/basics.js";
import { Connection } from "./connection.js";
import { fetchFile } from "./downloads.js";
import {
  failure,
  installAdvice,
  notStoring,
  progress,
  riskNotice,
  SCORES_LOST,
  thisDevice,
} from "./notices.js";
import { Pages } from "./pages.js";
import { chooseRelease, keepOffline, noteNight } from "./releases.js";
import { storageRisk } from "./storage-risk.js";
import { Tabs } from "./tabs.js";

const SLOW_START_MS = 45_000;
const NEWS_MS = 6000;
const BEFORE_KEEPING_ANYTHING = ["/", "/club", "/nights"];
const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;

const state = {
  risk: null,
  advising: placeToInstall !== null,
  offline: "unknown",
  install: null,
  slow: false,
  /** About a download, or a loss: `{ words, failed }`. */
  news: null,
};
let tabs;
let connection;
let pages;
let stage;
/** @type {string | null} The leader in another tab, while it has changes that are stored nowhere. */
let unstoredElsewhere = null;
let slowTimer;
let newsTimer;
let fetchedEastAsianFont = false;

function update(changes) {
  Object.assign(state, changes);
  redraw();
}

function redraw() {
  const status = tabs.leader?.status ?? { stage: "starting" };
  const early = BEFORE_KEEPING_ANYTHING.includes(pages.path);
  const warning = warningFor(status, early);
  draw(
    app,
    h("div", { role: "alert" }, warning),
    !warning && early && state.advising && installAdvice(placeToInstall, () => update({ advising: false })),
    h(
      "div.over-the-page",
      { role: "status" },
      ["downloading", "starting"].includes(status.stage) && progress(status, state.slow),
      state.news && newsNotice(state.news),
    ),
  );
  const corner = pages.frame?.contentDocument?.getElementById("this-device");
  if (corner) draw(corner, thisDevice(state.offline, state.install, placeToInstall));
}

function warningFor(status, early) {
  const actions = {
    saveCopy,
    startAgain: () => tabs.lead(),
    catchUp: () => tabs.catchUp(),
    playOn: () => tabs.send({ type: "playOn" }),
  };
  if (status.stage === "failed") return failure(status, actions);
  const { disk = "ok" } = status;
  if (disk !== "ok") return notStoring(disk, actions);
  return state.risk && early && riskNotice(state.risk, () => update({ risk: null }));
}

function saveCopy() {
  const body = JSON.stringify({ cards: allCards() });
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  download("/api/files/copy", init, noteIn);
}

function newsNotice({ words, failed }) {
  if (!failed) return h("p.good-news", words);
  return h(
    "div.notice.row",
    h("p", words),
    button("OK", () => update({ news: null })),
  );
}

/** Does for a link to a file what the browser would, if there were a server to ask. */
async function download(path, init, describe = () => "") {
  clearTimeout(newsTimer);
  update({ news: { words: "Making the file…" } });
  try {
    const response = await connection.fetch(path, init);
    if (!response.ok) throw new Error((await response.json().catch(() => null))?.detail);
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)[1];
    const file = await response.blob();
    const saved = saveAs(name ?? path.match(/([^/?]+)(\?|$)/)[1], file);
    update({ news: { words: `${saved} ${await describe(file)}` } });
    newsTimer = setTimeout(() => update({ news: null }), NEWS_MS);
  } catch (error) {
    update({ news: { words: `The file could not be made. ${error.message}`, failed: true } });
  }
}

function nightShown(code, view) {
  noteNight(code, view.phase !== "over");
  // Fetch the font now, since there may be no connection by the time that she prints.
  if (!fetchedEastAsianFont && view.players.some(({ name }) => EAST_ASIAN.test(name))) {
    fetchedEastAsianFont = true;
    fetchFile(given.python.packs["east-asian"]).catch(() => {});
  }
}

function leaderChanged() {
  connection.followLeader();
  const now = tabs.leader?.status.stage;
  if (now === "ready") noticeLoss();
  if (now !== stage) {
    stage = now;
    clearTimeout(slowTimer);
    state.slow = false;
    if (stage === "starting") slowTimer = setTimeout(() => update({ slow: true }), SLOW_START_MS);
    if (stage === "ready") catchUp();
  }
  redraw();
}

/** Unstored scores go with the tab that held them, and this one must not drop them in silence. */
function noticeLoss() {
  const { id, status } = tabs.leader;
  if (unstoredElsewhere && unstoredElsewhere !== id && !status.onlyCopy)
    state.news = { words: SCORES_LOST, failed: true };
  unstoredElsewhere = status.onlyCopy && !tabs.hasOnlyCopy ? id : null;
}

function catchUp() {
  keepOffline(given.version, (offline) => update({ offline, ...(offline === "no-room" && { risk: "low" }) }));
}

function pageChanged() {
  if (!BEFORE_KEEPING_ANYTHING.includes(pages.path)) askToPersist();
  redraw();
}

function start() {
  const hasServiceWorker = Boolean(navigator.serviceWorker?.controller);
  tabs = new Tabs({ python: given.python, staticUrl: given.staticUrl, hasServiceWorker });
  connection = new Connection(tabs);
  pages = new Pages({
    connection,
    startPage: given.startPage,
    download,
    nightShown,
    mustStay: () => tabs.hasOnlyCopy,
    onChange: pageChanged,
  });
  tabs.onChange = leaderChanged;
  tabs.lead();
  pages.show();
  storageRisk().then((risk) => update({ risk }));

  addEventListener("online", () => {
    fetchedEastAsianFont = false;
    if (stage === "ready") catchUp();
    else if (tabs.leader?.status.cause === "download") tabs.lead();
  });
  addEventListener("beforeinstallprompt", (event) => {
    const install = () => event.prompt().finally(() => update({ install: null }));
    update({ install });
  });
  addEventListener("beforeunload", (event) => {
    if (tabs.hasOnlyCopy) event.preventDefault();
  });
}

chooseRelease(given.version)
  .catch(() => false)
  .then((reload) => (reload ? location.reload() : start()));
