// Typing in paper score sheets: a few letters of the name, Enter, each total, Enter.

import { askWhoHasTheFuzzyDie } from "../host/players.js";
import { absences, findOwner } from "../host/whose-sheet.js";
import { confirmThat } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { atThePrizes, hasNotPlayed, peopleOf } from "../night/view.js";
import { button, field, form, link, submitButton } from "../parts/basics.js";
import { clubLink } from "../parts/club.js";
import { moveButton } from "../parts/moves.js";
import { dessertBanner, fuzzyDie, onBreak } from "../parts/round.js";
import { COLUMN_NAMES } from "../parts/standings.js";
import { byName, count, listed } from "../parts/words.js";

const MAX_OFFERED = 5;
const MAX_NAMED = 3;
const MAX_MISSING_SHOWN = 40;

let search = "";
let refused = false;
let chosen = null;
let passedOver = [];
let lastSaved = null;
let changingRounds = false;
let askedToType = false;

night.show({ screen: "host" }, (view) => {
  const paper = view.on_paper;
  const line = paper
    ? `Rounds ${paper.first_round} to ${paper.last_round}`
    : "For rounds that were played on paper";
  let body = h("p.card", "This screen is for the host.");
  const isTyping = Boolean(paper && !changingRounds);
  if (view.you.host) body = isTyping ? typing(view) : whichRounds(view);
  if (isTyping && askedToType) queueMicrotask(() => document.getElementById("name")?.focus());
  if (isTyping) askedToType = false;
  return [
    h("div.top-bar", h("div.words", h("h1", "Score sheets"), h("p", line))),
    h(
      "div.column.stack",
      onBreak(view) && dessertBanner(),
      body,
      link("Host screen", `/${night.code}/host`),
      clubLink(),
    ),
  ];
});

function whichRounds(view) {
  const scored = view.rounds_scored;
  const latestFirst = view.first_unscored_round;
  const use = (rounds) => {
    changingRounds = false;
    askedToType = true;
    night.send("use_paper", rounds, "The rounds on paper");
  };
  const save = (values) =>
    use({ first_round: Number(values.get("first")), last_round: Number(values.get("last")) });
  const round = (name, value, max) => ({
    name,
    value,
    max,
    min: 1,
    type: "number",
    inputmode: "numeric",
    required: true,
  });
  return h(
    "div.card.stack",
    h("h2", "Which rounds do the sheets’ totals cover?"),
    h(
      "p",
      scored
        ? `Bunco has ${count(scored, "round")} already. If the sheets have those too, start from round 1.`
        : "Bunco has no rounds yet.",
    ),
    view.phase === "playing" &&
      h("p", `What it has of round ${view.round} is set aside, so the sheets must include that round.`),
    form(
      save,
      h(
        "div.pairs",
        field("From round", round("first", view.on_paper?.first_round ?? latestFirst, latestFirst)),
        field("To round", round("last", view.on_paper?.last_round ?? view.rounds, view.rounds)),
      ),
      submitButton("Type the sheets in"),
    ),
    view.on_paper && button("We are back on the app: ignore the sheets", () => use({}), "plain"),
  );
}

function typing(view) {
  const sheets = new Map(view.on_paper.sheets.map((sheet) => [sheet.player, sheet]));
  for (const { action } of night.outbox.pending) {
    if (action.type === "sheet" && action.totals) sheets.set(action.player, { ...action, doubts: [] });
  }
  const people = peopleOf(view).sort(byName);
  const absent = absences(people, sheets, view.round > 0);
  const missing = people.filter(
    ({ id, left, arrived }) => !sheets.has(id) && !left && (arrived !== false || view.round === 0),
  );
  const doubtful = [...sheets.values()].filter((sheet) => sheet.doubts.length > 0);
  const change = () => {
    changingRounds = true;
    night.redraw();
  };
  return [
    h(
      "div.card.stack",
      chosen ? totalsForm(view, sheets.get(chosen), absent) : nameForm(people, sheets, absent),
    ),
    h("div", { role: "status" }, sheets.has(lastSaved) && saved(view, sheets.get(lastSaved))),
    (doubtful.length > 0 || view.on_paper.doubt) &&
      h(
        "section.card.stack.late",
        { "aria-label": "To check" },
        h("h2", "These do not add up"),
        view.on_paper.doubt && h("p", view.on_paper.doubt),
        doubtful.map(({ player, doubts }) =>
          button(`${night.name(player)}: ${doubts.join(" ")}`, () => choose(player), "plain"),
        ),
      ),
    h("p.headline", `${count(sheets.size, "sheet")} in, ${missing.length} to go`),
    missing.length > 0 &&
      missing.length <= MAX_MISSING_SHOWN &&
      h("p.hint", `Still to come: ${listed(missing.map((p) => p.name))}.`),
    view.rules.traveler !== "none" && [
      fuzzyDie(view),
      button("Who has the fuzzy die?", () => askWhoHasTheFuzzyDie(view)),
    ],
    atThePrizes(view)
      ? link("See the prizes", `/${night.code}/host`, "primary")
      : prizesButton(view, missing, doubtful),
    button("Change the rounds", change, "plain"),
  ];
}

