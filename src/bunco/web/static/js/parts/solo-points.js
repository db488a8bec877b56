// @ts-check
// Typing each player's total for a round, from which the winners follow.

/** @import { Scorer } from "./entries.js" */

import { choiceButtons, closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { placed } from "../night/placing.js";
import { placesAt, sidesOf } from "../night/sides.js";
import { form, submitButton } from "./basics.js";
import { pointsFields, typedPoints } from "./points.js";
import { nameButtons, namesOf, sendResult, toggled } from "./solo-result.js";

/** @type {Map<string, unknown[]>} Points that were typed but not sent, as while a tie is rolled off. */
const unsent = new Map();

/** @type {(scorer: Scorer) => string} They outlast a bunco that is entered meanwhile, but not other points. */
const keyOf = ({ at, table }) =>
  [at.round, at.table, table.counts_points && table.last_entry?.id, table.seats].join();

/** @type {(scorer: Scorer) => void} */
export function askEveryonesPoints(scorer) {
  const { table } = scorer;
  const known = unsent.get(keyOf(scorer)) ?? scorer.pointsSoFar;
  /** @param {any} event */
  const oninput = ({ target }) => unsent.set(keyOf(scorer), typedPoints(table, new FormData(target.form)));
  /** @param {FormData} values */
  const save = (values) => checkBuncos(scorer, typedPoints(table, values).map(Number), sidesOf(table));
  openDialog("Everyone’s points", () =>
    form(
      save,
      h("p", "For this round, buncos included."),
      h("div", { oninput }, pointsFields(table, true, { known, autofocus: true })),
      submitButton("Save"),
    ),
  );
}

/** @type {(scorer: Scorer, points: number[], unchecked: number[]) => void} A bunco is easy to leave out. */
function checkBuncos(scorer, points, unchecked) {
  const { table, pad } = scorer;
  const side = unchecked.find((other) => points[other] < scorer.pointsForBuncos(other));
  if (side === undefined) return decide(scorer, points, placed(table, points, scorer.wonByBunco));
  const others = unchecked.filter((other) => other !== side);
  const total = points[side] + scorer.pointsForBuncos(side);
  const add = () => {
    const added = points.map((had, other) => (other === side ? total : had));
    unsent.set(keyOf(scorer), added);
    checkBuncos(scorer, added, others);
  };
  openDialog(`Does ${table.teams[side]}’s ${points[side]} include her bunco?`, () =>
    choiceButtons([
      [`No, make it ${total}`, add, "primary"],
      pad.marks.wipeout && ["Yes, she was wiped out", () => checkBuncos(scorer, points, others)],
      ["Change the points", () => askEveryonesPoints(scorer), "plain"],
    ]),
  );
}

/** @type {(scorer: Scorer, points: number[], line: { above: number[], level: number[] }, more?: object) => void} */
function decide(scorer, points, { above, level }, more = {}) {
  if (level.length > 0) return askAboutTheTie(scorer, points, above, level);
  closeDialog();
  unsent.delete(keyOf(scorer));
  sendResult(scorer, above, { points, ...more });
}

/** @type {(scorer: Scorer, points: number[], above: number[], level: number[]) => void} */
function askAboutTheTie(scorer, points, above, level) {
  const { table, pad } = scorer;
  const places = placesAt(table) - above.length;
  /** @type {number[]} */
  let picked = [];
  /** @param {number} side */
  const pick = (side) => {
    picked = toggled(picked, side);
    if (picked.length < places) return drawDialog();
    decide(scorer, points, { above: [...above, ...picked], level: [] }, { rolled_off: true });
  };
  /** @param {FormData} values Those who had won keep their places, even if the lap takes others past them. */
  const afterTheLap = (values) => {
    const totals = typedPoints(table, values).map((typed, side) => Number(typed ?? points[side]));
    const line = placed(table, totals, [], level, places);
    decide(scorer, totals, { above: [...above, ...line.above], level: line.level }, { rolled_off: true });
  };
  openDialog(pad.lap_scores ? "A tie!" : "A tie! Who won it?", () => [
    h("p", `${namesOf(scorer, level)} are level. ${pad.roll_off}`),
    pad.lap_scores
      ? form(
          afterTheLap,
          h("p", "Add those points on. What are their totals now?"),
          pointsFields(table, true, {
            known: points,
            sides: level,
            floors: pad.marks.wipeout ? undefined : points,
          }),
          submitButton("Save"),
        )
      : nameButtons(scorer, level, picked, places - picked.length, pick),
    choiceButtons([["Change the points", () => askEveryonesPoints(scorer), "plain"]]),
  ]);
}
