// The prizes, turned over one by one.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { cheer } from "../lib/sound.js";
import { night } from "../night/night.js";
import { paged } from "../tv/paging.js";
import { button, icon } from "./basics.js";
import { byName, count, listed, money, shortNames } from "./words.js";

const REVEAL_MS = 3000;
const LONG_NAME = 16;
const MAX_NAMED = 8;
const SHORT_LIST = 6;
const TV = { cards: 8, wordyCards: 3, longLabel: 24, rowsAPage: 6, namedInLittleRoom: 3, namesAPage: 48 };
const ON_THE_TV = document.documentElement.classList.contains("tv-page");

let turned = null;
let turnedAt = 0;
/** How many steps the TV has taken to fit the prizes in: first to rows, and then to fewer on a page. */
let squeezed = 0;

if (ON_THE_TV) {
  addEventListener("resize", () => {
    squeezed = 0;
    night.redraw();
  });
}

/**
 * How many prizes are face up. Call it on every draw: a screen that watched the last round end gets the
 * ceremony, and one opened afterwards gets the results.
 */
export function prizesTurned(view) {
  const ready = view.prizes.filter((prize) => prize.decided || prize.tied.length > 0).length;
  turned = Math.min(turned ?? ready, ready);
  if (turned === ready) {
    if (ready === 0) turnedAt = Date.now();
    return turned;
  }
  if (turnedAt === 0 || Date.now() - turnedAt >= REVEAL_MS) {
    turned += 1;
    turnedAt = Date.now();
    cheer();
  }
  night.redrawIn("reveal", 250);
  return turned;
}

export function prizeCards(view, faceUp, footer = () => null) {
  const largeTie = view.prizes.slice(0, faceUp).find((prize) => isALargeTie(view, prize));
  if (ON_THE_TV && largeTie) return tiedNames(largeTie);
  const cards = view.prizes.map((prize, index) => prizeCard(view, prize, index < faceUp, footer));
  const ended = view.phase === "over" && faceUp >= cards.length;
  const [shown, pageLine] = inRows(view) ? pageOf(cards, faceUp, ended) : [cards, null];
  if (ON_THE_TV) queueMicrotask(squeezeIfCutOff);
  return h(
    "div.stack.all-prizes",
    view.raised && totalRaised(view.raised),
    ended && cards.length > SHORT_LIST && yourWinnings(view),
    cards.length
      ? h("ol.prizes", { class: inRows(view) && "rows", "aria-live": "polite" }, shown)
      : h("p", "No prizes tonight. Well played!"),
    pageLine,
    ended && potLine(view),
  );
}

/** The TV cannot scroll, so a list that would not fit as cards is shown as rows, a page at a time. */
function inRows({ prizes }) {
  const wordy = prizes.some((prize) => prize.label.length > TV.longLabel);
  return ON_THE_TV && (squeezed > 0 || prizes.length > (wordy ? TV.wordyCards : TV.cards));
}

/** Long names and shared prizes take room that only the drawn page can tell. */
function squeezeIfCutOff() {
  const list = document.querySelector(".all-prizes");
  const fixed = list && getComputedStyle(list).getPropertyValue("--cannot-scroll");
  if (!fixed || list.getBoundingClientRect().bottom + scrollY <= innerHeight || squeezed >= TV.rowsAPage)
    return;
  squeezed += 1;
  night.redraw();
}

/** The page with the latest prize; and once they are all out, each page in turn. */
function pageOf(cards, faceUp, ended) {
  const rows = TV.rowsAPage - Math.max(squeezed - 1, 0);
  if (ended || cards.length <= rows) return paged(cards, rows);
  const first = Math.floor(Math.max(faceUp - 1, 0) / rows) * rows;
  const shown = cards.slice(first, first + rows);
  return [shown, h("p.leaders", `Prizes ${first + 1} to ${first + shown.length} of ${cards.length}`)];
}

function totalRaised({ raised_cents: cents, so_far: soFar, ...totals }) {
  const words = cents < 0 ? "A loss of" : "Total raised";
  const [takings, prizes, costs] = [totals.takings_cents, totals.prizes_cents, totals.costs_cents].map(money);
  return h(
    "section.raised",
    { class: cents <= 0 && "nothing", "aria-label": "Total raised" },
    h("h2", soFar ? `${cents < 0 ? "Loss" : words} so far` : words, " ", h("strong", money(Math.abs(cents)))),
    h("p", `${takings} taken, less ${prizes} in prizes and ${costs} in costs`),
  );
}

function potLine({ pot: { left_over_cents: leftOver, cents, charity_cents: keptCents, kept }, raised }) {
  // Beside the total raised, the part kept back must not look like a second total.
  if (raised) return !ON_THE_TV && h("p.pot", cents > 0 && `The pot is ${money(cents)}. `, raised.note);
  const pot =
    cents > 0 && `The pot is ${money(cents)}${leftOver ? `, with ${money(leftOver)} left over` : ""}.`;
  const sentences = [pot, keptCents > 0 && kept].filter(Boolean);
  return sentences.length > 0 && h("p.pot", sentences.join(" "));
}

