// @ts-check
// The part of a form that asks when a club meets.

import { h } from "../lib/dom.js";
import { isText, soundFields } from "../lib/draft.js";
import { button, field, select } from "../parts/basics.js";

/** @import { Schedule } from "./view.js" */

const RHYTHMS = [
  ["month", "Every month"],
  ["week", "Every week"],
  ["two_weeks", "Every other week"],
  ["listed", "On dates that we choose"],
];
const WEEKS = [
  [1, "First"],
  [2, "Second"],
  [3, "Third"],
  [4, "Fourth"],
  [-1, "Last"],
];
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** @type {(day: Date) => number} Monday is 0. */
const weekdayOf = (day) => (day.getDay() + 6) % 7;

/** @type {(schedule: Schedule, dates?: unknown) => unknown} `dates` is shown if the club lists its own. */
export function scheduleFields({ every, week, weekday, at, first }, dates) {
  const day = select("Day", [...WEEKDAYS.entries()], { name: "weekday", chosen: weekday });
  const days = {
    month: h("div.pairs", select("Week", WEEKS, { name: "week", chosen: week }), day),
    week: day,
    two_weeks: field("Starting on", { name: "first", type: "date", required: true, value: first }),
    listed: dates,
  };
  return h(
    "fieldset.stack",
    h("legend", "When do you meet?"),
    select("How often?", RHYTHMS, { name: "every", chosen: every }),
    h("div.stack.if-any", { key: every }, days[every]),
    field("Time", { name: "at", type: "time", required: true, value: at.slice(0, 5) }),
  );
}

/** @type {(values: FormData, before: Schedule) => Schedule} What the form does not show stays as it was. */
export function scheduleIn(values, before) {
  const every = /** @type {Schedule["every"]} */ (values.get("every"));
  const typed = String(values.get("first") ?? "");
  const first = every === before.every && !values.has("first") ? before.first : null;
  return {
    every,
    week: Number(values.get("week") ?? before.week),
    weekday: typed ? weekdayOf(new Date(`${typed}T12:00`)) : Number(values.get("weekday") ?? before.weekday),
    at: String(values.get("at")),
    first: every === "two_weeks" ? typed || null : first,
  };
}

/** @type {(dates: string[], redraw: () => void) => unknown[]} A box for each, and a button that adds one. */
export function dateFields(dates, redraw) {
  const another = () => {
    dates.push("");
    redraw();
  };
  /** @type {(value: string, place: number) => unknown} */
  const box = (value, place) => {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => dates.splice(place, 1, target.value);
    return field(`Date ${place + 1}`, { name: "date", type: "date", required: place === 0, value, oninput });
  };
  return [h("div.stack", dates.map(box)), button("Another date", another, "plain")];
}

/** @type {(values: FormData) => string[]} */
export const datesIn = (values) => values.getAll("date").map(String).filter(Boolean);

/** @type {(seconds: number) => Partial<Schedule>} The week and day of a moment, such as the second Tuesday. */
export function scheduleLike(seconds) {
  const day = new Date(seconds * 1000);
  const week = Math.ceil(day.getDate() / 7);
  return { week: week > 4 ? -1 : week, weekday: weekdayOf(day) };
}

/** @type {(kept: unknown) => Partial<Schedule>} The parts of a draft's schedule that the form can show. */
export const soundSchedule = (kept) =>
  soundFields(kept, {
    every: (every) => RHYTHMS.some(([value]) => value === every),
    week: (week) => WEEKS.some(([value]) => value === week),
    weekday: (weekday) => Number.isInteger(weekday) && weekday in WEEKDAYS,
    at: isText,
    first: isText,
  });
