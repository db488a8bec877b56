// @ts-check
// Members and alternates: their details, their names, and merging two records of one person.

import { choiceButtons, confirmThat, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { GuestList } from "../list/guest-list.js";
import { guestListFields } from "../list/preview.js";
import { button, field, form, spokenButton, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { byName, money, sameName } from "../parts/words.js";
import { club } from "./club.js";
import { peopleOn } from "./fields.js";
import { linkProgress, linksToSend, linksWork, openLinks } from "./links.js";

/** @import { Contact, Kind, Member, View } from "./view.js" */

/** @param {View} view */
export function members(view) {
  return [
    linksToSend(view),
    section("member", "Members"),
    section("alternate", "Alternates"),
    section("former", "Former members"),
  ];
}

/** @type {(kind: Kind, heading: string) => unknown} */
function section(kind, heading) {
  const people = club.ofKind(kind).sort(byName);
  const label = `Add ${heading.toLowerCase()}`;
  const add = club.view.you.secretary && kind !== "former" && button(label, () => openAdd(kind, label));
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
}

/** @param {Member} member */
function line(member) {
  const { you } = club.view;
  const open = you.secretary ? openMember : member.id === you.member && openContact;
  const details = member.kind === "former" ? [] : Object.values(member.contact).filter(Boolean);
  const link = linkProgress(member);
  return h(
    "li",
    { key: member.id },
    h(
      "p",
      h("strong", member.name),
      details.map((detail) => h("span", ` ${detail}`)),
      link && h("span.hint", ` ${link}`),
    ),
    open && spokenButton("Change", `Change ${member.name}`, () => open(member), "plain"),
  );
}

/** @type {(kind: Kind, title: string) => void} */
function openAdd(kind, title) {
  const list = new GuestList(drawDialog, { namesOnly: true });
  const add = () => peopleOn(list).then((people) => club.change("add_members", { people, kind }), drawDialog);
  openDialog(title, () => form(add, guestListFields(list, "Who?"), submitButton("Add them")));
}

/** @param {Member} member */
function openMember(member) {
  const { id, name, kind, link } = member;
  /** @type {(to: Kind, label: string) => unknown} */
  const become = (to, label) =>
    kind !== to && [label, () => club.change("edit_member", { member: id, kind: to })];
  openDialog(name, () =>
    choiceButtons([
      kind !== "former" && linksWork() && ["Make her a new link", () => openLinks([member])],
      ["Her contact details", () => openContact(member)],
      ["Correct her name", () => openRename(member)],
      ["She is the same person as…", () => openMerge(member)],
      become("member", "Make her a member"),
      become("alternate", "Make her an alternate"),
      kind !== "former" && ["She has left the club", () => confirmLeaving(member)],
      link && ["Cancel her links", () => club.ask("DELETE", `/links?member=${id}`), "plain"],
    ]),
  );
}

/** @param {Member} member */
function confirmLeaving({ id, name }) {
  const links = linksWork()
    ? " Her links and her own calendar address stop working. If she has anybody else’s, change it under Calendar."
    : "";
  const debt = club.view.money.debtors.find(({ person }) => person.key === id);
  const owes = debt ? ` So does the ${money(debt.cents)} that she owes.` : "";
  confirmThat(`${name} has left the club?`, `Her record stays.${owes}${links}`, "Yes, she has left", () =>
    club.change("edit_member", { member: id, kind: "former" }),
  );
}

/** @param {Member} member */
function openRename(member) {
  const { id, name: was, kind } = member;
  /** @param {FormData} values */
  function save(values) {
    const name = String(values.get("name")).trim();
    const rename = () => club.change("edit_member", { member: id, name });
    if (kind === "former" || sameName(name, was)) return rename();
    openDialog(`Is ${name} the same person?`, () => [
      choiceButtons([
        ["Yes, only her name has changed", rename, "primary"],
        [`No, she takes ${was}’s place`, () => club.change("replace_member", { member: id, name })],
      ]),
      h("p.hint", `If she is somebody else, ${was} becomes a former member, and keeps her own results.`),
    ]);
  }
  const input = { name: "name", value: was, required: true, autofocus: true };
  openDialog(was, () => form(save, nameField("Name", input), submitButton("Save")));
}

/** @param {Member} member */
function openContact({ id, name, kind, contact }) {
  /** @param {object} details */
  const set = (details) => club.change("set_contact", { member: id, contact: details });
  /** @type {(label: string, key: keyof Contact, props?: object) => unknown} */
  const box = (label, key, props) =>
    field(label, { name: key, value: contact[key], maxlength: 200, ...props });
  openDialog(name, () => [
    h("p", kind === "former" ? "Only you can see these." : "Only people in the club can see these."),
    form(
      (/** @type {FormData} */ values) => set(Object.fromEntries(values)),
      box("Phone", "phone", { type: "tel" }),
      box("Email", "email", { type: "email", multiple: true }),
      box("Address", "address"),
      submitButton("Save"),
    ),
    button("Erase them all", () => set({}), "plain"),
  ]);
}

/** @param {Member} kept */
function openMerge(kept) {
  const guests = (club.view.season?.standings ?? []).filter(({ key }) => !club.member(key));
  const others = [...club.view.members.filter(({ id }) => id !== kept.id), ...guests].sort(byName);
  /** @param {string} name */
  const merge = (name) => {
    const warning = `All of ${name}’s nights and contact details become ${kept.name}’s. This cannot be undone.`;
    confirmThat(`Merge ${name} into ${kept.name}?`, warning, "Merge them", () =>
      club.change("merge", { name, into: kept.id }),
    );
  };
  openDialog(`${kept.name} is also…`, () =>
    h(
      "div.pairs",
      others.map(({ name }) => button(name, () => merge(name))),
    ),
  );
}
