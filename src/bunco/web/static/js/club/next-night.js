// @ts-check
// The next night: when, where, and who is coming.

import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";
import { club } from "./club.js";
import { openMessage } from "./fields.js";
import { linksToSend } from "./links.js";
import { openAddDates } from "./meeting.js";
import { ownAnswer, replyList, whoHasAnswered } from "./replies.js";
import { missingHost } from "./rota.js";
import { doubtsNotice } from "./season.js";
import { openNightCard, startButton } from "./tonight.js";
import { directions, when } from "./when.js";

/** @import { Next, View } from "./view.js" */

/** @param {View} view */
export function nextNight(view) {
  const { next, you, open_nights: open } = view;
  const isNew = view.members.every(({ link }) => !link);
  return [
    isNew && linksToSend(view),
    h("div.stack.if-any", open.map(openNightCard)),
    next ? [meetingCard(next, view), next.you_run_it ? replyList(next) : whoHasAnswered(next)] : noDate(view),
    you.secretary && [!isNew && linksToSend(view), missingHost(view), doubtsNotice(view)],
  ];
}

/** @type {(next: Next, view: View) => unknown} */
function meetingCard(next, { you, open_nights: open }) {
  const me = club.member(you.member);
  return h(
    "section.card.stack",
    { "aria-label": "The next night" },
    open.length > 0 && h("p.hint", "The night after that"),
    h("h2", when(next)),
    directions(next),
    me &&
      next.hosts.includes(me.id) &&
      h("p", h("strong", "You are hosting. On the night, start it from here.")),
    me && ownAnswer(next, me),
    next.you_run_it && h("div.pairs", button("Write a reminder", openReminder), startButton(next)),
  );
}

/** @param {View} view */
const noDate = ({ you }) =>
  h(
    "section.card.stack",
    { "aria-label": "The next night" },
    h("h2", "No date yet"),
    you.secretary
      ? button("Add dates", openAddDates, "primary")
      : h("p", "The secretary will add the next one."),
  );

async function openReminder() {
  await club.caughtUp();
  if (club.view.next) openMessage("For the group chat", club.view.next.reminder);
}
