// @ts-check
// A meeting's time and place, for a reader who may be in another time zone.

import { h } from "../lib/dom.js";
import { club } from "./club.js";

/** @import { Meeting } from "./view.js" */

/** @type {(meeting: Meeting) => boolean} Whether her own clocks will show another time. */
const isElsewhere = ({ starts, moment }) => new Date(starts).getTime() !== new Date(moment).getTime();

/** @type {(meeting: Meeting) => string} */
export const when = (meeting) => (isElsewhere(meeting) ? `${meeting.when} ${meeting.zone}` : meeting.when);

/** @type {(meeting: Meeting) => string} Empty if her clocks agree with the club's. */
export function onHerClocks(meeting) {
  if (!isElsewhere(meeting)) return "";
  const hers = new Date(meeting.moment);
  const minutes = hers.getMinutes() ? `:${String(hers.getMinutes()).padStart(2, "0")}` : "";
  const time = `${hers.getHours() % 12 || 12}${minutes}\u00a0${hers.getHours() < 12 ? "am" : "pm"}`;
  const sameDay = hers.getDate() === Number(meeting.starts.slice(8, 10));
  const day = sameDay ? "" : ` on ${hers.toLocaleDateString("en-US", { weekday: "long" })}`;
  return `That is ${time}${day} where you are.`;
}

/** @type {(meeting: Meeting) => unknown[]} What she needs to get there. */
export function directions(meeting) {
  const address = club.member(meeting.hosts[0])?.contact.address;
  const hers = onHerClocks(meeting);
  return [hers && h("p", hers), h("p", meeting.where, address && `: ${address}`)];
}
