// Founding a club, opening one from a file, or finding one's own again.

import { peopleOn } from "../club/fields.js";
import {
  dateFields,
  scheduleFields,
  scheduleIn,
  scheduleLike,
  soundSchedule,
} from "../club/schedule-fields.js";
import { FileOpener } from "../files/opener.js";
import { draw, h } from "../lib/dom.js";
import { Draft, isText } from "../lib/draft.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { app, given } from "../lib/page.js";
import { GuestList } from "../list/guest-list.js";
import { peopleFromANight } from "../list/known-people.js";
import { guestListFields } from "../list/preview.js";
import { form, link, submitButton } from "../parts/basics.js";
import { nameField } from "../parts/fields.js";
import { money } from "../parts/words.js";

const USUAL_SCHEDULE = { every: "month", week: 1, weekday: 0, at: "19:00", first: null };

/** The night that the club is being made of, if any. */
const { from } = given;
const draft = new Draft("club", from?.code);
const kept = draft.read();
const list = new GuestList(redraw, {
  known: peopleFromANight(from?.people ?? []),
  kept: kept.list,
  namesOnly: true,
});
const opener = new FileOpener(redraw);
let name = isText(kept.name) ? kept.name : "";
let schedule = {
  ...USUAL_SCHEDULE,
  ...(from && scheduleLike(from.playedAt)),
  ...soundSchedule(kept.schedule),
};
const dates = Array.isArray(kept.dates) && kept.dates.length > 0 ? kept.dates.filter(isText) : [""];
let problem = "";
let busy = false;

async function found() {
  if (busy) return;
  busy = true;
  try {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const listed = schedule.every === "listed" ? dates.filter(Boolean) : [];
    const club = { name, members: await peopleOn(list), zone, schedule, dates: listed };
    const { code } = await (from
      ? call("POST", "/api/clubs/from-a-night", { ...club, night: from.code })
      : call("POST", "/api/clubs", club));
    draft.discard();
    edition.go(`/club/${code}`);
  } catch (error) {
    problem = error.message;
    busy = false;
    redraw();
  }
}

function noteWhatIsTyped({ target }) {
  const values = new FormData(target.form);
  name = values.get("name");
  schedule = scheduleIn(values, schedule);
  if (target.name === "every") redraw();
  else keepDraft();
}

function keepDraft() {
  draft.keep({ name, schedule, dates, list: list.draft });
}

function whatItTakesFromTheNight() {
  const { buy_in_cents: buyIn, charity_percent: percent } = from.settings;
  return h(
    "p.note",
    `The club will have that night’s rules and dice${buyIn > 0 ? `, and its ${money(buyIn)} buy-in` : ""}. `,
    buyIn > 0 && percent > 0 && `From now on, the ${percent}% that is kept back goes to the club’s kitty. `,
    from.counted
      ? "That night will count in its season."
      : "That night has a co-host, so it will not count in the season. To count it, sign the other hosts out first, under “Add a co-host”.",
  );
}

function fromHerLastNight() {
  const last = given.nights.find(({ over, offers }) => over && offers.found);
  return last && link("Make a club of your last night", last.offers.found, "");
}

function redraw() {
  keepDraft();
  draw(
    app,
    h(
      "div.masthead",
      h("h1", "A Bunco club"),
      h("p", "Who is coming, who hosts, who has paid, and who is winning."),
    ),
    h(
      "div.invitation",
      given.clubs.length > 0 &&
        h(
          "div.card.stack",
          h("h2", "Your clubs"),
          given.clubs.map((club) => link(club.name, club.link, "primary")),
        ),
      h(
        "div.card",
        { oninput: noteWhatIsTyped },
        form(
          found,
          !from && fromHerLastNight(),
          nameField(h("span.question", "What is the club called?"), {
            name: "name",
            required: true,
            value: name,
          }),
          guestListFields(list, "Who are its members?"),
          scheduleFields(schedule, dateFields(dates, redraw)),
          from && whatItTakesFromTheNight(),
          submitButton("Start the club"),
        ),
      ),
      h("div", { role: "alert" }, problem && h("p.notice", problem)),
      h("div.card", opener.view("Or open a club file that was handed to you")),
      link("Start page", "/"),
    ),
  );
}

// Reload a page that Back has restored as it was left: busy, and without the new club.
addEventListener("pageshow", (event) => event.persisted && edition.reload());
redraw();
