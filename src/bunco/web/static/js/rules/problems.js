// @ts-check
// What is wrong with an answer is said beside its control.

import { h } from "../lib/dom.js";

/** @type {(name: string) => string} */
const idOf = (name) => `problem-${name.replace(/\W/g, "-")}`;

/** @type {(name: string, problem?: string) => object} The props that tie a box to its message. */
export const invalid = (name, problem) =>
  problem ? { "aria-invalid": true, "aria-describedby": idOf(name) } : {};

/** @type {(name: string, problem?: string, caution?: string) => unknown} A caution stops nothing. */
export function message(name, problem, caution) {
  if (problem) return h("p.notice.problem", { key: "problem", id: idOf(name), role: "alert" }, problem);
  return caution && h("p.caution", { key: "caution", role: "status" }, caution);
}

/** Opens every fold that hides a problem. */
export function revealProblems() {
  for (const problem of document.querySelectorAll(".problem")) {
    for (let node = problem.parentElement; node; node = node.parentElement) {
      if (node instanceof HTMLDetailsElement) node.open = true;
    }
  }
}

/** Takes her to the first problem, and returns whether there is one. */
export function goToAProblem() {
  revealProblems();
  const answer = document.querySelector(".problem")?.parentElement;
  /** @type {HTMLElement | null | undefined} */
  const box = answer?.querySelector("[aria-invalid]");
  box?.focus({ preventScroll: true });
  answer?.scrollIntoView({ block: "center" });
  return Boolean(answer);
}
