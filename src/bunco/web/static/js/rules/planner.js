// How long the night will take, and the guesses that this rests on.

import { debounce } from "../lib/debounce.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";
import { field } from "../parts/basics.js";

const USUAL_PLAYERS = 12;
const QUESTIONS = {
  hours: "Hours that you have",
  seconds_a_roll: "Seconds a roll, chatter included",
  seconds_to_move: "Seconds to move between rounds",
  dessert_minutes: "Minutes for dessert",
};

let asked = null;
let answer = { text: "", evening: null };
// The browser edition estimates only on request: it would have to load NumPy before she could start.
let wanted = !edition.oneDevice;

export function wantDuration(plan) {
  if (wanted) return;
  wanted = true;
  answer = { text: "Working it out…", evening: null };
  plan.redraw();
}

/** What she has typed, or else our guess. Virtual dice set their own pace, and nobody has to get up. */
function assumptions(plan) {
  const virtual = plan.play === "virtual" && {
    seconds_a_roll: plan.settings.pace_ms / 1000 + 1,
    seconds_to_move: 20,
  };
  return { hours: 2, ...given.form.pace, ...virtual, ...plan.edits.assumptions };
}

const ask = debounce(async (isLatest) => {
  const { evening, redraw } = asked;
  const { text } = await call("POST", "/api/setup/duration", evening).catch((error) => ({
    text: error.message,
  }));
  if (!isLatest()) return;
  answer = { text, evening };
  redraw();
});

export function duration(plan) {
  const { hours, ...pace } = assumptions(plan);
  const people = plan.listed + (Number(plan.computerPlayers) || 0);
  const evening = {
    rules: plan.rules,
    players: people > 1 ? people : USUAL_PLAYERS,
    minutes: Math.round(hours * 60),
    pace,
  };
  if (wanted && JSON.stringify(evening) !== JSON.stringify(asked?.evening)) {
    asked = { evening, redraw: plan.redraw };
    ask();
  }
  return estimate(plan, { role: "status" });
}

/** An answer about other rules is hidden, but keeps its room, so that the form does not jump under her finger. */
function estimate(plan, props) {
  const isStale = plan.hasProblems || (answer.evening !== null && answer.evening !== asked.evening);
  return h("p.duration", { ...props, class: isStale && "stale" }, answer.text);
}

export function assumptionFields(plan) {
  const values = assumptions(plan);
  const assumption = ([key, question]) => {
    const oninput = (event) =>
      plan.edit({ assumptions: { ...plan.edits.assumptions, [key]: Number(event.target.value) } });
    return field(question, {
      type: "number",
      inputmode: "decimal",
      min: 0,
      step: "any",
      ".value": values[key],
      oninput,
    });
  };
  const odds = `/odds?${new URLSearchParams({ rules: JSON.stringify(plan.rules) })}`;
  return [
    Object.entries(QUESTIONS).map(assumption),
    estimate(plan, { "aria-hidden": true }),
    h("a.button.plain", { href: edition.href(odds), target: "_blank" }, "The true odds for these rules"),
  ];
}
