// Printing the paper kit.

import { drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call, saveAs } from "../lib/http.js";
import { store, storedUnder } from "../lib/storage.js";
import { night } from "../night/night.js";
import { form } from "../parts/basics.js";
import { checkbox, radio } from "../parts/fields.js";
import { listed } from "../parts/words.js";

const PARTS = {
  rules: "The rules, on one page",
  sheets: "Score sheets with names",
  "blank-sheets": "Blank score sheets",
  tallies: "Table tallies",
  "tent-cards": edition.oneDevice ? "Tent cards" : "Tent cards, with QR codes",
  "door-list": "The door list",
  labels: "Prize envelope labels",
};
const PRINT_TIMEOUT_MS = 180_000;

let [paper = /-(US|CA|MX)$|^en$/.test(navigator.language) ? "letter" : "a4"] = storedUnder("paper-size");

export const paperSize = () => paper;

export function paperSizeField() {
  const size = ([value, words]) => {
    const onchange = () => {
      paper = value;
      store("paper-size", value);
      drawDialog();
    };
    return radio(words, { name: "paper", ".checked": paper === value, onchange });
  };
  return h(
    "fieldset",
    h("legend", "Paper"),
    h("div.pairs", Object.entries({ letter: "Letter", a4: "A4" }).map(size)),
  );
}

export async function openPrinting() {
  let [unprintable, news, busy] = [[], "", false];
  async function print(values) {
    if (busy) return;
    [busy, news] = [values.has("only"), values.has("only") ? "Making the PDF…" : "Tick something to print."];
    drawDialog();
    if (!busy) return;
    try {
      const pdf = await call(
        "POST",
        `${night.path}/kit?${new URLSearchParams(values)}&paper=${paper}`,
        undefined,
        {},
        PRINT_TIMEOUT_MS,
      );
      news = saveAs(pdf.name, pdf);
    } catch (problem) {
      news = problem.message;
    }
    busy = false;
    drawDialog();
  }
  const part = ([value, words]) =>
    checkbox(words, { name: "only", value, checked: value !== "blank-sheets" });
  openDialog("Print", () =>
    form(
      print,
      h("fieldset", h("legend", "What do you need?"), Object.entries(PARTS).map(part)),
      paperSizeField(),
      night.view.round === 0 &&
        h("p.hint", "Draw for seats first, and the sheets will say where each guest starts."),
      unprintable.length > 0 &&
        h("p.notice", `Some letters will print as question marks in ${listed(unprintable)}.`),
      h("p", { role: "status" }, news),
      h(
        "button.button.primary",
        { type: "submit", "aria-disabled": busy },
        busy ? "Making the PDF…" : "Make the PDF",
      ),
    ),
  );
  unprintable = (await night.ask("GET", "/unprintable")) ?? [];
  drawDialog();
}
