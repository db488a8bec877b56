// The prizes as the host sees them: all at once, with the ties to settle and the winners to name.

import { choiceButtons, closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { holdStillForLonger } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { button, form, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";
import { prizeCards } from "../parts/prizes.js";
import { byName } from "../parts/words.js";
import { prizeRollOff } from "../rolling/prize-roll-off.js";
import { accountsCard } from "./money.js";
import { nextMonthCard } from "./next-month.js";
import { pickSomeone } from "./players.js";

const MAX_ON_A_CARD = 8;

export function prizeDesk(view) {
  const cards = prizeCards(view, view.prizes.length, (prize) => controls(view, prize));
  return [
    prizeRollOff(view, view.prizes.length),
    cards,
    view.raised && accountsCard(view),
    view.phase === "over" && nextMonthCard(),
  ];
}

function controls(view, prize) {
  if (prize.tied.length > 0) return waysToSettle(view, prize);
  if (prize.contenders.length > 0) {
    return button("Change the winner", () => askForWinner(prize, prize.contenders), "plain");
  }
  const splitByTheRules = prize.method !== null && prize.winners.length > 1;
  return splitByTheRules && moveButton("Draw one name instead", () => award(prize, { draw: true }), "plain");
}

/** `how` is either `{winners}` or `{draw: true}`. */
function award({ kind, place, decided, name }, how) {
  holdStillForLonger();
  night.send("award", { kind, place, instead: decided, ...how }, `Winner of ${name}`);
}

function waysToSettle(view, prize) {
  const { tied, method } = prize;
  const diceDecide = view.virtual && method !== "host";
  const ask = () => askForWinner(prize, tied);
  const winnerButton = (id) => moveButton(night.name(id), () => award(prize, { winners: [id] }));
  const few = tied.length <= MAX_ON_A_CARD;
  const question =
    method === "roll_off"
      ? `${prize.to_settle} Who scored most?`
      : method === "play_off" && few && "Who won?";
  return h(
    "div.stack",
    diceDecide
      ? button("Name the winner instead", ask, "plain")
      : [
          question && h("p", question),
          few ? h("div.pairs", tied.map(winnerButton)) : button("Name the winner", ask, "primary"),
        ],
    prize.kind !== "host_choice" &&
      tied.length > 1 &&
      h(
        "div.pairs",
        moveButton("Draw a name", () => award(prize, { draw: true }), "plain"),
        moveButton("Split the prize", () => award(prize, { winners: tied }), "plain"),
      ),
  );
}

function askForWinner(prize, people) {
  const title = `${prize.name}: who won?`;
  const name = (id) => award(prize, { winners: [id] });
  const otherWays = () =>
    people.length > 1 &&
    h(
      "div.pairs",
      choiceButtons([["Draw a name", () => award(prize, { draw: true }), "plain"]]),
      button("Some share it", () => askWhoShares(prize, people), "plain"),
    );
  if (people.length > MAX_ON_A_CARD) {
    return pickSomeone(
      title,
      () => people.map((id) => night.person(id)),
      ({ id }) => name(id),
      otherWays,
    );
  }
  const choices = people.map((id) => [night.name(id), () => name(id)]);
  openDialog(title, () => [h("div.pairs", choiceButtons(choices)), otherWays()]);
}

function askWhoShares(prize, people) {
  const share = (values) => {
    closeDialog();
    award(prize, { winners: values.getAll("winner") });
  };
  const box = ({ id, name }) =>
    checkbox(name, { name: "winner", value: id, checked: prize.winners.includes(id) });
  const boxes = people
    .map((id) => night.person(id))
    .sort(byName)
    .map(box);
  openDialog(`${prize.name}: who shares it?`, () => form(share, h("div", boxes), submitButton("Split it")));
}
