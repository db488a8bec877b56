// A club's page, for its members and its secretary alike.

import { calendar } from "../club/calendar.js";
import { club } from "../club/club.js";
import { linksToSend, members } from "../club/members.js";
import { nightsAndMoney } from "../club/money.js";
import { nextNight } from "../club/next-night.js";
import { season } from "../club/season.js";
import { settings } from "../club/settings.js";
import { h } from "../lib/dom.js";
import { store, storedUnder } from "../lib/storage.js";
import { link } from "../parts/basics.js";

const PAGES = {
  "Next night": nextNight,
  Calendar: calendar,
  Season: season,
  Money: nightsAndMoney,
  Members: members,
  Settings: settings,
};

let page = "Next night";

function screen(view) {
  const names = Object.keys(PAGES).filter((name) => view.you.secretary || name !== "Settings");
  const tab = (name) => {
    const onclick = () => {
      page = name;
      club.redraw();
    };
    return h("button.button.plain", { type: "button", "aria-pressed": name === page, onclick }, name);
  };
  const tabs = h("nav.tabs", { "aria-label": "The club’s pages" }, names.map(tab));
  return [
    h("div.masthead", h("h1", view.name)),
    h(
      "div.invitation",
      h("div.card", tabs),
      ["Next night", "Members"].includes(page) && linksToSend(view),
      h("div.stack", { key: page }, PAGES[page](view)),
      link("Start page", "/"),
    ),
  ];
}

club.show(screen).then((byLink) => {
  // On the night, her link goes straight to her seat; so does a bookmark, the first time.
  const { tonight, you } = club.view ?? {};
  if (!tonight?.playing.includes(you.member)) return;
  const beenThere = you.secretary || storedUnder(`entered/${tonight.code}`).length > 0;
  store(`entered/${tonight.code}`, true);
  if (byLink || !beenThere) club.enter(tonight.code, `/${tonight.code}`);
});
