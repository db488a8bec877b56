// Saving rules for next time, and moving them between computers as a file.

import { h } from "../lib/dom.js";
import { call, saveAs } from "../lib/http.js";
import { button, field } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";

let name = "";
let news = "";
let failed = false;

export function keeping(plan) {
  const attempt = (work) => async (event) => {
    try {
      [news, failed] = [await work(plan, event), false];
    } catch (problem) {
      [news, failed] = [problem.message, true];
    }
    plan.redraw();
  };
  const oninput = (event) => {
    name = event.target.value;
  };
  const onkeydown = (event) => {
    if (event.key === "Enter") attempt(save)();
  };
  return [
    h(
      "div.row",
      nameField("A name for these rules", { placeholder: "Our rules", oninput, onkeydown }),
      button("Save", attempt(save)),
    ),
    plan.saved.includes(plan.match) && button(`Forget “${plan.match.name}”`, attempt(forget), "plain"),
    button("Download as a file", attempt(download), "plain"),
    field("Load a rules file", { type: "file", onchange: attempt(load) }),
    h("div", { role: "status" }, news && h(failed ? "p.notice" : "p.good-news", news)),
  ];
}

async function save(plan) {
  const choice = { name: name.trim() || "Our rules", rules: plan.rules };
  await call("POST", "/api/setup/saved-rules", choice);
  plan.saved = [choice, ...plan.saved.filter((other) => other.name !== choice.name)];
  plan.picked = choice;
  return `Saved. Next time, this browser will offer “${choice.name}”.`;
}

async function forget(plan) {
  const choice = plan.match;
  await call("POST", "/api/setup/saved-rules", { name: choice.name });
  plan.saved = plan.saved.filter((other) => other !== choice);
  return `“${choice.name}” is forgotten.`;
}

async function download(plan) {
  const text = await call("POST", "/api/setup/rules-to-file", { rules: plan.rules });
  return saveAs("bunco-rules.toml", new Blob([text], { type: "application/toml" }));
}

async function load(plan, { target }) {
  const [file] = target.files;
  if (!file) return "";
  try {
    // Send only the file's start: enough for the server to see that it is too big, without a whole video.
    plan.pick({ rules: await call("POST", "/api/setup/rules-from-file", file.slice(0, 200_000)) });
  } finally {
    target.value = "";
  }
  return `Loaded the rules from ${file.name}.`;
}
