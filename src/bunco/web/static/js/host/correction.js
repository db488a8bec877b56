// Setting any table's result in any round: the winner, the points, and who rolled what.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { hasPoints } from "../night/view.js";
import { form, spokenButton, submitButton } from "../parts/basics.js";
import { checkedPoints, pointsFields, typedPoints } from "../parts/entries.js";
import { checkbox, radio } from "../parts/fields.js";

export function openCorrection(round, table, names, markNames) {
  const marks = table.marks.map(({ seat, mark }) => ({ seat, mark }));
  const asksAboutRollOff = night.view.pad.columns.includes("penalties");
  let marksChanged = false;

  function save(values, element) {
    const winner = Number(values.get("winner"));
    const result = { round, table: table.number, winner };
    if (typedPoints(table, values).some(Boolean)) {
      result.points = checkedPoints(table, values, winner, element);
      if (!result.points) return;
    } else if (hasPoints(table)) {
      result.points = table.sides.map(() => 0);
    }
    if (marksChanged) result.marks = marks;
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

  const winnerChoice = (name, side) => {
    const onchange = (event) => event.target.form.elements.points0.setCustomValidity("");
    const checked = table.winner === side;
    return radio(name, { name: "winner", value: side, required: true, checked, onchange });
  };

  openDialog(`${table.name}, round ${round}`, () =>
    form(
      save,
      h("fieldset", h("legend", "Who won?"), table.teams.map(winnerChoice)),
      asksAboutRollOff && checkbox("It took a roll-off", { name: "rolled_off", checked: table.rolled_off }),
      h(
        "fieldset",
        h("legend", night.view.pad.needs_points ? "Points" : "Points, if you kept them"),
        pointsFields(table, night.view.pad.needs_points),
      ),
      Object.entries(markNames).map(markGroup),
      round < night.view.round &&
        h("p.hint", "The score sheets and prizes follow. Nobody has to change seats."),
      submitButton("Save the result"),
    ),
  );
}
