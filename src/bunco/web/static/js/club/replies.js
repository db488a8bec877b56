// @ts-check
// Who is coming: a member's own answer, and the list in which the secretary or the host notes everybody's.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, form, spokenButton, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { byName } from "../parts/words.js";
import { club } from "./club.js";
import { openMessage } from "./fields.js";

/** @import { Member, Next } from "./view.js" */

/** @type {Map<string, { coming: boolean | null }>} Answers that are on their way, so that a tap shows at once. */
const sending = new Map();

/** @type {(next: Next, member: Member, coming: boolean | null, alternate?: unknown) => Promise<void>} */
async function reply(next, { id }, coming, alternate) {
  const tap = { coming };
  sending.set(id, tap);
  club.redraw();
  await club.change(
    "reply",
    { meeting: next.id, member: id, coming, alternate },
    { stay: alternate === undefined },
  );
  if (sending.get(id) === tap) sending.delete(id);
  club.redraw();
}

/** @type {(next: Next, member: Member) => boolean | null} */
function answerOf(next, { id }) {
  const tap = sending.get(id);
  if (tap) return tap.coming;
  return next.coming.includes(id) || (next.not_coming.includes(id) ? false : null);
}

/** @type {(next: Next, member: Member, spoken?: [string, string]) => unknown[]} */
function yesAndNo(next, member, spoken) {
  const answer = answerOf(next, member);
  return [true, false].map((coming, place) => {
    const onclick = () => {
      if (answer === coming) return;
      reply(next, member, coming);
      if (coming && spoken && member.kind === "alternate") askWhomShePlaysFor(next, member);
    };
    const props = {
      type: "button",
      "aria-pressed": answer === coming,
      "aria-label": spoken?.[place],
      onclick,
    };
    return h(spoken ? "button.button" : "button.button.big", props, coming ? "Yes" : "No");
  });
}

/** @type {(next: Next, alternate: Member) => void} It matters only where being away costs money. */
function askWhomShePlaysFor(next, alternate) {
  const away = club
    .ofKind("member")
    .filter((one) => answerOf(next, one) === false && !alternateOf(next, one));
  if (!club.view.terms.charges_absent || away.length === 0) return;
  const choices = away
    .sort(byName)
    .map((one) => [`For ${one.name}`, () => reply(next, one, false, alternate.name)]);
  openDialog(`Whom does ${alternate.name} play for?`, () => [
    h("p", "That member will not owe for being away."),
    choiceButtons([...choices, ["For nobody in particular", () => {}, "plain"]]),
  ]);
}

/** @type {(next: Next, member: Member) => Member | undefined} */
const alternateOf = (next, { id }) => club.member(next.answers[id]?.alternate);

/** @type {(next: Next, me: Member) => unknown[]} */
export function ownAnswer(next, me) {
  const coming = sending.has(me.id) ? null : answerOf(next, me);
  const alternate = alternateOf(next, me);
  const thanks = coming ? "See you there!" : "Thank you for telling us.";
  return [
    h("h3", `Can you come, ${me.name}?`),
    h("div.pairs.answer", yesAndNo(next, me)),
    h(
      "p.thanks",
      { role: "status" },
      coming !== null && thanks,
      alternate && ` ${alternate.name} will play for you.`,
    ),
    coming === false &&
      me.kind === "member" &&
      button(
        alternate ? "Change my alternate" : "Name my alternate",
        () => openAlternates(next, me),
        "plain",
      ),
  ];
}

/** @param {Next} next */
export function whoHasAnswered(next) {
  /** @type {(heading: string, ids: string[]) => unknown} */
  const group = (heading, ids) => {
    const people = club.view.members.filter(({ id }) => ids.includes(id)).sort(byName);
    const chips = people.map((member) => h("li", member.name, playsForHer(next, member)));
    return people.length > 0 && [h("h3", heading), h("ul.chips", chips)];
  };
  return h(
    "section.card.stack",
    { "aria-label": "Who is coming" },
    h("h2", next.headcount),
    group("Coming", next.coming),
    group("No answer yet", next.unanswered),
    group("Can’t come", next.not_coming),
  );
}

/**
 * The rows keep their places, so that she can go down the list without looking twice.
 * @param {Next} next
 */
export function replyList(next) {
  /** @param {Member} member */
  const row = (member) =>
    h(
      "li.answer",
      { key: member.id },
      spokenButton(
        [member.name, playsForHer(next, member)],
        member.name,
        () => openMore(next, member),
        "plain",
      ),
      yesAndNo(next, member, [`Yes, ${member.name} is coming`, `No, ${member.name} can’t come`]),
    );
  const alternates = club.ofKind("alternate").sort(byName);
  return h(
    "section.card.stack",
    { "aria-label": "Who is coming" },
    h("h2", "Who is coming?"),
    h("p.headcount", { role: "status" }, next.headcount),
    h("ul.replies", club.ofKind("member").sort(byName).map(row)),
    alternates.length > 0 && [h("h3", "Alternates"), h("ul.replies", alternates.map(row))],
    askNext(next),
  );
}

/** @type {(next: Next, member: Member) => unknown} */
function playsForHer(next, member) {
  const alternate = alternateOf(next, member);
  return alternate && h("small", ` (${alternate.name} plays)`);
}

/** @param {Next} next */
function askNext({ ask_next: ask }) {
  const alternate = club.member(ask?.id);
  if (!(ask && alternate)) return null;
  const { name, contact } = alternate;
  return h(
    "div.card.late.stack",
    h("p", h("strong", `Ask ${name} next. `), contact.phone || contact.email),
    button("Write to her", () => openMessage(`Ask ${name}`, ask.message)),
  );
}

/** @type {(next: Next, member: Member) => void} */
function openMore(next, member) {
  const { phone, email } = member.contact;
  openDialog(member.name, () => [
    (phone || email) && h("p", phone || email),
    choiceButtons([
      ["She is coming", () => reply(next, member, true)],
      ["She can’t come", () => reply(next, member, false)],
      member.kind === "member" && ["An alternate plays for her", () => openAlternates(next, member)],
      next.answers[member.id] && ["She has not answered", () => reply(next, member, null), "plain"],
    ]),
  ]);
}

/** @type {(next: Next, member: Member) => void} */
function openAlternates(next, member) {
  const named = Object.values(next.answers).map((answer) => answer.alternate);
  const free = club.ofKind("alternate").filter(({ id }) => !named.includes(id));
  /** @param {unknown} alternate */
  const name = (alternate) => reply(next, member, false, alternate);
  openDialog(`Who plays for ${member.name}?`, () => [
    h(
      "div.pairs",
      free.sort(byName).map((one) => button(one.name, () => name(one.name))),
    ),
    form(
      (/** @type {FormData} */ values) => name(values.get("name")),
      nameField("Somebody else", { name: "name", required: true }),
      submitButton("She will play"),
    ),
    alternateOf(next, member) && button("Nobody, after all", () => name(null), "plain"),
  ]);
}
