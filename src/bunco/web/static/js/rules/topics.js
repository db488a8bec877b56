// @ts-check
// The form's topics. Each says in one sentence what is chosen, and opens when it is tapped.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { control } from "./controls.js";

/** @typedef {{ name: string, title: string, keys: string[] }} Topic */
/** @typedef {import("./plan.js").Plan & Record<string, any>} Plan */

/** @type {(plan: Plan) => unknown[]} Every topic but the prizes, which even a Classic host may want. */
export const waysOfPlaying = (plan) =>
  given.form.topics
    .filter((/** @type {Topic} */ { name }) => name !== "prizes")
    .map((/** @type {Topic} */ each) => topic(plan, each));

/** @type {(plan: Plan) => unknown} */
export function prizeTopic(plan) {
  const { forecast } = plan;
  const warned = forecast && [...forecast.warnings, ...forecast.prize_warnings].some(Boolean);
  const prizes = given.form.topics.find((/** @type {Topic} */ { name }) => name === "prizes");
  return topic(plan, prizes, warned ? "There is a warning here." : "");
}

/** @type {(plan: Plan, topic: Topic, warning?: string) => unknown} */
function topic(plan, { name, title, keys }, warning = "") {
  const isWrong = keys.some((key) => plan.problemWith(key));
  const flag = isWrong ? "Something here needs putting right." : warning;
  return h(
    "details.fold.topic",
    { class: isWrong && "wrong" },
    h(
      "summary",
      h(
        "span",
        h("span.title", title),
        " ",
        h("small.says", !isWrong && plan.sentenceOn(name)),
        " ",
        flag && h("small.flag", flag),
      ),
    ),
    h("div.stack", keys.map((key) => control(plan, key)).filter(Boolean)),
  );
}
