// A control for each kind of rule or setting. Which options exist, and what they allow, comes from the server.

import { h } from "../lib/dom.js";
import { checkbox, radio } from "../parts/fields.js";
import { movesDiagram, movesKey } from "./diagram.js";
import { prizeList } from "./prize-list.js";

const CHOSEN_ROLL = [1, 2, 3];
const WEIGHTS = { wins: "A win", buncos: "A bunco", minis: "A mini" };

/** An empty box is sent as null, so that the server says what belongs in it. */
const numberIn = (input) => (input.value === "" ? null : Number(input.value));

function labelled({ question, hint }, input) {
  return h("label.field", h("span", question, hint && h("small", ` ${hint}`)), input);
}

function numberInput(value, min, max, set) {
  const oninput = (event) => set(numberIn(event.target));
  return h("input", { type: "number", inputmode: "numeric", min, max, ".value": value, oninput });
}

function setFaces(plan, key, faces, text) {
  plan.edit({ rules: { [key]: faces }, typed: { ...plan.edits.typed, [key]: text } });
}

function facesInput(plan, key) {
  const oninput = ({ target }) => {
    // Read every digit as one die, so “2 3 4”, “2,3,4” and “234” all read alike.
    const faces = [...target.value.replace(/[\s,;]/g, "")].map((face) =>
      /\d/.test(face) ? Number(face) : face,
    );
    setFaces(plan, key, faces, target.value);
  };
  return h("input", {
    inputmode: "numeric",
    ".value": plan.edits.typed?.[key] ?? plan.get(key).join(", "),
    oninput,
  });
}

function radios(plan, { key, answers }) {
  return Object.entries(answers).map(([value, words]) => {
    const label = [words, key === "rotation" && movesDiagram(value)];
    const onchange = () => plan.set(key, value);
    return radio(label, { name: key, ".checked": plan.get(key) === value, onchange });
  });
}

const CONTROLS = {
  number: (plan, option) => {
    const set = (value) => plan.set(option.key, value);
    return labelled(option, numberInput(plan.get(option.key), option.low, option.high, set));
  },

  switch: (plan, { key, question }) =>
    checkbox(question, {
      ".checked": plan.get(key),
      onchange: (event) => plan.set(key, event.target.checked),
    }),

  choice: (plan, option) =>
    h(
      "fieldset",
      { class: option.key },
      h("legend", option.question),
      option.key === "rotation" && movesKey(),
      radios(plan, option),
    ),

  faces: (plan, option) => labelled(option, facesInput(plan, option.key)),

  choice_or_dice: (plan, option) => {
    const { key } = option;
    const chosen = Array.isArray(plan.get(key));
    const onchange = () => setFaces(plan, key, CHOSEN_ROLL, CHOSEN_ROLL.join(", "));
    return h(
      "fieldset",
      h("legend", option.question),
      radios(plan, option),
      radio("A roll that we choose", { name: key, ".checked": chosen, onchange }),
      chosen && labelled({ question: "Which three dice?", hint: "In any order." }, facesInput(plan, key)),
    );
  },

  weights: (plan, { key, question, low, high }) => {
    if (!plan.rules.prizes.some((prize) => prize.kind === key)) return null;
    const weight = ([name, words]) => {
      const set = (value) => plan.set(key, { ...plan.get(key), [name]: value });
      return labelled({ question: words }, numberInput(plan.get(key)[name], low, high, set));
    };
    return h("fieldset", h("legend", question), h("div.row", Object.entries(WEIGHTS).map(weight)));
  },

  prizes: prizeList,
};

export const control = (plan, option) => CONTROLS[option.control](plan, option);
