// Everything else that a host may need, one tap away and out of the way.

import { confirmThat } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { button, link } from "../parts/basics.js";
import { pauseButton } from "../parts/moves.js";
import { fairDiceLink, testTheBell } from "../parts/round.js";
import { openScoreBook } from "../parts/score-book.js";
import { openCorrection } from "./correction.js";
import { openDoorPrizes } from "./door-prizes.js";
import { openCoHostKey, openDoorKey, openInvite } from "./phones.js";
import { askWhoHasTheFuzzyDie, openPlayers } from "./players.js";
import { openPrinting, openResults } from "./printing.js";

export function tools(view) {
  const tool = (label, onclick) => button(label, onclick, "plain");
  const page = (label, path) => link(label, `/${night.code}/${path}`);
  const lobby = view.phase === "lobby";
  const book = () => openScoreBook(lastPlayed(view), view.virtual ? undefined : correctButton);
  const listed = () => night.send("seat", { order: "listed" }, "Seat in list order");
  return h(
    "nav.stack",
    { "aria-label": "Host’s tools" },
    h(
      "div.tools",
      view.round > 0 && tool(view.virtual ? "Score book" : "Correct a score", book),
      view.back && !view.paused && pauseButton(view),
      !lobby && tool("Players", openPlayers),
      atThePrizes(view) && tool("Results", openResults),
      h("a.button.plain", { href: edition.href(`/${night.code}/tv`), target: "_blank" }, "Open the TV"),
      link(view.you.player ? "My own seat" : "I’m playing too", `/${night.code}`),
      !lobby && tool(edition.oneDevice ? "Guests’ phones" : "Join with a phone", openInvite),
      !edition.oneDevice && tool("Add a co-host", openCoHostKey),
      view.round > 0 &&
        view.rules.traveler !== "none" &&
        tool("Move the fuzzy die", () => askWhoHasTheFuzzyDie(view)),
      page("Rules and prizes", "rules"),
      page("How to play", "how-to-play"),
      link("Save this night as a file", `${night.path}/file`),
      edition.oneDevice && link("Start page", "/"),
      fairDiceLink(view),
      testTheBell(),
      lobby && tool("Seat in list order", listed),
      !lobby && !atThePrizes(view) && !view.on_paper && tool("Finish early", () => askToFinish(view)),
    ),
    h(
      "details",
      { open: view.check_in },
      h("summary", "Paper, the door and raffles"),
      h(
        "div.tools",
        !view.virtual && [tool("Print", openPrinting), page("Type in score sheets", "sheets")],
        page("The door", "door"),
        !edition.oneDevice && tool("Add a door desk", openDoorKey),
        tool("Door prizes", openDoorPrizes),
        view.round > 0 && !atThePrizes(view) && tool("Results so far", openResults),
      ),
    ),
    wayBackHelp(view),
  );
}

/** A tap in a new round takes the Back button away. That is so for most of the night, hence the fold. */
function wayBackHelp({ back, round, tables, virtual, on_paper: paper }) {
  // A virtual night gets no such help: its rolls cannot be undone.
  if (back || round < 2 || virtual || paper || !tables.some((table) => table.last_entry)) return null;
  const words = `First undo every tap made in round ${round}, under “More” on each table, and the way back will return at the foot of this screen.`;
  return h("details", h("summary", "Need to go back a round?"), h("p.hint", words));
}

const lastPlayed = (view) => (view.phase === "ready" ? view.round - 1 : view.round);

function correctButton(page, { table, names }) {
  return button(`Correct ${table.name}`, () => openCorrection(page.round, table, names, page.marks));
}

function askToFinish({ phase, round }) {
  const dropping = phase === "playing";
  const explanation = dropping
    ? `Round ${round} is still being played, so it will not count, buncos and all.`
    : "The prizes are decided on the rounds played so far.";
  const finish = () => night.send("finish", { round, drop_round: dropping }, "Finish early");
  confirmThat("Finish now?", explanation, "Go to the prizes", finish);
}
