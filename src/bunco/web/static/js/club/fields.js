// Form parts that the club's pages share.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isText, soundFields } from "../lib/draft.js";
import { field, select } from "../parts/basics.js";

const WEEKS = [
  [1, "First"],
  [2, "Second"],
  [3, "Third"],
  [4, "Fourth"],
  [-1, "Last"],
];
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export function scheduleFields({ week, weekday, at }) {
  return h(
    "fieldset.stack",
    h("legend", "When do you meet each month?"),
    h(
      "div.pairs",
      select("Week", WEEKS, { name: "week", chosen: week }),
      select("Day", [...WEEKDAYS.entries()], { name: "weekday", chosen: weekday }),
    ),
    field("Time", { name: "at", type: "time", required: true, value: at.slice(0, 5) }),
  );
}

export const scheduleIn = (values) => ({
  week: Number(values.get("week")),
  weekday: Number(values.get("weekday")),
  at: values.get("at"),
});

/** The week and the day that a moment falls on, such as the second Tuesday. */
export function scheduleLike(seconds) {
  const day = new Date(seconds * 1000);
  const week = Math.ceil(day.getDate() / 7);
  return { week: week > 4 ? -1 : week, weekday: (day.getDay() + 6) % 7 };
}

/** The parts of a draft's schedule that the form can show. */
export const soundSchedule = (kept) =>
  soundFields(kept, {
    week: (week) => WEEKS.some(([value]) => value === week),
    weekday: (weekday) => Number.isInteger(weekday) && weekday in WEEKDAYS,
    at: isText,
  });

/** A guest list's people, with any email and phone number that it gave for them. */
export async function peopleOn(list) {
  const { guests, contacts } = await list.settled();
  return guests.map(({ name }) => {
    const [email = "", phone = ""] = [true, false].map((at) =>
      contacts[name]?.find((way) => way.includes("@") === at),
    );
    return { name, contact: { email, phone } };
  });
}

export function message(label, text) {
  const copy = ({ target }) => {
    target.previousSibling.querySelector("textarea").select();
    // Copy with execCommand, because the clipboard API needs HTTPS.
    target.textContent = document.execCommand("copy") ? "Copied" : "Now copy the selected words";
  };
  return h(
    "div.stack",
    h("label.field", h("span", label), h("textarea", { rows: 5, readonly: true, ".value": text })),
    h("button.button", { type: "button", onclick: copy }, "Copy"),
  );
}

export const openMessage = (title, text) =>
  openDialog(title, () => message("Paste this into a message", text));
