// Real dice or virtual ones, and the few things that only virtual dice need to know.

import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { field } from "../parts/basics.js";
import { radio } from "../parts/fields.js";
import { control } from "./controls.js";
import { ON_ONE_DEVICE, PLAYS } from "./plays.js";
import { invalid, message } from "./problems.js";

export function diceQuestion(plan) {
  const choice = ([play, words]) =>
    radio(words, { name: "play", ".checked": plan.play === play, onchange: () => plan.edit({ play }) });
  return [
    h("fieldset", h("legend", "How will you roll?"), Object.entries(PLAYS).map(choice)),
    edition.oneDevice && plan.play !== "tally" && h("p.hint", ON_ONE_DEVICE),
    plan.play === "virtual" && plan.purpose === "opening" && [computers(plan), timings(plan)],
  ];
}

export const timings = (plan) => [control(plan, "pace_ms"), control(plan, "idle_seconds")];

function computers(plan) {
  const problem = plan.problemWith("computer_players");
  return h(
    "div.asked",
    field("Computer players to add", {
      inputmode: "numeric",
      ".value": plan.edits.typed?.computers ?? plan.computers,
      oninput: (event) => plan.typeComputers(event.target.value),
      ...invalid("computers", problem),
    }),
    message("computers", problem),
  );
}
