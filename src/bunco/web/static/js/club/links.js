// @ts-check
// Members' own links: making them, and seeing which have been sent and opened.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../parts/basics.js";
import { byName, count } from "../parts/words.js";
import { club } from "./club.js";
import { message } from "./fields.js";

/** @import { Member, View } from "./view.js" */

const PROGRESS = {
  made: "Link not sent yet",
  unknown: "Has a link",
  sent: "Link sent, but not opened yet",
  opened: "Has opened her link",
};

/** A link is no use to a member who cannot reach this copy from her own house. */
export const linksWork = () => club.view.reach === "anywhere";

/** @type {(member: Member) => string | false} */
export const linkProgress = ({ link, kind }) =>
  club.view.you.secretary && linksWork() && kind !== "former" && (link ? PROGRESS[link] : "No link yet");

/** @param {View} view */
export function linksToSend({ you }) {
  const waiting = club.ofKind("member", "alternate").filter(({ link }) => !link || link === "made");
  const label = `Send links to ${count(waiting.length, "person", "people")}`;
  return (
    you.secretary &&
    linksWork() &&
    waiting.length > 0 &&
    button(label, () => openLinks(waiting.sort(byName)), "primary")
  );
}

/**
 * A link cannot be shown twice, as only its hash is kept. So each is new, and any earlier one still works.
 * @param {Member[]} people
 */
export async function openLinks(people) {
  /** @type {string[] | undefined} */
  const messages = await club.ask("POST", "/links", { members: people.map(({ id }) => id) });
  if (!messages) return;
  /** @type {(member: Member, place: number) => unknown} */
  const forHer = ({ id, name }, place) =>
    message(`For ${name}`, messages[place], () => club.ask("POST", "/links/sent", { members: [id] }));
  openDialog("Their own links", () => [
    h("p", "Copy each one, and send it privately, not to the group. You can stop, and do the rest later."),
    people.map(forHer),
  ]);
}
