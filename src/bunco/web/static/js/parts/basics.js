import { h } from "../lib/dom.js";

export const die = (face, extra = "") =>
  h("span.die", { "data-face": face, class: extra, "aria-hidden": true });

export const dice = (faces, props = {}) =>
  h(
    "span.dice",
    { role: "img", "aria-label": `Dice showing ${faces.join(", ")}`, ...props },
    faces.map((face) => die(face)),
  );

export const icon = (name) => h("span.icon", { class: name, "aria-hidden": true });

export const button = (label, onclick, extra = "") =>
  h("button.button", { type: "button", class: extra, onclick }, label);

export const link = (label, href, extra = "plain") => h("a.button", { href, class: extra }, label);

export const field = (label, props) => h("label.field", h("span", label), h("input", props));

export const checkbox = (label, props) =>
  h("label.choice", h("input", { type: "checkbox", ...props }), h("span", label));

/** A form that hands its values to `submit` instead of leaving the page. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(event.target), event.target);
  };
  return h("form.stack", { onsubmit }, children);
}

export const submitButton = (label) => h("button.button.primary", { type: "submit" }, label);

/** Selecting the text stands in for the clipboard, which plain HTTP does not get. */
export const linkField = (label, value) =>
  field(label, { readonly: true, value, onfocus: (event) => event.target.select() });