/** In a long list, she should not have to hunt for her own name. */
function yourWinnings({ prizes, you }) {
  const hers = ON_THE_TV ? [] : prizes.filter((prize) => prize.winners.includes(you.player));
  const cents = hers.reduce((sum, prize) => sum + prize.cents[prize.winners.indexOf(you.player)], 0);
  const lead = h("strong", cents > 0 ? `You won ${money(cents)}: ` : "You won: ");
  return hers.length > 0 && h("p.your-winnings", lead, hers.map((prize) => prize.name).join(" · "));
}

function prizeCard(view, prize, faceUp, footer) {
  const up = faceUp && (prize.decided || prize.tied.length > 0);
  const gift = [prize.amount_cents > 0 && money(prize.amount_cents), prize.gift]
    .filter(Boolean)
    .join(" and ");
  const mine = up && prize.winners.includes(view.you.player);
  return h(
    "li.prize",
    {
      key: `${prize.kind} ${prize.place}`,
      class: `${up ? "face-up" : ""} ${mine ? "mine" : ""} ${prize.tied.length ? "tied" : ""}`,
    },
    h("h2", prize.name),
    up ? winnerLine(view, prize) : h("p.winner", icon("star"), h("span.unseen", "Still to come")),
    h("p.why", up && why(prize)),
    gift && h("p.gift", gift),
    up && !ON_THE_TV && peopleFor(prize).length > MAX_NAMED && aboutTheCrowd(view, prize),
    up && footer(prize),
  );
}

const peopleFor = (prize) => (prize.decided ? prize.winners : prize.method === "host" ? [] : prize.tied);

const littleRoom = (view) => inRows(view) || (ON_THE_TV && view.prizes.length > SHORT_LIST);

const mostNamed = (view) => (littleRoom(view) ? TV.namedInLittleRoom : MAX_NAMED);

const isALargeTie = (view, prize) => !prize.decided && peopleFor(prize).length > mostNamed(view);

function winnerLine(view, prize) {
  const people = peopleFor(prize);
  if (people.length === 0) {
    return h("p.winner.none", prize.pooled_into ? "Shared" : prize.decided ? "Nobody" : "Who will it be?");
  }
  const named = (id, index) => {
    const part = people.length > 1 && !littleRoom(view) && partOf(prize, index);
    return part ? `${night.name(id)} (${part})` : night.name(id);
  };
  const names = people.length > mostNamed(view) ? count(people.length, "player") : listed(people.map(named));
  return h("p.winner", { class: names.length > LONG_NAME && "long" }, names);
}

/** One winner's part of it: her money, or how many gifts. */
function partOf({ cents, times }, index) {
  if (cents[index] > 0) return money(cents[index]);
  return times[index] > 1 ? `${times[index]} times` : "";
}

function why({ tied, method, reason, to_settle: toSettle }) {
  if (tied.length === 0) return reason;
  if (method === "host") return reason ? `${reason}. ${toSettle}` : toSettle;
  return `Tied with ${reason}. ${method === "play_off" ? toSettle : "Roll off!"}`;
}

/** Where there are too many to name: her own part, and a way to see them all. */
function aboutTheCrowd(view, prize) {
  const people = peopleFor(prize);
  const index = people.indexOf(view.you.player);
  const part = partOf(prize, index);
  const picksFromThem = view.you.host && !prize.decided;
  // A guest's phone is not sent the names of a whole hall.
  const listable = !picksFromThem && people.every((id) => night.person(id));
  return [
    index >= 0 && h("p.yours", `You are one of them${part ? `: ${part}` : ""}.`),
    listable && button(prize.decided ? "Who gets what" : "Who is tied", () => openList(prize), "plain"),
  ];
}

function openList(prize) {
  const people = peopleFor(prize).map((id, index) => ({ name: night.name(id), part: partOf(prize, index) }));
  const line = ({ name, part }) => h("li", h("span.name", name), " ", h("strong", part));
  openDialog(prize.name, () => h("ul.pay-list", { tabindex: 0 }, people.sort(byName).map(line)));
}

/** The TV gives the whole stage to a large tie, so that the room can see who is in it. */
function tiedNames(prize) {
  const people = prize.tied.map((id) => night.person(id)).sort(byName);
  const [names, pageLine] = paged(shortNames(people.map(({ name }) => name)), TV.namesAPage);
  const card = h(
    "section.prize.face-up.large-tie",
    h("h2", `${prize.name}: ${count(people.length, "player")}`),
    h("p", why(prize)),
    h(
      "ul",
      names.map((name) => h("li", name)),
    ),
  );
  return h("div.stack", card, pageLine);
}
