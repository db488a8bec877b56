// A player's own night, once the prizes are out.

import { h } from "../lib/dom.js";
import { call } from "../lib/http.js";
import { night } from "../night/night.js";
import { link } from "./basics.js";

let askedAbout = null;
let lines = [];

export function recap(view, me) {
  // Fetch the recap again whenever her record changes, as it does after a correction.
  const about = JSON.stringify([me, view.sheet]);
  if (about !== askedAbout) {
    askedAbout = about;
    call("GET", `${night.path}/recap/${me.id}`).then(
      (answer) => {
        lines = answer;
        night.redraw();
      },
      () => {
        askedAbout = null;
      },
    );
  }
  return (
    lines.length > 0 &&
    h(
      "section.card.stack",
      { "aria-label": "Your night" },
      h("h2", "Your night"),
      lines.map((line) => h("p", line)),
      link("The true odds", `/${night.code}/odds`),
    )
  );
}
