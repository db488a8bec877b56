// “That's not how we play”: changing the rules of a night that has already been opened.

import { draw, h } from "../lib/dom.js";
import { Draft } from "../lib/draft.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { newId } from "../lib/id.js";
import { app, given } from "../lib/page.js";
import { timings } from "../rules/dice-question.js";
import { editsIn } from "../rules/edits.js";
import { fold, goBar, rulesForm, rulesFormElement, unusedChanges } from "../rules/form.js";
import { Plan } from "../rules/plan.js";

const hostScreen = `/${given.code}/host`;
const draft = new Draft("rules", given.code);
const plan = new Plan({ ...given.tonight, purpose: "night", edits: editsIn(draft.read().plan) }, redraw);
const restored = plan.changed;
let problem = "";

async function save() {
  try {
    await call("POST", `/api/nights/${given.code}/actions`, {
      id: newId(),
      type: "set_rules",
      ...plan.changes,
    });
    draft.discard();
    edition.go(hostScreen);
  } catch (error) {
    problem = await plan.explain(error);
    redraw();
  }
}

function redraw() {
  draft.keep({ plan: plan.edits });
  draw(
    app,
    h("div.masthead", h("h1", "Tonight’s rules"), h("p", "Rounds already started keep the rules they had.")),
    h(
      "div.invitation",
      rulesFormElement(
        save,
        restored && unusedChanges(plan),
        rulesForm(plan, plan.play === "virtual" && fold("The pace of the dice", timings(plan))),
        goBar("Use these rules", plan.problem || problem, false),
      ),
      h(
        "a.button.plain",
        { href: edition.href(hostScreen), onclick: () => draft.discard() },
        "Leave them as they were",
      ),
    ),
  );
}

// Reload a page that Back has restored as it was left, with rules that may have changed since.
addEventListener("pageshow", (event) => event.persisted && edition.reload());
redraw();
