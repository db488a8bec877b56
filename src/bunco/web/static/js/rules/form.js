// Picking the rules: a preset on top, and everything else folded away.

import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";
import { money } from "../parts/words.js";
import { control } from "./controls.js";
import { diceQuestion } from "./dice-question.js";
import { keeping } from "./keeping.js";
import { assumptionFields, duration, wantDuration } from "./planner.js";
import { PLAYS } from "./plays.js";
import { prizeTopic, waysOfPlaying } from "./topics.js";

export const fold = (title, ...children) => h("details.fold", h("summary", title), h("div.stack", children));

export const diceFold = (plan) => fold("On a video call, or no dice?", diceQuestion(plan));

export function rulesForm(plan, aboutTheDice) {
  // On the start page the topics are folded away, so that a host who plays Classic sees none of them.
  const topics =
    plan.purpose === "opening"
      ? h("details.fold.differently", h("summary", "Our group plays differently"), waysOfPlaying(plan))
      : h("div", waysOfPlaying(plan));
  return h(
    "div.stack",
    presetPicker(plan),
    moneyAndDice(plan),
    duration(plan),
    (plan.get("check_in") || plan.crowd || plan.rules.pod_tables > 0) && h("div", control(plan, "check_in")),
    h(
      "div",
      topics,
      prizeTopic(plan),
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
  const onchange = ({ target }) =>
    target.value < 0 ? plan.backToOwnRules() : plan.pick(known[target.value]);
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
        plan.edits.own && h("option", { value: -2 }, match ? "Our own rules" : "Our earlier rules"),
      ),
    ),
    h("p.hint", match ? (match.summary ?? "As you saved them.") : hint),
  );
}

/** These can come with saved rules or from last time, so they are shown outside the folds that hold them. */
function moneyAndDice({ settings, play }) {
  const { buy_in_cents: buyInCents, charity_percent: percent, kept_for: keptFor } = settings;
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

function ourRules({ preview, problem, hasProblems }) {
  const section = ({ heading, sentences }) =>
    h(
      "div",
      h("h2", heading),
      sentences.map((sentence) => h("p", sentence)),
    );
  if (hasProblems) return h("p", problem || "First put right what is marked above.");
  return preview && h("div.our-rules", preview.our_rules.map(section));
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
