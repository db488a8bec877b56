// @ts-check
// A player's buy-in, on the host's screen: whether she has paid, and what becomes of it if she goes.

import { answerButtons, confirmThat, openDialog } from "../lib/dialog.js";
import { night } from "../night/night.js";
import { hasNotPlayed } from "../night/view.js";
import { isRollingForAGhost, roomDecides } from "../parts/from-round.js";
import { askAboutThePrizes } from "../parts/late-payment.js";
import { money } from "../parts/words.js";

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {number} wins
 * @property {number} losses
 * @property {boolean} [paid]
 * @property {boolean} [in_the_pot]
 * @property {boolean} [on_her_word]
 * @property {boolean} [computer]
 */

/** @type {(player: Player) => string | false} */
export function noteOnHerBuyIn({ paid, in_the_pot: inThePot, computer }) {
  if (computer || night.view.pot.buy_in_cents === 0) return false;
  if (inThePot === undefined) return paid === false && "not in the pot";
  return paid ? "paid after the prizes" : "has not paid";
}

/** @type {(player: Player, paid: boolean) => void} */
export function markPaid(player, paid) {
  askAboutThePrizes([player], paid, (keepPrizes) =>
    night.send(
      "edit_player",
      { player: player.id, paid, keep_prizes: keepPrizes },
      `Change to ${player.name}`,
    ),
  );
}

/** @type {(player: Player) => string} */
export function whatALeaverKeeps(player) {
  if (!player.paid || night.view.pot.buy_in_cents === 0) return "She keeps her scores.";
  if (!(player.on_her_word && hasNotPlayed(player)))
    return "She keeps her scores, and her buy-in stays in the pot.";
  return night.view.on_paper
    ? "Her buy-in comes out of the pot, until you type in her score sheet."
    : "She has not played, so her buy-in comes out of the pot.";
}

/** @type {(player: Player) => void} */
export function openNeverCame(player) {
  const { id, name, paid, on_her_word: onHerWord } = player;
  const { view } = night;
  const title = `${name} never came?`;
  const fromRound = roomDecides(view) ? view.round : undefined;
  const takeOff = () =>
    night.send("remove_player", { player: id, from_round: fromRound }, `${name} never came`);
  if (!paid || view.pot.buy_in_cents === 0)
    return confirmThat(title, "She gives up her seat.", "Yes, take her off", takeOff);
  /** @type {(hasPaid: boolean) => void} */
  const answer = (hasPaid) => {
    takeOff();
    // Leave a buy-in that comes out by itself unsaid, so that she counts as paid again if she turns up.
    const comesOutByItself = onHerWord && !isRollingForAGhost(id);
    if (hasPaid ? onHerWord : !comesOutByItself) markPaid(player, hasPaid);
  };
  const buyIn = money(view.pot.buy_in_cents);
  const answers = [
    ["Yes, and she has not paid", `Her ${buyIn} comes out of the pot.`, () => answer(false)],
    ["Yes, but she has paid", `Her ${buyIn} stays in the pot.`, () => answer(true)],
  ];
  if (!onHerWord) answers.reverse();
  openDialog(title, () => answerButtons(answers));
}
