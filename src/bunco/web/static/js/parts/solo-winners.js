// @ts-check
// Saying who won where each plays for herself: by tapping names, or by typing points that show who they are.

/** @import { Scorer } from "./entries.js" */

import {
  choiceButtons,
  closeDialog,
  confirmThat,
  dialogIsOpen,
  drawDialog,
  openDialog,
} from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { placed, winnerBehind } from "../night/placing.js";
import { colourOf, hasWon, isInPlay, lacksOtherWinners, placesAt, sidesOf } from "../night/sides.js";
import { form, icon, submitButton } from "./basics.js";
import { pointsFields, typedPoints } from "./points.js";
import { listed } from "./words.js";

/** @type {Map<string, number[]>} The names tapped so far at each table that has several winners. */
const picks = new Map();

/** @type {Map<string, unknown[]>} Points that were typed but not sent, as while a tie is rolled off. */
const unsentPoints = new Map();

/** @type {(scorer: Scorer) => string} Both are dropped when anything else happens at the table. */
const pickKey = ({ at, table }) => [at.round, at.table, table.last_entry?.id, table.seats].join();

/** @type {(scorer: Scorer) => number[]} */
export const pickedSides = (scorer) => picks.get(pickKey(scorer)) ?? [];

/** @type {(scorer: Scorer) => number[]} */
const safeSides = ({ table }) => (table.tie ? sidesOf(table).filter((side) => hasWon(table, side)) : []);

/** @type {(scorer: Scorer) => number} */
export const winnersToPick = (scorer) =>
  placesAt(scorer.table) - safeSides(scorer).length - pickedSides(scorer).length;

/** @type {(scorer: Scorer) => boolean} After a tally that ended in a tie, the points are already in. */
export const goesByPoints = ({ pad, table }) => pad.needs_points && !(table.tie && table.counts_points);

/** @type {(scorer: Scorer, side: number) => void} The result is sent as soon as every place is filled. */
export function pickWinner(scorer, side) {
  if (goesByPoints(scorer)) return askEveryonesPoints(scorer);
  if (safeSides(scorer).includes(side)) return;
  const picked = toggled(pickedSides(scorer), side);
  picks.set(pickKey(scorer), picked);
  if (winnersToPick(scorer) > 0) return night.redraw();
  picks.delete(pickKey(scorer));
  if (dialogIsOpen()) closeDialog();
  night.redraw();
  sendUnlessBehind(scorer, [...safeSides(scorer), ...picked]);
}

/** @type {(sides: number[], side: number) => number[]} */
const toggled = (sides, side) =>
  sides.includes(side) ? sides.filter((other) => other !== side) : [...sides, side];

/** @type {(scorer: Scorer, winners: number[]) => void} */
function sendUnlessBehind(scorer, winners) {
  const { table } = scorer;
  const send = () => sendResult(scorer, winners);
  const tallied = table.counts_points && table.shows_points;
  const rolledOff = table.tie && winners.every((side) => hasWon(table, side) || isInPlay(table, side));
  const behind = tallied && !rolledOff && winnerBehind(table, table.points, winners, scorer.wonByBunco);
  if (!behind) return send();
  const doubt = `The tally has a winner behind, ${behind[0]} to ${behind[1]}.`;
  confirmThat(`${namesOf(scorer, winners)} won?`, doubt, "Yes, that is right", send);
}

/** @type {(scorer: Scorer, sides: number[]) => string} */
const namesOf = ({ table }, sides) => listed(sides.map((side) => table.teams[side]));

/** @type {(scorer: Scorer, sides: number[], more?: object) => void} */
function sendResult(scorer, sides, more = {}) {
  const winners = sides.map((side) => scorer.table.seats[side]);
  unsentPoints.delete(pickKey(scorer));
  scorer.send("result", { winners, ...more }, `Win for ${namesOf(scorer, sides)}`);
}

/** @type {(scorer: Scorer) => void} */
export function askWhoWonAlone(scorer) {
  const { table } = scorer;
  const mayStop = scorer.tallied && !table.tie && night.view.play === "tally";
  if (goesByPoints(scorer) && !mayStop) return askEveryonesPoints(scorer);
  const stop = () => scorer.send("done", {}, "Done rolling");
  const inPlay = sidesOf(table).filter((side) => isInPlay(table, side));
  picks.delete(pickKey(scorer));
  openDialog(lacksOtherWinners(table) ? "Who else won?" : "Who won?", () => [
    choiceButtons([mayStop && ["Go by the points", stop, "primary"]]),
    goesByPoints(scorer)
      ? choiceButtons([["Type the points instead", () => askEveryonesPoints(scorer)]])
      : nameButtons(scorer, inPlay, pickedSides(scorer), winnersToPick(scorer), (side) =>
          pickWinner(scorer, side),
        ),
  ]);
}

/** @type {(scorer: Scorer, sides: number[], picked: number[], wanted: number, pick: (side: number) => void) => unknown} */
function nameButtons({ table, shortNames }, sides, picked, wanted, pick) {
  /** @param {number} side */
  const nameButton = (side) => {
    const pressed = picked.includes(side);
    const props = { type: "button", class: colourOf(table, side), "aria-pressed": pressed };
    return h(
      "button.button.pick",
      { ...props, onclick: () => pick(side) },
      pressed && icon("crown"),
      shortNames[side],
    );
  };
  const more = picked.length > 0 ? `Tap ${wanted} more.` : `Tap ${wanted} names.`;
  return [
    wanted + picked.length > 1 && h("p", { role: "status" }, more),
    h("div.pairs", sides.map(nameButton)),
  ];
}

/** @type {(scorer: Scorer) => void} */
export function askEveryonesPoints(scorer) {
  const { table } = scorer;
  const known = unsentPoints.get(pickKey(scorer)) ?? scorer.pointsSoFar;
  /** @param {any} event */
  const oninput = ({ target }) =>
    unsentPoints.set(pickKey(scorer), typedPoints(table, new FormData(target.form)));
  /** @param {FormData} values */
  const save = (values) => {
    const points = typedPoints(table, values).map(Number);
    const { above, level } = placed(table, points, scorer.wonByBunco);
    if (level.length > 0) return askAboutTheTie(scorer, points, above, level);
    closeDialog();
    sendResult(scorer, above, { points });
  };
  openDialog("Everyone’s points", () =>
    form(
      save,
      h("p", "For this round, buncos included."),
      h("div", { oninput }, pointsFields(table, true, { known, autofocus: true })),
      submitButton("Save"),
    ),
  );
}

/** @type {(scorer: Scorer, points: number[], above: number[], level: number[]) => void} */
function askAboutTheTie(scorer, points, above, level) {
  /** @type {number[]} */
  let picked = [];
  const wanted = () => placesAt(scorer.table) - above.length - picked.length;
  /** @param {number} side */
  const pick = (side) => {
    picked = toggled(picked, side);
    if (wanted() > 0) return drawDialog();
    closeDialog();
    sendResult(scorer, [...above, ...picked], { points, rolled_off: true });
  };
  openDialog("A tie! Who won it?", () => [
    h("p", `${namesOf(scorer, level)} are level. ${scorer.pad.roll_off}`),
    nameButtons(scorer, level, picked, wanted(), pick),
    choiceButtons([["Change the points", () => askEveryonesPoints(scorer), "plain"]]),
  ]);
}
