// @ts-check
// Who has paid for a night and who owes. Nothing that is noted here changes a night's prizes.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";
import { money } from "../parts/words.js";
import { club } from "./club.js";
import { openMessage } from "./fields.js";

/** @import { Debtor, Due, Night, NightHeading, View } from "./view.js" */

const PAYMENTS = {
  in_the_pot: "paid",
  paid_at_the_night: "paid later",
  paid: "paid later",
  let_off: "let off",
  owes: "owes",
};

/** @param {View} view */
export function debtsCard({ money: books, you, terms }) {
  if (books.debtors.length === 0) return null;
  const owed = money(books.owed_cents);
  /** @param {Debtor} debtor */
  const line = (debtor) =>
    h(
      "li",
      { key: debtor.person.key },
      button(`${debtor.person.name} owes ${money(debtor.cents)}`, () => openDebts(debtor), "plain"),
    );
  return h(
    "section.card.stack",
    { "aria-label": "Debts" },
    h("h2", you.secretary ? `${owed} is owed` : `You owe ${owed}`),
    you.secretary
      ? [
          h("ul.names", books.debtors.map(line)),
          terms.charges_absent &&
            h("p.hint", "If an alternate played for one of them, tap her debt to say so."),
          button("Remind those who owe", () => openMessage("For the group chat", books.reminder)),
        ]
      : h("p", `For ${books.debtors[0].oldest.map(({ day }) => day).join("; ")}.`),
  );
}

/** @param {Debtor} debtor */
function openDebts({ person, oldest, more }) {
  if (oldest.length === 1) return openDue(oldest[0], oldest[0].due);
  openDialog(`${person.name} owes for…`, () => [
    choiceButtons(
      oldest.map((night) => [`${night.day}: ${money(night.buy_in_cents)}`, () => openDue(night, night.due)]),
    ),
    more && h("p.hint", "These are her oldest debts. Later ones appear as you settle them."),
  ]);
}

/** @param {Night} night */
export function dueLines(night) {
  /** @param {Due} due */
  const line = (due) => {
    const words = `${due.person.name}${due.absent ? " (absent)" : ""}: ${PAYMENTS[due.payment]}`;
    return h("li", club.view.you.secretary ? button(words, () => openDue(night, due), "plain") : words);
  };
  const owing = night.dues.filter(({ payment }) => payment === "owes");
  const others = night.dues.filter(({ payment }) => payment !== "owes");
  return [
    owing.length > 0 && h("ul.names", owing.map(line)),
    others.length > 0 && h("details", h("summary", "Who has paid"), h("ul.names", others.map(line))),
  ];
}

/** @type {(night: NightHeading, due: Due) => void} */
function openDue({ code, day, buy_in_cents: cents }, { person, absent, payment, player }) {
  /** @param {string | null} how */
  const settle = (how) => () => club.change("settle", { night: code, person: person.key, player, how });
  const unpaid = async () => {
    // An earlier note that she settled with the secretary would otherwise count her as paid still.
    if (await settle(null)()) await club.editPlayer(code, { player, paid: false, keep_prizes: true });
  };
  const choices = ["in_the_pot", "paid_at_the_night"].includes(payment)
    ? [["She has not paid after all", unpaid]]
    : [
        payment !== "paid" && [`She has paid ${money(cents)}`, settle("paid"), "primary"],
        absent && payment === "owes" && ["An alternate played for her", settle("let_off")],
        payment !== "let_off" && ["Let her off", settle("let_off")],
        payment !== "owes" && ["She still owes it", settle(null)],
      ];
  openDialog(`${person.name}, ${day}`, () => [
    choiceButtons(choices),
    h("p.hint", "This changes the kitty. That night’s prizes stay as they were."),
  ]);
}
