// Real dice or virtual ones, and the few things that only virtual dice need to know.

import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { field } from "../parts/basics.js";
import { radio } from "../parts/fields.js";
import { settingOption } from "./plan.js";
import { ON_ONE_DEVICE, PLAYS } from "./plays.js";

export function diceQuestion(plan) {
  const choice = ([play, words]) =>
    radio(words, { name: "play", ".checked": plan.play === play, onchange: () => plan.edit({ play }) });
  const computers = (computers) => plan.edit({ computers });
  return [
    h("fieldset", h("legend", "How will you roll?"), Object.entries(PLAYS).map(choice)),
    edition.oneDevice && plan.play !== "tally" && h("p.hint", ON_ONE_DEVICE),
    plan.play === "virtual" &&
      plan.purpose === "opening" && [
        number("Computer players to add", plan.computers, computers),
        timings(plan),
      ],
  ];
}

export function timings(plan) {
  const pace = (seconds) => plan.set("pace_ms", Math.round(seconds * 1000));
  const idle = (seconds) => plan.set("idle_seconds", seconds);
  const { question, hint } = settingOption("idle_seconds");
  return [
    number("Seconds between rolls", plan.settings.pace_ms / 1000, pace, 0.1),
    number(`${question} (${hint})`, plan.settings.idle_seconds, idle),
  ];
}

function number(label, value, set, step = 1) {
  const oninput = (event) => set(Number(event.target.value));
  return field(label, {
    type: "number",
    inputmode: step < 1 ? "decimal" : "numeric",
    min: 0,
    step,
    ".value": value,
    oninput,
  });
}
