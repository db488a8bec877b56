// The year ahead, and whose turn it is to host.

import { choiceButtons, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { button, field, form, link, select, spokenButton, submitButton } from "../parts/basics.js";
import { checkbox, linkField } from "../parts/fields.js";
import { club } from "./club.js";

export function calendar(view) {
  const line = (meeting) =>
    h(
      "li",
      { key: meeting.month },
      h(
        "p",
        h(meeting.skipped ? "s" : "strong", meeting.when),
        " ",
        h("span", meeting.skipped ? "Skipped" : meeting.where, meeting.moved && " (moved)"),
      ),
      view.you.secretary &&
        spokenButton("Change", `Change ${meeting.when}`, () => openMeeting(meeting), "plain"),
    );
  return [
    h(
      "section.card.stack",
      { "aria-label": "The year ahead" },
      h("h2", "The year ahead"),
      h("p", view.schedule),
      h("ul.lines", view.calendar.map(line)),
      view.you.secretary && button("Change the hosting order", openRota, "plain"),
    ),
    h("div.card.stack", edition.oneDevice ? calendarFile(view.feed) : subscription(view.feed)),
  ];
}

const subscription = (feed) => [
  h("a.button", { href: feed.replace(/^https?/, "webcal") }, "Add it to my calendar"),
  linkField("Or subscribe to this address", feed),
];

const calendarFile = (feed) => [
  link("Save the dates as a calendar file", feed, ""),
  h("p.hint", "Open it to add them to your calendar, or send it to the members."),
];

function openMeeting(meeting) {
  const { month, skipped, moved } = meeting;
  openDialog(meeting.when, () =>
    choiceButtons([
      !skipped && ["Swap hosts with another month", () => openSwap(meeting)],
      !skipped && ["Choose the host and a co-host", () => openHosts(meeting)],
      ["Move it to another day", () => openMove(meeting)],
      !skipped && ["Skip this month", () => club.change("move", { month, skipped: true })],
      (skipped || moved) && ["Put it back on its usual day", () => club.change("move", { month })],
    ]),
  );
}

function openSwap({ month, when }) {
  const others = club.view.calendar.filter((other) => other.month !== month && !other.skipped);
  const swap = (other) => [
    `${other.where}: ${other.when}`,
    () => club.change("swap_hosts", { months: [month, other.month] }),
  ];
  openDialog(`Swap ${when} with…`, () => choiceButtons(others.map(swap)));
}

function openHosts({ month, hosts, when }) {
  const people = [["", "Nobody"], ...club.ofKind("member", "alternate").map(({ id, name }) => [id, name])];
  const save = (values) => club.change("set_hosts", { month, hosts: values.getAll("host").filter(Boolean) });
  openDialog(when, () =>
    form(
      save,
      select("Host", people, { name: "host", chosen: hosts[0] }),
      select("Co-host", people, { name: "host", chosen: hosts[1] }),
      submitButton("Save"),
    ),
  );
}

function openMove({ month, starts, when }) {
  const save = (values) => club.change("move", { month, to: `${values.get("to")}:00` });
  const input = { name: "to", type: "datetime-local", required: true, value: starts.slice(0, 16) };
  openDialog(`Move ${when}`, () => form(save, field("To", input), submitButton("Move it")));
}

function openRota() {
  const set = (rota) => club.change("set_rota", { rota }, { stay: true });
  openDialog("Hosting order", () => {
    const { rota } = club.view;
    const line = (id) => {
      const { name } = club.member(id);
      const place = rota.indexOf(id);
      const others = rota.filter((other) => other !== id);
      const earlier = () => set([...others.slice(0, place - 1), id, ...others.slice(place - 1)]);
      return h(
        "li",
        { key: id },
        checkbox(name, { ".checked": place >= 0, onchange: () => set(place >= 0 ? others : [...rota, id]) }),
        place > 0 && spokenButton("↑", `${name} hosts earlier`, earlier, "plain"),
      );
    };
    const off = club
      .ofKind("member")
      .map(({ id }) => id)
      .filter((id) => !rota.includes(id));
    return [
      h("p", "From the coming month on. Months that you have swapped or chosen stay as they are."),
      h("ol.lines", [...rota, ...off].map(line)),
    ];
  });
}
