// Members and alternates: their details, their links, and merging two records of one person.

import { choiceButtons, confirmThat, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { GuestList } from "../list/guest-list.js";
import { guestListFields } from "../list/preview.js";
import { button, field, form, spokenButton, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { byName, count } from "../parts/words.js";
import { club } from "./club.js";
import { message, peopleOn } from "./fields.js";

const KINDS = { member: "Members", alternate: "Alternates", former: "Former members" };
const CONTACT = { phone: ["Phone", "tel"], email: ["Email", "email"], address: ["Address", "text"] };

export function members({ you }) {
  const line = (member) => {
    const open = you.secretary ? openMember : member.id === you.member && openContact;
    return h(
      "li",
      { key: member.id },
      h(
        "p",
        h("strong", member.name),
        Object.values(member.contact)
          .filter(Boolean)
          .map((detail) => h("span", ` ${detail}`)),
      ),
      open && spokenButton("Change", `Change ${member.name}`, () => open(member), "plain"),
    );
  };
  const section = ([kind, heading]) => {
    const people = club.ofKind(kind).sort(byName);
    const add =
      you.secretary &&
      kind !== "former" &&
      button(`Add ${heading.toLowerCase()}`, () => openAdd(kind, heading));
    return (
      (people.length > 0 || add) &&
      h(
        "section.card.stack",
        { "aria-label": heading },
        h("h2", heading),
        people.length > 0 && h("ul.lines", people.map(line)),
        add,
      )
    );
  };
  return Object.entries(KINDS).map(section);
}

export function linksToSend({ you }) {
  const without = club.ofKind("member", "alternate").filter((member) => !member.has_link);
  return (
    you.secretary &&
    !edition.oneDevice &&
    without.length > 0 &&
    button(`Make links for ${count(without.length, "person", "people")}`, () => openLinks(without), "primary")
  );
}

async function openLinks(people) {
  const messages = await club.ask("POST", "/links", { members: people.map(({ id }) => id) });
  const advice =
    "Send each one privately, not to the group. If you close this first, you can make new ones under Members.";
  if (messages)
    openDialog("Their own links", () => [
      h("p", advice),
      messages.map((text, place) => message(`For ${people[place].name}`, text)),
    ]);
}

function openAdd(kind, heading) {
  const list = new GuestList(drawDialog, { namesOnly: true });
  const add = () => peopleOn(list).then((people) => club.change("add_members", { people, kind }), drawDialog);
  openDialog(`Add ${heading.toLowerCase()}`, () =>
    form(add, guestListFields(list, "Who?"), submitButton("Add them")),
  );
}

function openMember(member) {
  const { id, name, kind } = member;
  const become = (to, label) =>
    kind !== to && [label, () => club.change("edit_member", { member: id, kind: to })];
  const rename = (values) => club.change("edit_member", { member: id, name: values.get("name") });
  const input = { name: "name", value: name, required: true, autofocus: true };
  openDialog(name, () =>
    choiceButtons([
      kind !== "former" && !edition.oneDevice && ["Make her a new link", () => openLinks([member])],
      ["Her contact details", () => openContact(member)],
      [
        "Correct her name",
        () => openDialog(name, () => form(rename, nameField("Name", input), submitButton("Save"))),
      ],
      ["She is the same person as…", () => openMerge(member)],
      become("member", "Make her a member"),
      become("alternate", "Make her an alternate"),
      become("former", "She has left the club"),
      member.has_link && ["Cancel her links", () => club.ask("DELETE", `/links?member=${id}`), "plain"],
    ]),
  );
}

function openContact({ id, name, contact }) {
  const set = (details) => club.change("set_contact", { member: id, contact: details });
  const boxes = Object.entries(CONTACT).map(([key, [label, type]]) =>
    field(label, { name: key, type, value: contact[key], maxlength: 200 }),
  );
  openDialog(name, () => [
    h("p", "Only people in the club can see these."),
    form((values) => set(Object.fromEntries(values)), boxes, submitButton("Save")),
    button("Erase them all", () => set({}), "plain"),
  ]);
}

function openMerge(kept) {
  const guests = club.view.season.standings.filter(({ key }) => !club.member(key));
  const others = [...club.view.members, ...guests].filter((other) => other.id !== kept.id).sort(byName);
  const merge = ({ name }) => {
    const warning = `All of ${name}’s nights become ${kept.name}’s. This cannot be undone.`;
    confirmThat(`Merge ${name} into ${kept.name}?`, warning, "Merge them", () =>
      club.change("merge", { name, into: kept.id }),
    );
  };
  openDialog(`${kept.name} is also…`, () =>
    h(
      "div.pairs",
      others.map((other) => button(other.name, () => merge(other))),
    ),
  );
}
