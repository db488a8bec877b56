// Paste the names, pick the rules, go.

import { draw, h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { holdStill } from "../lib/hold-still.js";
import { call } from "../lib/http.js";
import { app, given } from "../lib/page.js";
import { store, storedUnder } from "../lib/storage.js";
import { link } from "../parts/basics.js";
import { GuestList, guestListFields } from "../parts/guest-list.js";
import { diceQuestion } from "../rules/dice-question.js";
import { fold, goBar, rulesForm, rulesFormElement } from "../rules/form.js";
import { Plan } from "../rules/plan.js";

const DRAFT = "draft/names";

let problem = "";
let busy = false;
let waiting = edition.early;
let { nights, clubs } = given;

const plan = new Plan(
  { rules: (given.form.saved[0] ?? given.form.presets[0]).rules, usual: waiting },
  redraw,
);

let unchosen = plan.rules;

const list = new GuestList(
  () => {
    const guests = list.roster?.guests ?? [];
    store(DRAFT, list.text);
    problem = "";
    plan.change({ listed: guests.length, paying: guests.filter((guest) => guest.paid).length });
  },
  ...storedUnder(DRAFT),
);

/** The page knows nothing of her nights and her saved rules if it came before Python did, or before a file. */
async function catchUp() {
  const hers = await call("GET", "/api/setup/start").catch(() => given);
  waiting = false;
  ({ nights, clubs } = hers);
  plan.saved = hers.form.saved;
  if (plan.rules === unchosen) {
    plan.pick(plan.known[0]);
    unchosen = plan.rules;
  }
  if (nights.length + clubs.length > 0) holdStill();
  redraw();
}

const storedDataLoaded = edition.early && catchUp();

async function go() {
  if (busy) return;
  [busy, problem] = [true, ""];
  redraw();
  try {
    if (!navigator.cookieEnabled && !edition.oneDevice) {
      throw new Error("Allow cookies, so that this browser can be the host.");
    }
    await storedDataLoaded;
    const { code } = await call("POST", "/api/nights", {
      players: (await list.settled()).guests,
      ...plan.opening,
    });
    store(DRAFT, null);
    edition.go(`/${code}/host`);
  } catch (error) {
    problem = await plan.explain(error);
    busy = false;
    redraw();
  }
}

async function tryANight() {
  if (busy) return;
  busy = true;
  redraw();
  try {
    edition.go(`/${(await call("POST", "/api/setup/try-a-night")).code}`);
  } catch (error) {
    [busy, problem] = [false, error.message];
    redraw();
  }
}

function nightList(title, listed, extra) {
  const when = new Intl.DateTimeFormat("en-US", {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  // Twins are shown with their codes: two versions of one night may differ in nothing else.
  const hasTwin = (openedAt) => nights.filter((night) => night.openedAt === openedAt).length > 1;
  const item = ({ code, link: path, openedAt, summary }) =>
    h(
      "a.button.night",
      { href: edition.href(path), class: extra },
      h("strong", when.format(openedAt * 1000)),
      " ",
      h("span", summary, hasTwin(openedAt) && `, code ${code}`),
    );
  return (
    listed.length > 0 && h("section.card.stack", { "aria-label": title }, h("h2", title), listed.map(item))
  );
}

function clubList() {
  const item = (club) => link(`Go to ${club.name}`, club.link);
  return clubs.length > 0 && h("section.card.stack", { "aria-label": "Your clubs" }, clubs.map(item));
}

function redraw() {
  const tonight = ({ over, openedAt }) => !over && Date.now() / 1000 - openedAt < 24 * 3600;
  draw(
    app,
    nightList("Carry on with your night", nights.filter(tonight), "primary"),
    clubList(),
    rulesFormElement(
      go,
      guestListFields(list, "Who’s playing?"),
      rulesForm(plan, fold("On a video call, or no dice?", diceQuestion(plan))),
      goBar(busy && waiting ? "Starting in a moment…" : "Let’s play", plan.problem || problem, busy),
    ),
    nightList(
      "Earlier nights",
      nights.filter((night) => !tonight(night)),
      "plain",
    ),
  );
}

// Reload a page that Back has restored as it was left: busy, and with no night listed.
addEventListener("pageshow", (event) => event.persisted && edition.reload());
document.getElementById("try-a-night").onclick = tryANight;
redraw();
if (list.text) list.change({});
if (edition.oneDevice) {
  const { offerSafekeeping } = await import("../files/safekeeping.js");
  offerSafekeeping(document.getElementById("copy"), catchUp);
}
