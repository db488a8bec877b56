// A desk at the door: find her, check her in, and note whether she has paid.

import { openLaterList } from "../door/later-list.js";
import { choiceButtons, closeDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { peopleOf } from "../night/view.js";
import { button, field, form, link, spokenButton, submitButton } from "../parts/basics.js";
import { checkbox, nameField } from "../parts/fields.js";
import { askWhenSheJoins, askWhenSheLeaves } from "../parts/from-round.js";
import { newSeatsCard } from "../parts/new-seats.js";
import { dessertBanner, onBreak, topBar } from "../parts/round.js";
import { takeOverButton } from "../parts/take-over.js";
import { byName, matches, money, sameName } from "../parts/words.js";

const MAX_SHOWN = 30;

let search = "";
let latest = null;

night.show({ screen: "door" }, (view) => {
  if (!view.you.door) {
    return [
      topBar(view),
      h(
        "div.column.stack",
        h("p.card", "This screen is for the door. Ask the host for its QR code."),
        takeOverButton(false),
      ),
    ];
  }
  const guests = guestsWithTapsWaiting(view);
  const found = guests.filter((guest) => matches(guest.name, search));
  const here = guests.filter((guest) => guest.arrived);
  const { buy_in_cents: buyIn } = view.pot;
  const owing = buyIn > 0 ? here.filter((guest) => !guest.paid).length : 0;
  const oninput = (event) => {
    search = event.target.value;
    night.redraw();
  };
  const checkInTheOnlyOne = () => found.length === 1 && !found[0].arrived && checkIn(found[0]);
  const last = guests.find((guest) => guest.id === latest);
  return [
    h(
      "div.top-bar",
      h(
        "div.words",
        h("h1", "The door"),
        h("p", `${here.length} of ${guests.length} are here`, owing > 0 && ` · ${money(owing * buyIn)} owed`),
      ),
    ),
    h(
      "div.column.stack",
      onBreak(view) && dessertBanner(),
      form(
        checkInTheOnlyOne,
        field("Find a name", { id: "search", type: "search", autocomplete: "off", oninput }),
      ),
      button("Add a walk-in", () => openWalkIn(view, guests), found.length ? "plain" : "primary"),
      h(
        "div",
        { role: "status" },
        last?.arrived && !search && h("ul.guests-at-the-door.latest", row(view, last)),
      ),
      h("div", { "aria-live": "polite" }, newSeatsCard(view)),
      h(
        "ul.guests-at-the-door",
        found.slice(0, MAX_SHOWN).map((guest) => row(view, guest)),
      ),
      found.length > MAX_SHOWN &&
        h("p.hint", `Type a few letters to find the other ${found.length - MAX_SHOWN}.`),
      h(
        "nav.tools",
        { "aria-label": "More" },
        button("Add a list", openLaterList, "plain"),
        view.you.host && link("Host screen", `/${night.code}/host`),
        takeOverButton(view.you.host, "plain"),
      ),
    ),
  ];
});

/** The Wi-Fi may be down, and the queue at the door will not wait for it. */
function guestsWithTapsWaiting(view) {
  const edits = night.outbox.pending.map((tap) => tap.action).filter(({ type }) => type === "edit_player");
  const edited = (guest) =>
    Object.assign({ arrived: true }, guest, ...edits.filter((edit) => edit.player === guest.id), {
      id: guest.id,
    });
  return peopleOf(view)
    .filter((guest) => !guest.left && !guest.computer)
    .map(edited)
    .sort(byName);
}

function edit({ id, name }, change) {
  night.send("edit_player", { player: id, ...change }, `Change to ${name}`);
}

function checkIn(guest, also = {}) {
  const send = (round) => {
    const box = document.getElementById("search");
    if (search) {
      holdStill();
      latest = guest.id;
    }
    search = "";
    box.value = "";
    edit(guest, { arrived: true, from_round: round, ...also });
    if (latest === guest.id) box.focus();
  };
  if (guest.arrived) send();
  else askWhenSheJoins(guest.name, send);
}

function checkOut(guest) {
  askWhenSheLeaves(guest, (round) => edit(guest, { arrived: false, from_round: round }));
}

function row(view, guest) {
  const owes = view.pot.buy_in_cents > 0 && !guest.paid;
  const table = view.tables.find(({ seats }) => seats.includes(guest.id));
  const notes = [guest.arrived && "✓\u00a0Here", table?.name, guest.keeps_chair && "keeps her chair"].filter(
    Boolean,
  );
  const action = (label, onclick, extra) => spokenButton(label, `${label}: ${guest.name}`, onclick, extra);
  return h(
    "li",
    { key: guest.id, class: guest.arrived && "here" },
    h(
      "p",
      h("strong", guest.name),
      h("small", " ", notes.join(" · "), " ", owes && h("span.tag", `Owes ${money(view.pot.buy_in_cents)}`)),
    ),
    guest.arrived && owes && action("Paid", () => edit(guest, { paid: true }), "primary"),
    !guest.arrived && action("Check in", () => checkIn(guest), "primary"),
    action("More", () => openGuest(view, guest), "plain"),
  );
}

function openGuest(view, guest) {
  const toggle = (key, whenOn, whenOff) => [
    guest[key] ? whenOn : whenOff,
    () => edit(guest, { [key]: !guest[key] }),
  ];
  openDialog(guest.name, () =>
    choiceButtons([
      guest.arrived
        ? ["She is not here after all", () => checkOut(guest)]
        : ["Check her in", () => checkIn(guest)],
      view.pot.buy_in_cents > 0 && toggle("paid", "She has not paid", "She has paid"),
      toggle("keeps_chair", "She can move after all", "She cannot move, so she keeps her chair"),
    ]),
  );
}

function openWalkIn(view, guests) {
  const add = (values) => {
    const [name, paid] = [values.get("name").trim(), view.pot.buy_in_cents === 0 || values.has("paid")];
    const send = () =>
      askWhenSheJoins(name, (round) =>
        night.send("add_player", { name, paid, from_round: round, unless_listed: !listed }, `Add ${name}`),
      );
    const listed = guests.find((guest) => sameName(guest.name, name));
    closeDialog();
    if (!listed) return send();
    // An unticked box does not mark her unpaid: she may have paid beforehand.
    const payment = values.has("paid") ? { paid: true } : {};
    openDialog(`${listed.name} is on the list already`, () =>
      choiceButtons([
        ["That’s her: check her in", () => checkIn(listed, payment), "primary"],
        ["No, this is somebody else", send],
      ]),
    );
  };
  const input = { name: "name", value: search, required: true, autofocus: true, autocapitalize: "words" };
  const paid =
    view.pot.buy_in_cents > 0 &&
    checkbox(`She has paid ${money(view.pot.buy_in_cents)}`, { name: "paid", checked: true });
  openDialog("A walk-in", () => form(add, nameField("Name", input), paid, submitButton("Add her")));
}
