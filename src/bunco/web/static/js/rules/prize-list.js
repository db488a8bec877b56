// The prizes in the order they are decided. Each is one line, which opens to show what can be changed.

import { h } from "../lib/dom.js";
import { newId } from "../lib/id.js";
import { given } from "../lib/page.js";
import { field, select, spokenButton } from "../parts/basics.js";
import { count, money } from "../parts/words.js";
import { payoutTable } from "./payout.js";
import { arranged, canSwap, idOf, swapped, withAdded } from "./prize-rows.js";
import { invalid, message } from "./problems.js";
import { readAmount } from "./typing.js";

const { kinds, advice, most, maxLabel } = given.form.prizes;

let justAdded = "";

export function prizeList(plan, { question }) {
  const rows = plan.get("prizes");
  const { prizes } = plan.rules;
  const problem = !plan.problemWith("prizes.") && plan.problemWith("prizes");
  return h(
    "fieldset.stack",
    h("legend", question),
    h(
      "p.hint",
      "Tap one to change it. Amounts in dollars are paid first, and the other prizes divide the rest.",
    ),
    h(
      "ol.prize-list",
      rows.map((_, place) => prizeRow(plan, rows, prizes, place)),
    ),
    h("div.asked", message("prizes", problem)),
    rows.length < most ? prizeAdder(plan, rows) : h("p.hint", `The list holds ${most} prizes at most.`),
    payoutTable(plan.forecast),
  );
}

function prizeAdder(plan, rows) {
  const next = ([kind, { titles }]) => [kind, titles[rows.filter((row) => row.kind === kind).length]];
  const offered = Object.entries(kinds)
    .map(next)
    .filter(([, title]) => title);
  const onchange = ({ target }) => {
    justAdded = newId();
    const { form, value } = target;
    plan.set("prizes", withAdded(rows, value, justAdded, kinds));
    form.querySelector(".just-added")?.scrollIntoView({ block: "nearest" });
  };
  return select("Add a prize", [["", "Choose one…"], ...offered], { ".value": "", onchange });
}

function prizeRow(plan, rows, prizes, place) {
  const row = rows[place];
  const { titles, named } = kinds[row.kind];
  const title = (named && row.label.trim()) || titles[row.place - 1];
  const isNew = row.id === justAdded;
  const { forecast } = plan;
  const pays = forecast?.pays[place];
  const leftOut = row.amount === undefined && row.share > 0 && prizes[place].share === 0 && !row.label.trim();
  const warning = leftOut
    ? "Another prize takes the rest. Tap this one to give it an amount."
    : forecast?.prize_warnings[place];
  return h(
    "li",
    { key: idOf(row), class: isNew && "just-added" },
    h(
      "details",
      { open: isNew },
      h(
        "summary",
        h("span.name", h("strong", title), " ", h("small", terms(prizes[place], prizes, row.amount, pays))),
        h("span.pays", pays),
      ),
      h("div.stack", prizeBoxes(plan, rows, prizes, place, title), prizeButtons(plan, rows, place, title)),
    ),
    warning && h("p.caution", warning),
  );
}

const sharesOf = (prizes) =>
  prizes.filter((prize) => prize.cents === null && !kinds[prize.kind].eachTime).map(({ share }) => share);

/** Such as “20 of 60 parts · a candle”. What cannot be read is left out. */
function terms({ kind, cents, share, label, from_players: fewest }, prizes, typed, pays) {
  const { eachTime, named } = kinds[kind];
  const parts = sharesOf(prizes).reduce((total, each) => total + each, 0);
  const shares = cents === null && !eachTime && share > 0 && Number.isInteger(parts);
  const inHerWords = typed !== undefined && readAmount(typed)?.parts === undefined;
  const said = [
    Number.isInteger(cents) &&
      (eachTime ? `${money(cents)} each time` : money(cents) !== pays && money(cents)),
    shares && (inHerWords ? typed.trim() : share === parts ? "the rest" : `${share} of ${parts} parts`),
    !named && label.trim(),
    fewest > 0 && `from ${count(fewest, "player")}`,
  ];
  return said.filter(Boolean).join(" · ");
}

/** The text of an amount that she has not typed. */
function amountText({ kind, cents, share }, prizes) {
  if (cents !== null) return money(cents);
  if (kinds[kind].eachTime || !share) return "";
  return sharesOf(prizes).filter(Boolean).length === 1 ? "the rest" : count(share, "part");
}

function prizeBoxes(plan, rows, prizes, place, title) {
  const row = rows[place];
  const { eachTime, named } = kinds[row.kind];
  const adviceOn = (part) =>
    plan.problemWith(`prizes.${place}.${part}`) && advice[eachTime && part === "cents" ? "each_time" : part];
  const box = (label, name, value, problem, props) => {
    const oninput = ({ target }) =>
      plan.set(
        "prizes",
        rows.map((other) => (other === row ? { ...row, [name]: target.value } : other)),
      );
    const about = `prize-${place}-${name}`;
    const input = { ...props, autocomplete: "off", ".value": value, oninput, ...invalid(about, problem) };
    return h("div.asked", field(label, input), message(about, problem));
  };
  const spoken = h("span.unseen", `, for ${title}`);
  const example = eachTime ? "Each time, such as $1." : "Such as $10, the rest, 25% or 2 parts.";
  const label = (words) => box(words, "label", row.label, adviceOn("label"), { maxlength: maxLabel });
  return [
    named && label("What is it for?"),
    box(
      ["Amount", spoken, h("small", ` ${example}`)],
      "amount",
      row.amount ?? amountText(prizes[place], prizes),
      adviceOn("cents") || adviceOn("share"),
      { autocapitalize: "off" },
    ),
    !named && label(["Gift, if any", spoken]),
    box(
      ["Only from this many players", spoken],
      "fewest",
      row.fewest ?? (row.from_players || ""),
      adviceOn("from_players"),
      { inputmode: "numeric", placeholder: "Any number" },
    ),
  ];
}

function prizeButtons(plan, rows, place, title) {
  const mover = (to, arrow, when) => {
    const move = ({ currentTarget: button }) => {
      const summary = button.closest("details").querySelector("summary");
      plan.set("prizes", swapped(rows, place, to, kinds));
      // Moving an element takes the focus from it.
      (button.isConnected ? button : summary).focus();
    };
    return canSwap(rows, place, to, kinds) && spokenButton(arrow, `Decide ${title} ${when}`, move, "plain");
  };
  const others = rows.filter((_, other) => other !== place);
  return h(
    "div.row",
    mover(place - 1, "↑", "earlier"),
    mover(place + 1, "↓", "later"),
    spokenButton(
      "Remove",
      `Remove ${title}`,
      () => plan.set("prizes", arranged(others, kinds)),
      "plain remove",
    ),
  );
}
