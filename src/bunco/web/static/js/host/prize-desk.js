// The prizes as the host sees them: all at once, with the roll-offs to settle.

import { choiceButtons, closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { button, form, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";
import { prizeCards } from "../parts/prizes.js";
import { prizeRollOff } from "../rolling/prize-roll-off.js";
import { nextMonthCard } from "./next-month.js";
import { pickSomeone } from "./players.js";

const MAX_ON_A_CARD = 8;

export function prizeDesk(view) {
  const cards = prizeCards(view, view.prizes.length, (prize) => {
    if (prize.tied.length > 0) return rollOff(view, prize);
    return (
      prize.contenders.length > 0 &&
      button("Change the winner", () => askForWinner(prize, prize.contenders), "plain")
    );
  });
  return [prizeRollOff(view, view.prizes.length), cards, view.phase === "over" && nextMonthCard()];
}

function award(prize, winners) {
  night.send("award", { kind: prize.kind, winners, instead: prize.decided }, `Winner of ${prize.name}`);
}

function rollOff(view, prize) {
  if (view.virtual) return button("Name the winner instead", () => askForWinner(prize, prize.tied), "plain");
  const winnerButton = (id) => moveButton(night.name(id), () => award(prize, [id]));
  return h(
    "div.stack",
    h("p", `Each takes one turn, rolling ${view.number_up}. Who scored most?`),
    prize.tied.length <= MAX_ON_A_CARD
      ? h("div.pairs", prize.tied.map(winnerButton))
      : button("Name the winner", () => askForWinner(prize, prize.tied), "primary"),
    button("Split the prize", () => askWhoShares(prize, prize.tied), "plain"),
  );
}

function askForWinner(prize, people) {
  if (people.length > MAX_ON_A_CARD) {
    const split = () => button("Split the prize", () => askWhoShares(prize, people), "plain");
    return pickSomeone(
      `${prize.name}: who won?`,
      () => people.map((id) => night.person(id)),
      ({ id }) => award(prize, [id]),
      split,
    );
  }
  const choices = people.map((id) => [night.name(id), () => award(prize, [id])]);
  openDialog(`${prize.name}: who won?`, () => [
    h("div.pairs", choiceButtons(choices)),
    button("Split the prize", () => askWhoShares(prize, people), "plain"),
  ]);
}

function askWhoShares(prize, people) {
  const share = (values) => {
    closeDialog();
    award(prize, values.getAll("winner"));
  };
  const boxes = people.map((id) => checkbox(night.name(id), { name: "winner", value: id, checked: true }));
  openDialog(`${prize.name}: who shares it?`, () => form(share, h("div", boxes), submitButton("Split it")));
}
