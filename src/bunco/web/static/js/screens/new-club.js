// Founding a club, opening one from a file, or finding one's own again.

import { peopleOn, scheduleFields, scheduleIn } from "../club/fields.js";
import { FileOpener } from "../files/opener.js";
import { draw, h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { app, given } from "../lib/page.js";
import { form, link, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { GuestList, guestListFields } from "../parts/guest-list.js";

const list = new GuestList(redraw);
const opener = new FileOpener(redraw);
let problem = "";
let busy = false;

async function openClub(make) {
  if (busy) return;
  busy = true;
  try {
    edition.go(`/club/${(await make()).code}`);
  } catch (error) {
    problem = error.message;
    redraw();
  }
  busy = false;
}

async function found(values) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return call("POST", "/api/clubs", {
    name: values.get("name"),
    members: await peopleOn(list),
    zone,
    schedule: scheduleIn(values),
  });
}

function redraw() {
  draw(
    app,
    h(
      "div.masthead",
      h("h1", "A monthly club"),
      h("p", "Who is coming, who hosts, who has paid, and who is winning."),
    ),
    h(
      "div.invitation",
      given.clubs.length > 0 &&
        h(
          "div.card.stack",
          h("h2", "Your clubs"),
          given.clubs.map(({ code, name }) => link(name, `/club/${code}`, "primary")),
        ),
      h(
        "div.card",
        form(
          (values) => openClub(() => found(values)),
          nameField(h("span.question", "What is the club called?"), { name: "name", required: true }),
          guestListFields(list, "Who are its members?"),
          scheduleFields({ week: 1, weekday: 0, at: "19:00" }),
          submitButton("Start the club"),
        ),
      ),
      h("div", { role: "alert" }, problem && h("p.notice", problem)),
      h("div.card", opener.view("Or open a club file that was handed to you")),
      link("Start page", "/"),
    ),
  );
}

redraw();