function prizesButton(view, missing, doubtful) {
  const unsettled = missing.length + doubtful.length;
  const neverCame = missing.filter((person) => person.on_her_word && hasNotPlayed(person));
  const pot =
    neverCame.length > 0 && view.pot.buy_in_cents > 0
      ? ` With no sheet, these count as absent and unpaid: ${listed(neverCame.map(({ name }) => name))}.`
      : "";
  const finish = () => night.send("finish", { round: view.round }, "On to the prizes");
  const warning = `Missing or doubtful: ${count(unsettled, "sheet")}.${pot} You can still put that right afterwards.`;
  return moveButton("On to the prizes", () =>
    unsettled ? confirmThat("Go to the prizes?", warning, "Go to the prizes", finish) : finish(),
  );
}

/** `others` are those whom Enter passed over for her. */
function choose(player, others = []) {
  chosen = player;
  passedOver = others;
  search = "";
  refused = false;
  night.redraw();
  const box = document.querySelector(player ? ".totals-form input" : "#name");
  box.focus();
  box.select();
}

function nameForm(people, sheets, absent) {
  const { found, only } = findOwner(people, search, absent);
  const oninput = (event) => {
    search = event.target.value;
    refused = false;
    night.redraw();
  };
  const takeTheOnlyOne = () => {
    if (only) return choose(only.id, found.slice(1));
    refused = true;
    night.redraw();
  };
  const offer = ({ id, name }) => {
    const note = sheets.has(id) ? "typed in" : absent.get(id);
    return button([name, note && ` (${note})`], () => choose(id), id === only?.id ? "primary" : "plain");
  };
  return h(
    "div.stack",
    { key: "name" },
    form(
      takeTheOnlyOne,
      field("Whose sheet? Type a few letters, then Enter", { id: "name", autocomplete: "off", oninput }),
    ),
    h(
      "div",
      { role: "status" },
      search.trim() && !only ? h(refused ? "p.notice" : "p.hint", whyNot(found)) : null,
    ),
    found.slice(0, MAX_OFFERED).map(offer),
    found.length > MAX_OFFERED && h("p.hint", `Type more to see the other ${found.length - MAX_OFFERED}.`),
  );
}

/** Why Enter takes nobody. */
function whyNot(found) {
  if (found.length === 0) return "Nobody has that name. A walk-in can be added at the door.";
  if (found.length === 1) return `No sheet is expected from ${found[0].name}. If this is hers, tap her name.`;
  return `${found.length} names match. Type more, or tap one.`;
}

function alsoMatching(absent) {
  const named = ({ id, name }) => (absent.has(id) ? `${name} (${absent.get(id)})` : name);
  const others =
    passedOver.length > MAX_NAMED ? count(passedOver.length, "other") : listed(passedOver.map(named));
  return passedOver.length > 0 && h("p.hint", `Also matching: ${others}.`);
}

function totalsForm(view, sheet, absent) {
  const player = chosen;
  const send = (totals) => {
    night.send("sheet", { player, totals }, `${night.name(player)}’s sheet`);
    lastSaved = player;
    choose(null);
  };
  const save = (values) =>
    send(Object.fromEntries(view.pad.columns.map((column) => [column, Number(values.get(column))])));
  const onkeydown = (event) => {
    const boxes = [...event.currentTarget.querySelectorAll("input")];
    const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
    if (event.key === "Escape") choose(null);
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
    next.select();
  };
  const box = (column) =>
    field(COLUMN_NAMES[column], {
      name: column,
      type: "number",
      inputmode: "numeric",
      min: 0,
      value: sheet?.totals[column],
    });
  return h(
    "div.stack.totals-form",
    { key: player, onkeydown },
    h("h2", night.name(player)),
    alsoMatching(absent),
    form(save, h("div.boxes", view.pad.columns.map(box)), submitButton("Save")),
    h(
      "div.pairs",
      button("Somebody else", () => choose(null), "plain"),
      sheet && button("Take this sheet out", () => send(null), "plain"),
    ),
  );
}

function saved(view, { player, totals, doubts }) {
  const figures = view.pad.columns.map((column) => `${column} ${totals[column]}`).join(", ");
  return h(
    doubts.length ? "p.notice" : "p.good-news",
    `${night.name(player)}: ${figures}. ${doubts.join(" ")}`,
  );
}
