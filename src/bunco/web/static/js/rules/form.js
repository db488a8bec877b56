// Picking the rules: a preset on top, and everything else folded away.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { button, field } from "../parts/basics.js";
import { count, money } from "../parts/words.js";
import { control } from "./controls.js";
import { diceQuestion } from "./dice-question.js";
import { keeping } from "./keeping.js";
import { settingOption } from "./plan.js";
import { assumptionFields, duration, wantDuration } from "./planner.js";
import { PLAYS } from "./plays.js";

/** Settings with a place of their own, here or in dice-question.js. Any other appears under “More”. */
const PLACED_SETTINGS = [
  "buy_in_cents",
  "charity_percent",
  "hide_standings",
  "check_in",
  "pace_ms",
  "idle_seconds",
];

export const fold = (title, ...children) => h("details.fold", h("summary", title), h("div.stack", children));

export const diceFold = (plan) => fold("On a video call, or no dice?", diceQuestion(plan));

export function rulesForm(plan, aboutTheDice) {
  const { askedFirst, withThePrizes, more, settingOptions } = given.form;
  const controls = (options) => options.map((option) => control(plan, option));
  const setting = (key) => plan.purpose !== "club" && control(plan, settingOption(key));
  const otherSettings = settingOptions.filter(({ key }) => !PLACED_SETTINGS.includes(key));
  return h(
    "div.stack",
    presetPicker(plan),
    moneyAndDice(plan),
    duration(plan),
    (plan.settings.check_in || plan.crowd || plan.rules.pod_tables > 0) && setting("check_in"),
    h(
      "div",
      fold(
        "Our group plays differently",
        controls(askedFirst),
        fold(
          "More",
          controls(more),
          otherSettings.map(({ key }) => setting(key)),
        ),
      ),
      fold("Buy-in and prizes", buyIn(plan), setting("hide_standings"), controls(withThePrizes)),
      aboutTheDice,
      h(
        "details.fold",
        { ontoggle: () => wantDuration(plan) },
        h("summary", "How long will it take?"),
        h("div.stack", assumptionFields(plan)),
      ),
      fold("Read our rules", ourRules(plan)),
      fold("Save or load rules", keeping(plan)),
    ),
  );
}

function presetPicker(plan) {
  const { known, usual } = plan;
  const match = !usual && plan.match;
  const [unnamed, hint] = usual
    ? ["My usual rules", "The last that you saved, or else Classic."]
    : ["Our own rules", "As you have set them below."];
  const options = known.map((choice, place) => h("option", { value: place }, choice.name));
  const onchange = (event) => plan.pick(known[event.target.value]);
  return h(
    "div",
    h(
      "label.field",
      h("span.question", "Which rules?"),
      h(
        "select",
        { ".value": known.indexOf(match), onchange },
        options,
        !match && h("option", { value: -1, disabled: true }, unnamed),
      ),
    ),
    h("p.hint", match ? (match.summary ?? "As you saved them.") : hint),
  );
}

/** These can come with saved rules or from last time, so they are shown outside the folds that hold them. */
function moneyAndDice({ buyInCents, settings, play }) {
  const { charity_percent: percent, kept_for: keptFor } = settings;
  const part = percent > 0 ? `, with ${percent}% for the ${keptFor}` : "";
  const said = [
    buyInCents > 0 && `${money(buyInCents)} buy-in${part}.`,
    play !== "tally" && `${PLAYS[play]}.`,
  ];
  return said.some(Boolean) && h("p.money-and-dice", said.filter(Boolean).join(" "));
}

/** For a form that has come back with changes in it, which could pass for the rules in force. */
export function unusedChanges(plan) {
  return (
    plan.changed &&
    h(
      "div.stack",
      h("p.note", "The changes that you began earlier are still here. They are not in use yet."),
      button("Undo these changes", () => plan.change({ edits: {} }), "plain"),
    )
  );
}

function buyIn(plan) {
  const { preview } = plan;
  const oninput = (event) => plan.edit({ buyIn: event.target.value });
  const leftOver = preview && preview.pot_cents - preview.prize_cents.reduce((sum, cents) => sum + cents, 0);
  const pot = preview?.pot_cents + preview?.charity_cents > 0 && [
    `${count(plan.paying, "player")} make a pot of ${money(preview.pot_cents)}`,
    preview.charity_cents > 0 && ` and ${money(preview.charity_cents)} for the ${plan.settings.kept_for}`,
    leftOver > 0 ? `, with ${money(leftOver)} left over.` : ".",
  ];
  return h(
    "div.stack",
    field("Buy-in for each player, in dollars", {
      inputmode: "decimal",
      placeholder: "0",
      ".value": plan.buyIn,
      oninput,
    }),
    field(
      plan.settings.kept_for === "kitty"
        ? "Percent of that for the kitty"
        : "Percent of that for a charity or the house",
      {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: 100,
        ".value": plan.settings.charity_percent,
        oninput: (event) => plan.set("charity_percent", Number(event.target.value)),
      },
    ),
    h("p.hint", { role: "status" }, pot || "The pot is divided by the shares below."),
  );
}

function ourRules({ preview, problem }) {
  const section = ({ heading, sentences }) =>
    h(
      "div",
      h("h2", heading),
      sentences.map((sentence) => h("p", sentence)),
    );
  return preview ? h("div.our-rules", preview.our_rules.map(section)) : h("p", problem);
}

/** The foot of the form: what is wrong, if anything, and the button. It stays in view while she scrolls. */
export function goBar(label, problem, busy) {
  return h(
    "div.go-bar",
    h("div", { role: "alert" }, problem && h("p.notice", problem)),
    h("button.button.primary.big", { type: "submit", "aria-disabled": busy }, label),
  );
}

export function rulesFormElement(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  // Enter in a box should not start the night.
  const onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
  };
  // `novalidate` leaves checking to the server: a browser cannot point at a box that is folded away.
  return h("form.card.stack", { novalidate: true, onsubmit, onkeydown }, children);
}
