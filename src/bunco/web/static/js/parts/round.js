// Pieces that every screen uses to say where the night has got to.

import { h } from "../lib/dom.js";
import { holdStill } from "../lib/hold-still.js";
import { night } from "../night/night.js";
import { button, die, link } from "./basics.js";
import { celebrate } from "./fanfare.js";

export const atThePrizes = (view) => view.phase === "prizes" || view.phase === "over";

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

/** A button that moves the night on. It ignores taps for a moment after the screen changes under it. */
export function moveButton(label, go, extra = "primary") {
  const onclick = () => {
    if (night.unsettled) return;
    holdStill();
    go();
  };
  return h(
    "button.button",
    { type: "button", class: extra, "aria-disabled": night.unsettled, onclick },
    label,
  );
}

/** The one thing that moves the night on from here, as [label, what it does], if there is one. */
export function nextMove(view) {
  const { phase, round, you } = view;
  const move = (label, type) => [label, () => night.send(type, { round }, label)];
  if (view.paused) return you.host ? move("Resume", "resume") : null;
  if (!you.may_move_on || view.on_paper) return null;
  if (phase === "ready") return move(`Start round ${round}`, "start");
  if (phase === "scored") return move(round >= view.rounds ? "On to the prizes" : "Next round", "next");
  const unrung = phase === "playing" && view.tables.some((table) => table.status === "playing");
  return unrung && you.may_ring ? move("Ring the bell", "bell") : null;
}

/** The pad and the dice table have a place of their own for the usual moves. */
export const nextMoveBelowTheTable = (view) =>
  (view.phase === "playing" || (view.phase === "ready" && !view.virtual)) && nextMove(view);

export const testTheBell = (extra = "plain") =>
  button("Test the bell", () => celebrate({ rang: true }), extra);

export function pauseButton(view) {
  const [label, type] = view.paused ? ["Resume", "resume"] : ["Pause", "pause"];
  const running = view.paused || view.phase === "playing" || view.phase === "prizes";
  return (
    view.virtual && view.you.host && running && moveButton(label, () => night.send(type, {}, label), "plain")
  );
}

export const fairDiceLink = (view) => view.virtual && link("Are the dice fair?", `/${night.code}/dice`);

export const onPaperNotice = ({ on_paper: paper }) =>
  paper && h("p.card.headline", `We are keeping score on paper, from round ${paper.first_round}.`);
