// Saving rules for next time, and moving them between computers as a file.

import { h } from "../lib/dom.js";
import { call, saveAs } from "../lib/http.js";
import { button, field } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";

const USUAL_NAME = "Our rules";

let news = "";
let failed = false;

export function keeping(plan) {
  const attempt = (work) => async (event) => {
    try {
      [news, failed] = [await work(plan, event), false];
    } catch (problem) {
      const words = work === load ? problem.message : await plan.explain(problem);
      [news, failed] = [words || "First put right what is marked.", true];
    }
    plan.redraw();
  };
  const oninput = (event) => plan.edit({ name: event.target.value });
  const replaced = plan.saved.find(({ name }) => name.toLowerCase() === nameToSave(plan).toLowerCase());
  const onkeydown = (event) => {
    if (event.key === "Enter") attempt(save)();
  };
  return [
    h(
      "div.row",
      nameField("A name for these rules", {
        placeholder: USUAL_NAME,
        ".value": nameInTheBox(plan),
        oninput,
        onkeydown,
      }),
      button("Save", attempt(save)),
    ),
    h(
      "p.hint",
      "The buy-in and the kind of dice are saved too.",
      replaced && ` Saving replaces “${replaced.name}”. To keep both, type another name.`,
    ),
    plan.saved.includes(plan.match) && button(`Forget “${plan.match.name}”`, attempt(forget), "plain"),
    button("Download as a file", attempt(download), "plain"),
    field("Load a rules file", { type: "file", onchange: attempt(load) }),
    h("div", { role: "status" }, news && h(failed ? "p.notice" : "p.good-news", news)),
  ];
}

/** It starts as the name that the rules have already, so that saving again does not make a second set. */
const nameInTheBox = (plan) => plan.edits.name ?? plan.basedOn?.name ?? "";

const nameToSave = (plan) => nameInTheBox(plan).trim().replace(/\s+/g, " ") || USUAL_NAME;

async function save(plan) {
  const { rules, play, settingsToSend: settings } = plan;
  plan.saved = await call("POST", "/api/setup/saved-rules", {
    name: nameToSave(plan),
    rules,
    play,
    settings,
  });
  const [latest] = plan.saved;
  plan.savedAs(latest);
  return `Saved. Next time, this browser will offer “${latest.name}”.`;
}

async function forget(plan) {
  const choice = plan.match;
  plan.saved = await call("POST", "/api/setup/saved-rules", { name: choice.name });
  plan.pick(choice); // the form still shows these rules, so its draft must now hold them itself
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
    plan.load(await call("POST", "/api/setup/rules-from-file", file.slice(0, 200_000)));
  } finally {
    target.value = "";
  }
  return `Loaded the rules from ${file.name}.`;
}
