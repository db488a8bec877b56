// The buttons that move the night on.

import { h } from "../lib/dom.js";
import { holdStill, holdStillForLonger } from "../lib/hold-still.js";
import { night } from "../night/night.js";

const TABLES_IN_A_LIVING_ROOM = 3;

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
  const send = (label, type) => {
    // Start comes up in Next's place, and would take “Find your table” off the TV before anybody has moved.
    if (type === "next" && view.tables.length > TABLES_IN_A_LIVING_ROOM) holdStillForLonger();
    night.send(type, { round }, label);
  };
  const move = (label, type) => [label, () => send(label, type)];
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

export function pauseButton(view) {
  const [label, type] = view.paused ? ["Resume", "resume"] : ["Pause", "pause"];
  const running = view.paused || view.phase === "playing" || view.phase === "prizes";
  return (
    view.virtual && view.you.host && running && moveButton(label, () => night.send(type, {}, label), "plain")
  );
}
