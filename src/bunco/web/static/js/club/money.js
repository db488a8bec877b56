// The club's nights, who has paid for each, and the kitty.

import { choiceButtons, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { newId } from "../lib/id.js";
import { button, field, form, select, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { money } from "../parts/words.js";
import { club } from "./club.js";
import { openMessage } from "./fields.js";

function takings(night) {
  const kitty = night.kitty_cents;
  const parts = [
    `${money(night.taken_cents)} taken`,
    `${money(night.paid_out_cents)} in prizes`,
    night.charity_cents > 0 && `${money(night.charity_cents)} to charity`,
    night.hostess_cents > 0 && `${money(night.hostess_cents)} to the hostess`,
    kitty < 0 ? `${money(-kitty)} from the kitty` : `${money(kitty)} to the kitty`,
  ];
  return parts.filter(Boolean).join(", ");
}

const STANDINGS = { in_the_pot: "paid", paid: "paid later", let_off: "let off", owes: "owes" };
const WAYS = [
  [-1, "Spent from the kitty"],
  [1, "Put into the kitty"],
];

const signed = (cents) => (cents < 0 ? `−${money(-cents)}` : money(cents));

export function nightsAndMoney({ money: books, you }) {
  const remove = (entry) =>
    confirmThat("Take this entry away?", entry.note, "Take it away", () =>
      club.change("note_in_kitty", { id: entry.id, cents: 0 }),
    );
  const entryLine = (entry) =>
    h(
      "li",
      { key: entry.id },
      h("p", h("strong", `${signed(entry.cents)} ${entry.note}`), " ", h("span", entry.day)),
      you.secretary && button("Remove", () => remove(entry), "plain"),
    );
  return [
    h(
      "section.card.stack",
      { "aria-label": "The kitty" },
      h("h2", `${signed(books.kitty_cents)} in the kitty`),
      books.owed_cents > 0 &&
        h("p", you.secretary ? `${money(books.owed_cents)} is owed.` : `You owe ${money(books.owed_cents)}.`),
      you.secretary &&
        h(
          "div.tools",
          button("Money in or out", openEntry),
          books.reminder &&
            button("Remind those who owe", () => openMessage("For the group chat", books.reminder)),
        ),
      books.entries.length > 0 && h("ul.lines", books.entries.map(entryLine)),
    ),
    you.secretary && button("Add a night played on paper", openPaperNight),
    books.nights.map((night) => nightCard(night, you)),
  ];
}

function nightCard(night, you) {
  const { code, day, dues } = night;
  const owing = dues.filter(({ standing }) => standing === "owes");
  const words = ({ person, absent, standing }) =>
    `${person.name}${absent ? " (absent)" : ""}: ${STANDINGS[standing]}`;
  const due = (one) =>
    h(
      "li",
      you.secretary && one.standing !== "in_the_pot"
        ? button(words(one), () => openDue(night, one), "plain")
        : words(one),
    );
  const drop = () =>
    confirmThat(
      `Take ${day} out of the club?`,
      "Its scores and its money will no longer count.",
      "Take it out",
      () => club.change("drop_night", { night: code }),
    );
  return h(
    "div.card.stack",
    { key: code, "data-night": code },
    h("h2", day),
    h("p", night.summary, night.taken_cents + night.paid_out_cents > 0 && `. ${takings(night)}.`),
    owing.length > 0 && h("ul.names", owing.map(due)),
    dues.length > owing.length &&
      h(
        "details",
        h("summary", "Who has paid"),
        h("ul.stack", dues.filter((one) => !owing.includes(one)).map(due)),
      ),
    you.secretary &&
      h(
        "div.pairs",
        button("Open or correct", () => club.enter(code)),
        button("Take it out", drop, "plain"),
      ),
  );
}

function openDue({ code, day, buy_in_cents: cents }, { person, standing }) {
  const settle = (how) => () => club.change("settle", { night: code, person: person.key, how });
  openDialog(`${person.name}, ${day}`, () =>
    choiceButtons([
      standing !== "paid" && [`She has paid ${money(cents)}`, settle("paid")],
      standing !== "let_off" && ["Let her off", settle("let_off")],
      standing !== "owes" && ["She still owes it", settle(null)],
    ]),
  );
}

function openEntry() {
  const id = newId();
  const save = (values) =>
    club.change("note_in_kitty", {
      id,
      note: values.get("note"),
      cents: Math.round(values.get("dollars") * 100) * values.get("way"),
    });
  openDialog("Money in or out", () =>
    form(
      save,
      select("Which way?", WAYS, { name: "way" }),
      field("Dollars", {
        name: "dollars",
        type: "number",
        inputmode: "decimal",
        min: 0.01,
        step: 0.01,
        required: true,
      }),
      field("What for?", { name: "note", maxlength: 200, required: true }),
      submitButton("Save"),
    ),
  );
}

function openPaperNight() {
  const { today, next } = club.view;
  async function add(values) {
    const added = await club.ask("POST", "/paper-nights", {
      day: values.get("day"),
      members: values.getAll("member"),
    });
    if (added) club.enter(added.night, `/${added.night}/sheets`);
  }
  const box = ({ id, name, kind }) =>
    checkbox(name, {
      name: "member",
      value: id,
      checked: next.coming.includes(id) || (kind === "member" && !next.not_coming.includes(id)),
    });
  openDialog("A night on paper", () =>
    form(
      add,
      field("When was it?", { name: "day", type: "date", value: today, max: today, required: true }),
      h("fieldset", h("legend", "Who played?"), club.ofKind("member", "alternate").map(box)),
      submitButton("Type in the sheets"),
    ),
  );
}
