// Paste the names, pick the rules, go.

import { draw, h } from "../lib/dom.js";
import { call } from "../lib/http.js";
import { app, given, keep, keptUnder } from "../lib/page.js";
import { diceQuestion } from "../rules/dice-question.js";
import { fold, goBar, rulesForm, rulesFormElement } from "../rules/form.js";
import { afterAPause, inPlainWords, Plan } from "../rules/plan.js";

const DRAFT = "draft/names";
const MOST_SHOWN = 40;

let [text = ""] = keptUnder(DRAFT);
let guests = null;
let problem = "";
let busy = false;

const plan = new Plan({ rules: (given.form.saved[0] ?? given.form.presets[0]).rules }, redraw);

const readNames = afterAPause(async (stillWanted) => {
  const answer = await call("POST", "/api/setup/names", { text }).catch((error) => error);
  if (!stillWanted()) return;
  [guests, problem] = answer instanceof Error ? [null, answer.message] : [answer, ""];
  plan.change({ paying: guests?.names.length ?? 0 });
});

async function go() {
  if (busy) return;
  [busy, problem] = [true, ""];
  redraw();
  try {
    if (!navigator.cookieEnabled) throw new Error("Allow cookies, so that this browser can be the host.");
    const { names } = await call("POST", "/api/setup/names", { text });
    const { code } = await call("POST", "/api/nights", { players: names, ...plan.opening });
    keep(DRAFT, null);
    location.assign(`/${code}/host`);
  } catch (error) {
    [busy, problem] = [false, inPlainWords(error.message)];
    redraw();
  }
}

function namesBox() {
  const oninput = (event) => {
    text = event.target.value;
    keep(DRAFT, text);
    readNames();
  };
  const box = {
    rows: 5,
    placeholder: "Dot\nRosa\nMei",
    spellcheck: "false",
    autocapitalize: "words",
    ".value": text,
    oninput,
  };
  const { names = [], left_out: leftOut = [] } = guests ?? {};
  const more = names.length - MOST_SHOWN;
  return h(
    "div",
    h("label.field", h("span.question", "Who’s playing?"), h("textarea", box)),
    h("p.hint", { role: "status" }, names.length ? guests.room : "Type or paste the names, one to a line."),
    names.length > 0 &&
      h(
        "ul.chips",
        names.slice(0, MOST_SHOWN).map((name) => h("li", name)),
        more > 0 && h("li", `and ${more} more`),
      ),
    leftOut.slice(0, MOST_SHOWN).map(({ text, why }) => h("p.left-out", `Left out “${text}”: ${why}.`)),
  );
}

async function tryANight() {
  if (busy) return;
  busy = true;
  try {
    location.assign(`/${(await call("POST", "/api/setup/try-a-night")).code}`);
  } catch (error) {
    [busy, problem] = [false, error.message];
    redraw();
  }
}

function nightList(title, nights, extra) {
  const when = new Intl.DateTimeFormat("en-US", {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const item = ({ link, openedAt, summary }) =>
    h(
      "a.button.night",
      { href: link, class: extra },
      h("strong", when.format(openedAt * 1000)),
      " ",
      h("span", summary),
    );
  return (
    nights.length > 0 && h("section.card.stack", { "aria-label": title }, h("h2", title), nights.map(item))
  );
}

function redraw() {
  const tonight = ({ over, openedAt }) => !over && Date.now() / 1000 - openedAt < 24 * 3600;
  draw(
    app,
    nightList("Carry on with your night", given.nights.filter(tonight), "primary"),
    rulesFormElement(
      go,
      namesBox(),
      rulesForm(plan, fold("On a video call, or no dice?", diceQuestion(plan))),
      goBar("Let’s play", plan.problem || problem, busy),
    ),
    nightList(
      "Earlier nights",
      given.nights.filter((night) => !tonight(night)),
      "plain",
    ),
  );
}

// Coming back with the Back button can restore the page just as it was left: busy, and with no night listed.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.getElementById("try-a-night").onclick = tryANight;
redraw();
if (text) readNames();
