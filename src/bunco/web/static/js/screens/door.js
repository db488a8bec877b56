// @ts-check
// A desk at the door: find her, check her in, and note whether she has paid.

import { everybody, latestDeed, openTheDesk, undo } from "../door/desk.js";
import { guardAgainstDoubleTaps } from "../door/double-taps.js";
import { doubtCards } from "../door/doubt-cards.js";
import { guestWithId, inOrder, owes, tableNames } from "../door/guests.js";
import { addAWalkIn, guestList } from "../door/list.js";
import { h } from "../lib/dom.js";
import { openLaterList } from "../list/later-list.js";
import { night } from "../night/night.js";
import { button, link } from "../parts/basics.js";
import { clubLink } from "../parts/club.js";
import { newSeatsCard } from "../parts/new-seats.js";
import { dessertBanner, onBreak, topBar } from "../parts/round.js";
import { takeOverButton } from "../parts/take-over.js";
import { money } from "../parts/words.js";

/** @import { Guest } from "../door/guests.js" */
/** @import { View } from "../night/feed.js" */

let cardsShown = 0;

openTheDesk();
guardAgainstDoubleTaps();

night.show({ screen: "door" }, (/** @type {View} */ view) => {
  const all = everybody();
  if (!view.you.door) return [topBar(view), notADesk(view, all)];
  const guests = inOrder(all.filter((guest) => !guest.left));
  return h(
    "div.door",
    totals(view, guests),
    h(
      "div.column.stack",
      onBreak(view) && dessertBanner(),
      cards(view, all),
      h(
        "div.tools",
        button("Add a walk-in", addAWalkIn, "plain"),
        button("Update the list", openLaterList, "plain"),
      ),
      guestList(view, guests),
      takeOverButton(view.you.host, "plain"),
      clubLink(),
    ),
    undoBar(view, guests),
  );
});

/** @type {(view: View, guests: Guest[]) => unknown} */
function notADesk(view, guests) {
  return h(
    "div.column.stack",
    h("p.card", "This screen is for the door. Ask the host for its QR code."),
    doubtCards(view, guests),
    takeOverButton(false),
  );
}

/** @type {(view: View, guests: Guest[]) => unknown} */
function totals(view, guests) {
  const here = guests.filter((guest) => guest.arrived).length;
  const owed = guests.filter((guest) => owes(view, guest)).length * view.pot.buy_in_cents;
  return h(
    "div.top-bar",
    h(
      "div.words",
      h("h1", "The door"),
      h("p", `${here} of ${guests.length} are here`, owed > 0 && ` · ${money(owed)} owed`),
    ),
    view.you.host && link("Host screen", `/${night.code}/host`, "on-dark"),
  );
}

/** @type {(view: View, guests: Guest[]) => unknown} */
function cards(view, guests) {
  const shown = [...doubtCards(view, guests), newSeatsCard(view)].filter(Boolean);
  if (shown.length > cardsShown) scrollTo(0, 0);
  cardsShown = shown.length;
  return h("div.stack", { "aria-live": "polite" }, shown);
}

/** @type {(view: View, guests: Guest[]) => unknown} It is always there, so it never appears under a finger. */
function undoBar(view, guests) {
  const deed = latestDeed();
  const tables = tableNames(view);
  const theirs = new Set(deed?.people.map(({ id }) => tables.get(guestWithId(guests, id)?.id ?? id)));
  const [table] = theirs.size === 1 ? theirs : [];
  const words = deed ? [h("strong", deed.text), table && h("small", " ", table)] : "Nothing to undo";
  return h("div.latest-deed", h("p", { role: "status" }, words), deed && button("Undo", undo, "marks"));
}
