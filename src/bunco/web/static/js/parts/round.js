// Pieces that every screen uses to say where the night has got to.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { button, die, link } from "./basics.js";
import { celebrate } from "./fanfare.js";

export function roundLine(view) {
  const set = view.sets > 1 ? `Set ${view.set} · ` : "";
  return `${set}Round ${view.round} of ${view.rounds}`;
}

/** The bar across the top: the number up, and one more line. */
export function topBar(view, line, ...more) {
  const playing = view.target && !atThePrizes(view);
  const title = playing ? `Rolling ${view.number_up}` : view.phase === "lobby" ? "Bunco night" : "The prizes";
  const words = h("div.words", { "aria-live": "polite" }, h("h1", title), line && h("p", line));
  return h("div.top-bar", die(playing ? view.target : 6), words, timer(view), more);
}

export function timer(view) {
  if (!view.deadline) return null;
  const left = Math.max(0, Math.ceil(view.deadline - night.feed.now));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("p.timer", { role: "timer", "aria-label": "Time until the bell" }, clock);
}

export function fuzzyDie(view) {
  const holder = view.traveler === view.you.player ? "You have" : `${night.name(view.traveler)} has`;
  return view.traveler && h("p.fuzzy", die(5, "fur"), h("span", `${holder} the fuzzy die`));
}

export function tableStatus(table) {
  const words = {
    waiting: "",
    playing: "Rolling",
    finishing: "Finishing",
    roll_off: "Roll-off!",
    done: "Done",
  };
  return words[table.status];
}

export const testTheBell = () => button("Test the bell", () => celebrate({ rang: true }), "plain");

export const fairDiceLink = (view) => view.virtual && link("Are the dice fair?", `/${night.code}/dice`);

export const onPaperNotice = ({ on_paper: paper }) =>
  paper && h("p.card.headline", `We are keeping score on paper, from round ${paper.first_round}.`);
