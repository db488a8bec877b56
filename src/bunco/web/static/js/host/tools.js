// Everything else that a host may need, one tap away and out of the way.

import { confirmThat } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { night } from "../lib/night.js";
import { button, link } from "../parts/basics.js";
import { atThePrizes, fairDiceLink, pauseButton, testTheBell } from "../parts/round.js";
import { openScoreBook } from "../parts/score-book.js";
import { peopleOf } from "../parts/standings.js";
import { openCorrection } from "./correction.js";
import { openCoHostKey, openInvite } from "./phones.js";
import { openPlayers, pickSomeone } from "./players.js";

export function tools(view) {
  const tool = (label, onclick) => button(label, onclick, "plain");
  const lobby = view.phase === "lobby";
  const listed = () => night.send("seat", { order: "listed" }, "Seat in list order");
  return h(
    "nav.tools",
    { "aria-label": "Host’s tools" },
    view.round > 0 &&
      !view.virtual &&
      tool("Correct a score", () => openScoreBook(lastPlayed(view), correctButton)),
    view.round > 0 && view.virtual && tool("Score book", () => openScoreBook(lastPlayed(view))),
    view.back && !view.paused && pauseButton(view),
    !lobby && tool("Players", openPlayers),
    h("a.button.plain", { href: `/${night.code}/tv`, target: "_blank" }, "Open the TV"),
    link(view.you.player ? "My own seat" : "I’m playing too", `/${night.code}`),
    !lobby && tool("Join with a phone", openInvite),
    tool("Add a co-host", openCoHostKey),
    view.round > 0 && view.rules.traveler !== "none" && tool("Move the fuzzy die", () => giveFuzzyDie(view)),
    link("Rules and prizes", `/${night.code}/rules`),
    link("How to play", `/${night.code}/how-to-play`),
    fairDiceLink(view),
    view.round > 0 && link("Download the night", `${night.path}/file`),
    testTheBell(),
    lobby && tool("Seat in list order", listed),
    !lobby && !atThePrizes(view) && tool("Finish early", () => askToFinish(view)),
  );
}

const lastPlayed = (view) => (view.phase === "ready" ? view.round - 1 : view.round);

function correctButton(page, { table, names }) {
  return button(`Correct ${table.name}`, () => openCorrection(page.round, table, names, page.marks));
}

function giveFuzzyDie({ round }) {
  const give = ({ id, name }) => night.send("give", { round, player: id }, `Fuzzy die to ${name}`);
  pickSomeone("Who has the fuzzy die?", () => peopleOf(night.view), give);
}

function askToFinish({ phase, round }) {
  const dropping = phase === "playing";
  const explanation = dropping
    ? `Round ${round} is still being played, so it will not count, buncos and all.`
    : "The prizes are decided on the rounds played so far.";
  const finish = () => night.send("finish", { round, drop_round: dropping }, "Finish early");
  confirmThat("Finish now?", explanation, "Go to the prizes", finish);
}
