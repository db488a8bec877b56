// A control for each kind of rule or setting. Which options exist, and what they allow, comes from the server.

import { h } from "../lib/dom.js";
import { checkbox, radio } from "../parts/fields.js";
import { movesDiagram, movesKey } from "./diagram.js";
import { prizeList } from "./prize-list.js";
import { invalid, message } from "./problems.js";
import { boxOf } from "./questions.js";
import { numberIn, readFaces, UNITS } from "./typing.js";

const CHOSEN_ROLL = [1, 2, 3];
const WEIGHTS = { wins: "A win", buncos: "A bunco", minis: "A mini" };

function labelled({ question, hint }, input) {
  return h("label.field", h("span", question, hint && h("small", ` ${hint}`)), input);
}

/** A box keeps her own text. `shown` is for one that she has not typed in, and `read` gives its value. */
function box(plan, question, { name = boxOf(question), shown, read, keyboard, problem }) {
  const oninput = ({ target }) => plan.type(name, target.value, question.key, read?.(target.value));
  return h("input", {
    inputmode: keyboard,
    autocomplete: "off",
    ".value": plan.edits.typed?.[name] ?? shown,
    oninput,
    ...invalid(question.key, problem ?? plan.problemWith(question.key)),
  });
}

function numberBox(plan, question) {
  const { write, keyboard } = UNITS[question.unit];
  const value = plan.get(question.key);
  const written = typeof value === "number" ? write(value) : value;
  const isBlank = value === 0 && question.blank_is_zero && ["dollars", "minutes"].includes(question.unit);
  const read = (text) => numberIn(text, question);
  return labelled(question, box(plan, question, { shown: isBlank ? "" : written, read, keyboard }));
}

function facesBox(plan, question) {
  const read = (text) => readFaces(text) ?? [text];
  return box(plan, question, { shown: plan.get(question.key).join(", "), read });
}

function radios(plan, key, answers) {
  return answers.map(([value, words]) => {
    const label = [words, key === "rotation" && movesDiagram(value)];
    const onchange = () => plan.set(key, value);
    return radio(label, { name: key, ".checked": plan.get(key) === value, onchange });
  });
}

const group = ({ key, question, hint }, ...children) =>
  h("fieldset", { class: key }, h("legend", question), hint && h("p.hint", hint), children);

const CONTROLS = {
  number: numberBox,

  optional_number: numberBox,

  text: (plan, question) => {
    const { key } = question;
    const oninput = ({ target }) => plan.set(key, target.value);
    const props = { rows: 3, ".value": plan.get(key), oninput, ...invalid(key, plan.problemWith(key)) };
    return labelled(question, h("textarea", props));
  },

  switch: (plan, { key, question }) =>
    checkbox(question, {
      ".checked": plan.get(key),
      onchange: (event) => plan.set(key, event.target.checked),
    }),

  either: (plan, question) => {
    const [yes, no] = question.either;
    const answers = [
      [true, yes],
      [false, no],
    ];
    return group(question, radios(plan, question.key, answers));
  },

  choice: (plan, question) =>
    group(
      question,
      question.key === "rotation" && movesKey(),
      radios(plan, question.key, Object.entries(question.answers)),
    ),

  faces: (plan, question) => labelled(question, facesBox(plan, question)),

  length: (plan, question) =>
    labelled(question, box(plan, question, { shown: plan.get(question.key).length, keyboard: "numeric" })),

  choice_or_dice: (plan, question) => {
    const { key } = question;
    const chosen = Array.isArray(plan.get(key));
    const onchange = () => {
      const text = plan.edits.typed?.[key] ?? CHOSEN_ROLL.join(", ");
      plan.type(key, text, key, readFaces(text) ?? [text]);
    };
    return group(
      question,
      radios(plan, key, Object.entries(question.answers)),
      radio("A roll that we choose", { name: key, ".checked": chosen, onchange }),
      chosen && labelled({ question: "Which three dice?", hint: "In any order." }, facesBox(plan, question)),
    );
  },

  weights: (plan, question) => {
    const { key } = question;
    const weight = ([column, words]) => {
      const read = (text) => ({ ...plan.get(key), [column]: numberIn(text, { blank_is_zero: true }) });
      const problem = plan.problemWith(`${key}.${column}`);
      const about = { name: `${key}/${column}`, shown: plan.get(key)[column], keyboard: "numeric" };
      return labelled({ question: words }, box(plan, question, { ...about, read, problem }));
    };
    return group(question, h("div.row", Object.entries(WEIGHTS).map(weight)));
  },

  prizes: prizeList,
};

/** The control for a rule or a setting, with any message about it; or nothing, if it does not apply. */
export function control(plan, key) {
  const question = plan.asked.get(key);
  if (!question) return null;
  // The prize list puts each of its problems beside the prize.
  const problem = question.control !== "prizes" && plan.problemWith(key);
  return h(
    "div.asked",
    { key },
    CONTROLS[question.control](plan, question),
    message(key, problem && (question.advice || problem), plan.preview?.cautions[key]),
  );
}
