// Setting any table's result in any round: the winner, the points, and who rolled what.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { otherPairings, playersOn } from "../night/pairs.js";
import { placed, wonByBunco } from "../night/placing.js";
import { hasWon, isSolo, labelOf, placesAt, sideOf, sidesOf } from "../night/sides.js";
import { hasPoints } from "../night/view.js";
import { button, form, spokenButton, submitButton } from "../parts/basics.js";
import { checkbox, radio } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";
import { checkedPoints, forgetComplaint, pointsFields, typedPoints } from "../parts/points.js";

/** `seen` is the night's `seq` when `table` was so. */
export function openCorrection(round, table, names, markNames, seen = night.view.seq) {
  const person = (id) => ({ name: names[table.seats.indexOf(id)], ghost: night.person(id)?.ghost ?? true });
  const others = otherPairings(table, person).map((pairing) => ({ pairing, side: 0 }));
  const drawn = sidesOf(table).map((side) => ({ pairing: table, side }));
  const answers = [...drawn, ...others];
  const places = placesAt(table);
  let chosen = drawn.filter(({ side }) => hasWon(table, side));
  const marks = table.marks.map(({ seat, mark }) => ({ seat, mark }));
  const asksAboutRollOff = night.view.pad.columns.includes("penalties");
  let marksChanged = false;
  let doubt = null;

  /** Where the prizes go by points, a total that cannot hold its buncos is most likely a slip. */
  function doubtAbout(pairing, points) {
    const { needs_points: matters, mark_buttons: buttons } = night.view.pad;
    if (!matters || pairing !== table || marks.some(({ mark }) => mark === "wipeout")) return null;
    const worth = buttons.find(({ mark }) => mark === "bunco").points;
    const buncos = (side) =>
      marks.filter(({ mark, seat }) => mark === "bunco" && sideOf(table, seat) === side);
    const short = sidesOf(table).find((side) => points[side] < worth * buncos(side).length);
    return short === undefined ? null : { side: short, had: points[short], total: points[short] + worth };
  }

  /** Among three or more, a roll-off's lap can take a loser past somebody who had already won. */
  function mayBeBehind(pairing, winners) {
    if (table.rolled_off && table.sides.length > 2) return winners;
    return pairing === table ? wonByBunco(night.view.pad, table, marks) : [];
  }

  function save(values, element) {
    if (chosen.length !== places) {
      const box = element.querySelector("[name=winner]");
      box.setCustomValidity(`This table has ${places} winners, and ${chosen.length} are ticked.`);
      return box.reportValidity();
    }
    const [{ pairing }] = chosen;
    const sides = chosen.map(({ side }) => side);
    const result = {
      round,
      table: table.number,
      seen,
      winners: sides.flatMap((side) => playersOn(pairing, side)),
    };
    if (typedPoints(table, values).some(Boolean)) {
      result.points = checkedPoints(pairing, element, sides, mayBeBehind(pairing, sides));
      if (!result.points) return;
      const told = doubt;
      doubt = doubtAbout(pairing, result.points);
      if (doubt && (doubt.side !== told?.side || doubt.had !== told.had)) {
        drawDialog();
        return element.closest("dialog").scrollTo(0, element.scrollHeight);
      }
    } else if (hasPoints(table) && (table.counts_points || !isSolo(table))) {
      result.points = table.sides.map(() => 0);
    }
    if (marksChanged) result.marks = marks.map((mark) => ({ ...mark, player: table.seats[mark.seat] }));
    if (asksAboutRollOff) result.rolled_off = values.has("rolled_off");
    closeDialog();
    night.send("result", result, `Result for round ${round}, ${labelOf(table)}`);
  }

  function stepper(seat, mark) {
    const isThis = (other) => other.seat === seat && other.mark === mark;
    const step = (label, word, change) => {
      const onclick = (event) => {
        change();
        marksChanged = true;
        forgetComplaint(event.target.form);
        drawDialog();
      };
      const spoken = `One ${word} ${markNames[mark].toLowerCase()} for ${names[seat]}`;
      return spokenButton(label, spoken, onclick);
    };
    return h(
      "div.stepper",
      h("span", names[seat]),
      step("−", "less", () => marks.some(isThis) && marks.splice(marks.findLastIndex(isThis), 1)),
      h("output", marks.filter(isThis).length),
      step("+", "more", () => marks.push({ seat, mark })),
    );
  }

  const steppers = (mark) =>
    sidesOf(table)
      .flatMap((side) => table.sides[side])
      .map((seat) => stepper(seat, mark));
  const markGroup = ([mark, name]) =>
    mark === "bunco"
      ? h("fieldset", h("legend", "Buncos"), steppers(mark))
      : h("details", h("summary", `${name} rolls`), steppers(mark));

  const winnerChoice = (answer) => {
    const onchange = ({ target: { checked, form: element } }) => {
      const kept = places > 1 ? chosen.filter((other) => other !== answer) : [];
      chosen = checked ? [...kept, answer] : kept;
      element.querySelector("[name=winner]").setCustomValidity("");
      forgetComplaint(element);
      drawDialog();
    };
    const props = {
      name: "winner",
      value: answers.indexOf(answer),
      ".checked": chosen.includes(answer),
      onchange,
    };
    const name = answer.pairing.teams[answer.side];
    return places > 1 ? checkbox(name, props) : radio(name, { ...props, required: true });
  };

  /** Without teams, the winners follow the points as they are typed, wherever those leave no doubt. */
  function followPoints({ target: { form: element } }) {
    const typed = typedPoints(table, new FormData(element));
    if (!isSolo(table) || typed.includes("")) return;
    const { above, level } = placed(table, typed.map(Number), wonByBunco(night.view.pad, table, marks));
    if (level.length > 0) return;
    chosen = drawn.filter(({ side }) => above.includes(side));
    element.querySelector("[name=winner]").setCustomValidity("");
    drawDialog();
  }

  function doubtQuestion({ side, had, total }) {
    const add = ({ target: { form: element } }) => {
      const box = element.elements[`points${side}`];
      box.value = total;
      followPoints({ target: box });
      element.querySelector("[type=submit]").click();
    };
    return [
      h("p.notice", `${had} points for ${table.teams[side]} cannot include the bunco.`),
      button(`Make it ${total}`, add, "primary"),
    ];
  }

  const winnerQuestion = () =>
    h(
      "fieldset",
      h("legend", places > 1 ? `Which ${places} won?` : "Who won?"),
      drawn.map(winnerChoice),
      others.length > 0 && h("details", h("summary", "They had other partners"), others.map(winnerChoice)),
    );
  const pointsQuestion = () =>
    h(
      "fieldset",
      { oninput: followPoints },
      h("legend", night.view.pad.needs_points ? "Points" : "Points, if you kept them"),
      pointsFields(chosen[0]?.pairing ?? table, night.view.pad.needs_points),
    );
  const pointsFirst = isSolo(table) && table.counts_points;

  openDialog(`${labelOf(table)}, round ${round}`, () =>
    form(
      save,
      pointsFirst && pointsQuestion(),
      winnerQuestion(),
      asksAboutRollOff && checkbox("It took a roll-off", { name: "rolled_off", checked: table.rolled_off }),
      !pointsFirst && pointsQuestion(),
      Object.entries(markNames).map(markGroup),
      marksChanged &&
        hasPoints(table) &&
        h("p.hint", "This adds no points, so check that the totals include it."),
      round < night.view.round && h("p.hint", "The score sheets and prizes follow."),
      h("div.stack", { role: "alert" }, doubt && doubtQuestion(doubt)),
      doubt
        ? h("button.button.plain", { type: "submit" }, "Save it as it is")
        : submitButton("Save the result"),
    ),
  );
}

/** The host's buttons under a table in the score book. */
export function correctionButtons(page, { table, names, undoable }) {
  const correct = () => openCorrection(page.round, table, names, page.marks, page.seen);
  const undo = () => undoCorrection({ round: page.round, table: table.number, entry: undoable });
  return [
    button(`Correct ${labelOf(table)}`, correct),
    undoable && moveButton(`Undo the correction at ${labelOf(table)}`, undo, "plain"),
  ];
}

export function undoCorrection({ round, table, entry }) {
  night.send("undo", { round, table, entry }, "Undo the correction");
}
