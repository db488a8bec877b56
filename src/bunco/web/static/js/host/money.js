// @ts-check
// The host's accounts, with the income and costs that she adds beside the pot.

/** @import { View } from "../night/feed.js" */
/** @import { Line } from "./money-lines.js" */

import { drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { Draft, isText, soundFields } from "../lib/draft.js";
import { night } from "../night/night.js";
import { button, field, form, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { money } from "../parts/words.js";
import { dollars, UNITS } from "../rules/typing.js";
import { repeats, withWaiting } from "./money-lines.js";

const MAX_CENTS = 100_000_000;
const KINDS = {
  income: { title: "Add income", suggestions: ["Raffle", "Donations", "Sponsor"] },
  cost: { title: "Add a cost", suggestions: ["Hall", "Food", "Gifts"] },
};
const WAITING = { adding: "Waiting to be sent, so not counted yet", removing: "Waiting to be removed" };

export function openMoney() {
  openDialog("Money", () => [
    h(
      "div.pairs",
      button(KINDS.income.title, () => openLine("income"), "primary"),
      button(KINDS.cost.title, () => openLine("cost")),
    ),
    h("p", { role: "status" }, h("strong", night.view.accounts.verdict)),
    statement(night.view, { editable: true }),
  ]);
}

/** @param {View} view */
export function accountsCard(view) {
  return h(
    "section.card.stack",
    { "aria-label": "Money" },
    h("h2", "Money"),
    view.accounts.raised_cents < 0 && h("p", view.accounts.verdict),
    statement(view, { editable: false }),
    button("Income and costs", openMoney),
  );
}

/** @returns {Line[]} */
const linesNow = () =>
  withWaiting(
    night.view.accounts.lines,
    night.outbox.pending.map((tap) => tap.action),
  );

/** @type {(line: Line) => string} */
const named = ({ label, cents }) => `${label}, ${money(cents)}`;

/** @type {(label: string, cents: number) => unknown} */
const entry = (label, cents) => [
  h("span.name", label),
  " ",
  h("span", cents < 0 ? `−${money(-cents)}` : money(cents)),
];

/** @type {(line: Line) => unknown} */
const changeButton = (line) =>
  button([h("span.unseen", "Change "), entry(line.label, line.cents)], () => openLine(line.kind, line));

/** @type {(view: View, options: { editable: boolean }) => unknown} */
function statement({ accounts, pot }, { editable }) {
  const lines = linesNow();
  /** @type {(line: Line, place: number) => unknown} */
  const item = (line, place) => {
    const repeated = repeats(line, lines.slice(0, place)) && "The same as one above. Was it added twice?";
    const note = line.waiting ? WAITING[line.waiting] : repeated;
    const words =
      editable && line.waiting !== "removing" ? changeButton(line) : entry(line.label, line.cents);
    return h("li.item", { key: line.id }, words, note && h("em", note));
  };
  /** @type {(kind: Line["kind"]) => unknown} */
  const items = (kind) => lines.map((line, place) => line.kind === kind && item(line, place));
  return [
    h(
      "ul.accounts",
      h("li", entry("Takings", accounts.takings_cents)),
      pot.buy_in_cents > 0 && h("li.item", entry(accounts.buy_ins, accounts.buy_ins_cents)),
      items("income"),
      h("li", entry("Less prizes", accounts.prizes_cents)),
      h("li", entry("Less costs", accounts.costs_cents)),
      items("cost"),
      h("li.total", entry(accounts.so_far ? "Total raised so far" : "Total raised", accounts.raised_cents)),
    ),
    editable && lines.length > 0 && h("p.hint", "Tap a line to correct it or remove it."),
    accounts.notes.length > 0 && h("p.hint", accounts.notes.join(" ")),
  ];
}

/** @type {(typed: { label: string, amount: string }, cents: number | undefined) => string} */
function problemWith({ label, amount }, cents) {
  if (!label.trim()) return "Say what the money is for.";
  if (/^\s*\$?\s*[-−]/.test(amount)) return "Leave out the minus sign. Money that went out is a cost.";
  if (cents === undefined) return "Type the amount in dollars, such as 40 or 1,250.50.";
  if (cents === 0) return "The amount must be more than $0.";
  return cents > MAX_CENTS ? `The amount can be ${money(MAX_CENTS)} at most.` : "";
}

/**
 * @param {Line["kind"]} kind
 * @param {Line} [old] The line to correct, if it is not a new one.
 */
function openLine(kind, old) {
  const draft = new Draft(`money-${old?.id ?? kind}`, night.code);
  const typed = {
    label: old?.label ?? "",
    amount: old ? dollars(old.cents) : "",
    ...soundFields(draft.read(), { label: isText, amount: isText }),
  };
  let problem = "";
  draft.keep(typed);

  /** @param {Partial<typeof typed>} fields */
  function change(fields) {
    draft.keep(Object.assign(typed, fields));
    problem = "";
    drawDialog();
  }

  /** @type {(type: string, fields: object, text: string) => void} */
  function send(type, fields, text) {
    draft.discard();
    openMoney(); // the form goes at once, so a second tap has nothing to send
    night.send(type, fields, text);
  }

  /** @returns {Line} */
  const asLine = () => ({
    id: old?.id ?? "",
    kind,
    label: typed.label.trim(),
    cents: UNITS.dollars.read(typed.amount) ?? 0,
  });

  function save() {
    problem = problemWith(typed, UNITS.dollars.read(typed.amount));
    if (problem) return drawDialog();
    const line = asLine();
    send("add_money", { kind, label: line.label, cents: line.cents, instead_of: old?.id }, named(line));
  }

  /** @param {Line} line This button may open under the finger of a slow double tap. */
  function askToRemove(line) {
    const remove = () => send("remove_money", { line: line.id }, `Remove ${named(line)}`);
    openDialog(`Remove ${named(line)}?`, () =>
      h("div.pairs", button("Keep it", openMoney), button("Yes, remove it", remove, "primary")),
    );
  }

  /** @param {string} label */
  function suggest(label) {
    change({ label });
    document.getElementById("amount")?.focus();
  }

  /** @param {keyof typeof typed} name */
  const box = (name) => ({
    id: name,
    autocomplete: "off",
    value: typed[name],
    ".value": typed[name],
    oninput: (/** @type {{ target: HTMLInputElement }} */ event) => change({ [name]: event.target.value }),
  });

  openDialog(old ? `Change ${old.label}` : KINDS[kind].title, () => {
    const repeated = repeats(asLine(), linesNow());
    const warning = problem || (repeated && `${named(asLine())}, is in the accounts already.`);
    const suggestions = KINDS[kind].suggestions.map((label) => button(label, () => suggest(label), "plain"));
    return [
      !old && h("div.suggested", suggestions),
      form(
        save,
        nameField("What is it for?", box("label")),
        field("Amount, in dollars", { ...box("amount"), inputmode: "decimal" }),
        h("div", { role: "alert" }, warning && h("p.notice", warning)),
        submitButton(old ? "Save" : repeated ? "Add it again" : "Add it"),
      ),
      old && button("Remove it", () => askToRemove(old), "plain"),
      button("Back to the accounts", openMoney, "plain"),
    ];
  });
}
