import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";

/** A die with no `face` shows a question mark. */
export const die = (face, extra = "") =>
  h("span.die", { "data-face": face ?? "?", class: extra, "aria-hidden": true });

export const dice = (faces, props = {}) =>
  h(
    "span.dice",
    { role: "img", "aria-label": `Dice showing ${faces.join(", ")}`, ...props },
    faces.map((face) => die(face)),
  );

export const icon = (name) => h("span.icon", { class: name, "aria-hidden": true });

export const button = (label, onclick, extra = "") =>
  h("button.button", { type: "button", class: extra, onclick }, label);

/** For a label that means little without what is beside it: a screen reader says `spoken` instead. */
export const spokenButton = (label, spoken, onclick, extra = "") =>
  h("button.button", { type: "button", class: extra, "aria-label": spoken, onclick }, label);

/** A link to one of the app's own paths. */
export const link = (label, path, extra = "plain") =>
  h("a.button", { href: edition.href(path), class: extra }, label);

export const field = (label, props) => h("label.field", h("span", label), h("input", props));

/** `options` are [value, words]. `chosen` is where it starts; a ".value" prop holds it there instead. */
export function select(label, options, { chosen, ...props }) {
  const option = ([value, words]) => h("option", { key: value, value, selected: value === chosen }, words);
  return h("label.field", h("span", label), h("select", props, options.map(option)));
}

/** A form that hands its values to `submit` instead of leaving the page. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(event.target), event.target);
  };
  return h("form.stack", { onsubmit }, children);
}

export const submitButton = (label) => h("button.button.primary", { type: "submit" }, label);
