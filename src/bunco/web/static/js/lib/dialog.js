// One question at a time, over the screen. Its body is a function, so it is redrawn with every update.

import { draw, h } from "./dom.js";
import { edition } from "./edition.js";
import { holdStill } from "./hold-still.js";

const element = document.body.appendChild(document.createElement("dialog"));
element.setAttribute("aria-labelledby", "dialog-title");
// A click on the backdrop lands on the dialog itself; its content fills the rest.
element.addEventListener("click", (event) => event.target === element && closeDialog());
// Back closes a dialog. The step that was added for it is otherwise passed straight over.
edition.onBack(() => {
  if (element.open) closeDialog();
  else if (addedAStep && !location.hash) history.back();
  addedAStep = false;
});

let shown = null;
let opened = 0;
let addedAStep = false;
let extra = () => null;

export function openDialog(title, body) {
  shown = { title, body, key: ++opened };
  holdStill();
  if (!addedAStep) edition.addHistoryStep();
  addedAStep = true;
  if (!element.open) element.showModal();
  drawDialog();
  element.scrollTop = 0;
  const first = element.querySelector("[autofocus]") ?? element.querySelector("h2");
  first.focus();
  // In a box that is filled in already, Chromium puts the cursor before the words.
  if (first.selectionEnd === 0) first.setSelectionRange(first.value.length, first.value.length);
}

export function closeDialog() {
  holdStill();
  element.close();
  draw(element);
}

export const dialogIsOpen = () => element.open;

/** For messages that an open dialog would otherwise hide. */
export function showInEveryDialog(part) {
  extra = part;
}

export function drawDialog() {
  if (!element.open) return;
  const title = h("h2", { id: "dialog-title", tabindex: -1 }, shown.title);
  const close = h("button.button.plain", { type: "button", onclick: closeDialog }, "Close");
  draw(element, h("div.stack", { key: shown.key }, h("div.dialog-top", title, close), extra(), shown.body()));
}

/** `choices` are [label, what to do]. The dialog closes on the first tap, so a second does nothing. */
export function choiceButtons(choices, selector = "button.button") {
  return choices.filter(Boolean).map(([label, choose, extraClass]) => {
    const onclick = () => {
      closeDialog();
      choose();
    };
    return h(selector, { type: "button", class: extraClass, onclick }, label);
  });
}

/** `answers` are [label, what it means, what to do], with the likely one first. */
export function answerButtons(answers, { firstIsLikely = true } = {}) {
  const choices = answers.map(([label, meaning, choose], place) => [
    [h("strong", label), h("small", ` ${meaning}`)],
    choose,
    firstIsLikely && place === 0 && "primary",
  ]);
  return choiceButtons(choices, "button.button.answer");
}

/** A link to one of the app's paths. The dialog closes, so that it is not still there when she comes back. */
export function dialogLink(label, path, props = {}) {
  // Wait for the click to end: a link that has left the page is not followed.
  const onclick = () => setTimeout(closeDialog);
  return h("a.button.plain", { href: edition.href(path), onclick, ...props }, label);
}

export function confirmThat(title, explanation, label, go) {
  openDialog(title, () => [h("p", explanation), choiceButtons([[label, go, "primary"]])]);
}
