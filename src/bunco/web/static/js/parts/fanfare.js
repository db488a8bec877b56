// The bell and the bunco: always seen, and heard where sound is on. Taps pass straight through.

import { draw, h } from "../lib/dom.js";
import { cheer, ringBell } from "../lib/sound.js";
import { isHidden } from "../night/sides.js";
import { die, icon } from "./basics.js";

const SHOWN_MS = 2600;
const PLAY_ON_MS = 4000;
const DOOR_PRIZE_MS = 4000;
const ON_THE_TV = document.documentElement.matches(".tv-page");

const stage = document.body.appendChild(document.createElement("div"));
stage.className = "fanfare";
stage.setAttribute("role", "status");
stage.setAttribute("popover", "manual");

const bellsHeard = new Set();
let latestMark = 0;
let shows = 0;
let hideTimer;

/** Marks whatever is new in `view`. What was already so when the page opened is old news. */
export function fanfare(before, view, nameOf) {
  const marks = view.tables.flatMap((table) => table.marks.map((mark) => ({ ...mark, table })));
  // A hidden table's buncos all arrive when its points are revealed, long after they were cheered.
  const wasHidden = new Set(before?.tables.filter(isHidden).map((table) => table.number));
  const isNews = ({ mark, order, table }) =>
    mark === "bunco" && order > latestMark && !wasHidden.has(table.number);
  const bunco = marks.filter(isNews).at(-1);
  const rang = view.tables.some(({ bell }) => bell && !bellsHeard.has(bell));
  latestMark = Math.max(latestMark, ...marks.map((mark) => mark.order));
  for (const { bell } of view.tables) bellsHeard.add(bell);

  const drawn = view.door_prizes.at(-1);
  if (before && drawn && drawn.id !== before.door_prizes.at(-1)?.id) return announce(drawn);

  const sameTables = before?.round === view.round && before.tables[0]?.number === view.tables[0]?.number;
  if (!sameTables || view.prizes.length > 0) return;
  const falseBell = view.tables.some((table, n) => table.false_bell && !before.tables[n]?.false_bell);
  if (falseBell) return show(PLAY_ON_MS, h("div.banner", h("span.ringing", "No bell: play on")));
  const roller = bunco && nameOf(bunco.player ?? bunco.table.seats[bunco.seat]);
  if (rang || bunco) celebrate({ rang, roller, target: view.target });
}

export function celebrate({ rang, roller, target }) {
  if (rang) ringBell();
  if (roller) cheer(rang ? 0.9 : 0);
  const bunco = roller && [
    target &&
      h(
        "span.dice",
        [1, 2, 3].map(() => die(target)),
      ),
    h("strong", "Bunco!"),
    h("span.roller", roller),
  ];
  const bell = rang && h("span.ringing", icon("bell"), "The bell!");
  show(SHOWN_MS, roller && confetti(), h("div.banner", bunco, bell));
}

function announce({ name, winner }) {
  cheer();
  // The TV has an announcement of its own, which stays.
  const banner = !ON_THE_TV && h("div.banner", h("span.roller", name), h("strong.drawn", winner));
  show(DOOR_PRIZE_MS, confetti(), banner);
}

function show(milliseconds, ...parts) {
  draw(stage, h("div", { key: ++shows }, parts));
  // Reopen the popover to put it above any open dialog: in the top layer, the latest is uppermost.
  stage.togglePopover?.(false);
  stage.togglePopover?.(true);
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => draw(stage), milliseconds);
}

const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: 30 }, () => h("i")),
  );
