// @ts-check
// Adding a night that was played without Bunco.

import { drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, field, form, select, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { byName, money } from "../parts/words.js";
import { club } from "./club.js";

/** @import { Member, View } from "./view.js" */

/** @param {View} view */
export const paperNightButton = ({ you, calendar }) =>
  (you.secretary || calendar.on_paper.length > 0) && button("Add a night played on paper", openPaperNight);

function openPaperNight() {
  const { today, you, calendar, terms } = club.view;
  const meetings = calendar.on_paper;
  const options = [
    ...meetings.map(({ day, label }) => [day, label]),
    ...(you.secretary ? [["", "Another day"]] : []),
  ];
  let chosen = options[0][0];
  /** Only that meeting's own answers say anything of who was there. */
  const saidYes = () => new Set(meetings.find(({ day }) => day === chosen)?.said_yes);
  const isSetUp = () => meetings.some((meeting) => meeting.day === chosen && meeting.is_set_up);
  let ticked = saidYes();

  /** @param {{ target: HTMLSelectElement }} event */
  function choose({ target }) {
    chosen = target.value;
    ticked = saidYes();
    drawDialog();
  }
  function tickTheMembers() {
    for (const { id } of club.ofKind("member")) ticked.add(id);
    drawDialog();
  }
  /** @param {Member} member */
  const box = ({ id, name, kind }) =>
    checkbox(kind === "former" ? `${name} (has left)` : name, {
      ".checked": ticked.has(id),
      onchange: () => ticked.delete(id) || ticked.add(id),
    });
  const everybody = () =>
    [club.ofKind("member"), club.ofKind("alternate"), club.ofKind("former")].flatMap((people) =>
      people.sort(byName),
    );
  const whoPlayed = () => [
    h(
      "fieldset",
      h("legend", "Who played?"),
      button("Tick all the members", tickTheMembers, "plain"),
      everybody().map(box),
    ),
    terms.buy_in_cents > 0 &&
      h(
        "p.hint",
        `It gets today’s ${money(terms.buy_in_cents)} buy-in. You can change that in the night’s rules.`,
      ),
  ];
  /** @param {FormData} values */
  async function add(values) {
    const members = everybody()
      .map(({ id }) => id)
      .filter((id) => ticked.has(id));
    const added = await club.ask("POST", "/paper-nights", { day: chosen || values.get("day"), members });
    if (added) club.enter(added.night, `/${added.night}/sheets`);
  }
  openDialog("A night on paper", () =>
    form(
      add,
      meetings.length > 0 && select("Which meeting?", options, { chosen, onchange: choose }),
      !chosen && field("When was it?", { name: "day", type: "date", max: today, required: true }),
      isSetUp() ? h("p", "That night is set up already, with its players.") : whoPlayed(),
      submitButton("Type in the sheets"),
    ),
  );
}
