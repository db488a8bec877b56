// The next night: when, where, and who is coming.

import { choiceButtons, confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, form, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { byName } from "../parts/words.js";
import { club } from "./club.js";
import { openMessage } from "./fields.js";

export function nextNight({ next, you, tonight }) {
  const address = club.member(next.hosts[0])?.contact.address;
  return [
    tonight && button("Go to tonight’s game", () => club.enter(tonight.code), "primary big"),
    h(
      "section.card.stack",
      { "aria-label": "The next night" },
      h("h2", next.when),
      h("p", next.where, address && `: ${address}`),
      you.member && ownAnswer(next, club.member(you.member)),
    ),
    h(
      "section.card.stack",
      { "aria-label": "Who is coming" },
      h("h2", next.headcount),
      you.secretary && secretarysPart(next, tonight),
      [
        ["coming", "Coming"],
        ["unanswered", "No answer yet"],
        ["not_coming", "Can’t come"],
      ].map(([key, heading]) => group(next, heading, next[key], you)),
    ),
  ];
}

const reply = (next, member, coming, alternate) =>
  club.change("reply", { month: next.month, member: member.id, coming, alternate });

function ownAnswer(next, me) {
  const answer = next.answers[me.id];
  const coming = next.coming.includes(me.id) || answer?.coming;
  const choice = (label, value) =>
    h(
      "button.button.big",
      {
        type: "button",
        "aria-pressed": coming === value,
        onclick: () => coming === value || reply(next, me, value),
      },
      label,
    );
  const alternate = club.member(answer?.alternate);
  return [
    h("h3", `Can you come, ${me.name}?`),
    h("div.pairs.answer", choice("Yes", true), choice("No", false)),
    h(
      "p",
      { role: "status" },
      coming === undefined ? "" : coming ? "See you there!" : "Thank you for telling us.",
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

function openAlternates(next, member) {
  const named = Object.values(next.answers).map((answer) => answer.alternate);
  const free = club.ofKind("alternate").filter(({ id }) => !named.includes(id));
  const name = (alternate) => reply(next, member, false, alternate);
  openDialog(`Who plays for ${member.name}?`, () => [
    h(
      "div.pairs",
      free.sort(byName).map((one) => button(one.name, () => name(one.name))),
    ),
    form(
      (values) => name(values.get("name")),
      nameField("Somebody else", { name: "name", required: true }),
      submitButton("She will play"),
    ),
    next.answers[member.id]?.alternate && button("Nobody, after all", () => name(null), "plain"),
  ]);
}

function secretarysPart(next, tonight) {
  const ask = next.ask_next && club.member(next.ask_next.id);
  async function start() {
    const started = await club.ask("POST", `/meetings/${next.month}/start`);
    if (started) club.enter(started.night);
  }
  const early = () =>
    confirmThat(
      "Start it now?",
      `It is planned for ${next.when}. Once it has started, answers are for the month after.`,
      "Start it now",
      start,
    );
  return [
    ask &&
      h(
        "div.card.late.stack",
        h("p", h("strong", `Ask ${ask.name} next. `), ask.contact.phone || ask.contact.email),
        h(
          "div.pairs",
          button("Write to her", () => openMessage(`Ask ${ask.name}`, next.ask_next.message)),
          button("Note her answer", () => openAnswer(next, ask)),
        ),
      ),
    h(
      "div.pairs",
      button("Write a reminder", () => openMessage("For the group chat", next.reminder)),
      !tonight && button("Start the night", next.is_today ? start : early, "primary"),
    ),
  ];
}

function group(next, heading, ids, you) {
  const person = (member) => {
    const alternate = club.member(next.answers[member.id]?.alternate);
    const words = [member.name, alternate && h("small", ` (${alternate.name} plays)`)];
    return you.secretary
      ? h(
          "li",
          { key: member.id },
          button(words, () => openAnswer(next, member), "plain"),
        )
      : h("li", words);
  };
  const people = ids.map((id) => club.member(id)).sort(byName);
  return (
    people.length > 0 && [
      h("h3", heading),
      h("ul", { class: you.secretary ? "names" : "chips" }, people.map(person)),
    ]
  );
}

function openAnswer(next, member) {
  openDialog(member.name, () =>
    choiceButtons([
      ["She is coming", () => reply(next, member, true)],
      ["She can’t come", () => reply(next, member, false)],
      member.kind === "member" && ["An alternate plays for her", () => openAlternates(next, member)],
      next.answers[member.id] && ["She has not answered", () => reply(next, member, null), "plain"],
    ]),
  );
}
