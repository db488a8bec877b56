// Setting any table's result in any round: the winner, the points, and who rolled what.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { otherPairings, playersOn } from "../night/pairs.js";
import { hasPoints } from "../night/view.js";
import { button, form, spokenButton, submitButton } from "../parts/basics.js";
import { checkbox, radio } from "../parts/fields.js";
import { moveButton } from "../parts/moves.js";
import { checkedPoints, pointsFields, typedPoints } from "../parts/points.js";

/** `seen` is the night's `seq` when `table` was so. */
export function openCorrection(round, table, names, markNames, seen = night.view.seq) {
  const person = (id) => ({ name: names[table.seats.indexOf(id)], ghost: night.person(id)?.ghost ?? true });
  const others = otherPairings(table, person).map((pairing) => ({ pairing, side: 0 }));
  const drawn = table.sides.map((_, side) => ({ pairing: table, side }));
  const answers = [...drawn, ...others];
  let chosen = drawn[table.winner];
  const marks = table.marks.map(({ seat, mark }) => ({ seat, mark }));
  const asksAboutRollOff = night.view.pad.columns.includes("penalties");
  let marksChanged = false;

  function save(values, element) {
    const { pairing, side } = chosen;
    const result = { round, table: table.number, seen, winners: playersOn(pairing, side) };
    if (typedPoints(table, values).some(Boolean)) {
      result.points = checkedPoints(pairing, values, side, element);
      if (!result.points) return;
    } else if (hasPoints(table)) {
      result.points = table.sides.map(() => 0);
    }
    if (marksChanged) result.marks = marks.map((mark) => ({ ...mark, player: table.seats[mark.seat] }));
    if (asksAboutRollOff) result.rolled_off = values.has("rolled_off");
    closeDialog();
    night.send("result", result, `Result for round ${round}, ${table.name}`);
  }

  function stepper(seat, mark) {
    const isThis = (other) => other.seat === seat && other.mark === mark;
    const step = (label, word, change) => {
      const onclick = () => {
        change();
        marksChanged = true;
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

  const steppers = (mark) => table.sides.flat().map((seat) => stepper(seat, mark));
  const markGroup = ([mark, name]) =>
    mark === "bunco"
      ? h("fieldset", h("legend", "Buncos"), steppers(mark))
      : h("details", h("summary", `${name} rolls`), steppers(mark));

  const winnerChoice = (answer) => {
    const onchange = (event) => {
      chosen = answer;
      event.target.form.elements.points0.setCustomValidity("");
      drawDialog();
    };
    const props = { name: "winner", value: answers.indexOf(answer), required: true, onchange };
    return radio(answer.pairing.teams[answer.side], { ...props, checked: answer === drawn[table.winner] });
  };

  openDialog(`${table.name}, round ${round}`, () =>
    form(
      save,
      h(
        "fieldset",
        h("legend", "Who won?"),
        drawn.map(winnerChoice),
        others.length > 0 && h("details", h("summary", "They had other partners"), others.map(winnerChoice)),
      ),
      asksAboutRollOff && checkbox("It took a roll-off", { name: "rolled_off", checked: table.rolled_off }),
      h(
        "fieldset",
        h("legend", night.view.pad.needs_points ? "Points" : "Points, if you kept them"),
        pointsFields(chosen?.pairing ?? table, night.view.pad.needs_points),
      ),
      Object.entries(markNames).map(markGroup),
      round < night.view.round && h("p.hint", "The score sheets and prizes follow."),
      submitButton("Save the result"),
    ),
  );
}

/** The host's buttons under a table in the score book. */
export function correctionButtons(page, { table, names, undoable }) {
  const correct = () => openCorrection(page.round, table, names, page.marks, page.seen);
  const undo = () => undoCorrection({ round: page.round, table: table.number, entry: undoable });
  return [
    button(`Correct ${table.name}`, correct),
    undoable && moveButton(`Undo the correction at ${table.name}`, undo, "plain"),
  ];
}

export function undoCorrection({ round, table, entry }) {
  night.send("undo", { round, table, entry }, "Undo the correction");
}
