// One-tap reactions, for a table that cannot hear each other.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";
import { spokenButton } from "../parts/basics.js";

const CHEERS = {
  clap: ["👏", "Applause"],
  party: ["🎉", "Hooray"],
  luck: ["🤞", "Good luck"],
  groan: ["😩", "Oh no"],
};
const SHOWN_SECONDS = 4;
const BETWEEN_MS = 1200;

let cheeredAt = -Infinity;

export function cheerButtons() {
  const cheerButton = ([cheer, [face, words]]) => {
    const onclick = () => {
      // Drop a cheer that would have to queue: it would hold up her next roll.
      if (performance.now() - cheeredAt < BETWEEN_MS || night.outbox.stuck) return;
      cheeredAt = performance.now();
      night.send("cheer", { cheer });
    };
    return spokenButton(face, words, onclick, "plain");
  };
  return h("div.cheers", { role: "group", "aria-label": "Cheer" }, Object.entries(CHEERS).map(cheerButton));
}

export function cheerAt(table, seat) {
  const cheer = table.rolling.cheers.find((c) => c.seat === seat && night.feed.now - c.at < SHOWN_SECONDS);
  if (!cheer) return null;
  night.redrawIn("cheer", 500);
  const [face, words] = CHEERS[cheer.cheer];
  return h("span.cheer", { key: cheer.at, role: "img", "aria-label": words }, face);
}
