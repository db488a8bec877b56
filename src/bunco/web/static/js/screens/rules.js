// “That's not how we play”: changing the rules of a night that has already been opened.

import { draw, h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { newId } from "../lib/id.js";
import { app, given } from "../lib/page.js";
import { link } from "../parts/basics.js";
import { timings } from "../rules/dice-question.js";
import { fold, goBar, rulesForm, rulesFormElement } from "../rules/form.js";
import { Plan } from "../rules/plan.js";

const hostScreen = `/${given.code}/host`;
const plan = new Plan(given.tonight, redraw);
let problem = "";

async function save() {
  try {
    await call("POST", `/api/nights/${given.code}/actions`, {
      id: newId(),
      type: "set_rules",
      ...plan.fields,
    });
    edition.go(hostScreen);
  } catch (error) {
    problem = await plan.explain(error);
    redraw();
  }
}

function redraw() {
  draw(
    app,
    h("div.masthead", h("h1", "Tonight’s rules"), h("p", "Rounds already started keep the rules they had.")),
    h(
      "div.invitation",
      rulesFormElement(
        save,
        rulesForm(plan, plan.play === "virtual" && fold("The pace of the dice", timings(plan))),
        goBar("Use these rules", plan.problem || problem, false),
      ),
      link("Leave them as they were", hostScreen),
    ),
  );
}

redraw();
