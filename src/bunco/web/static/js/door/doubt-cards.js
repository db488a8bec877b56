// @ts-check
// Puts each doubt to the desk, in the room's words.

import { h } from "../lib/dom.js";
import { newId } from "../lib/id.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { button } from "../parts/basics.js";
import { listed, money } from "../parts/words.js";
import { addWalkIn, comeOrGo, edit, sendFromTheDesk, takeBack } from "./desk.js";
import { admit } from "./dialogs.js";
import { guestWithId, numbered, partyOf } from "./guests.js";
import { doubts } from "./relay.js";

/** @import { View } from "../night/feed.js" */
/** @import { Doubt } from "./doubts.js" */
/** @import { Guest } from "./guests.js" */

/** @typedef {[label: string, answer?: (settle: () => void) => void]} Choice With no `answer`, it just settles. */
/** @typedef {{ heading: string, words: unknown, choices: Choice[] }} Card */
/** @typedef {(group: Doubt[], view: View, guests: Guest[]) => Card} Wording */

/** @type {(view: View, guests: Guest[]) => unknown[]} */
export function doubtCards(view, guests) {
  // Wait for the queue: its later taps may take back or add to what raised a doubt.
  if (night.outbox.pending.length === 0) {
    for (const doubt of doubts.all) if (isMoot(doubt, view, guests)) doubts.settle(doubt);
  }
  /** @type {Map<string, Doubt[]>} */
  const groups = new Map();
  for (const doubt of doubts.all.filter((doubt) => !isMoot(doubt, view, guests))) {
    groups.set(groupOf(doubt), [...(groups.get(groupOf(doubt)) ?? []), doubt]);
  }
  return [...groups].map(([key, group]) => card(key, group, WORDINGS[group[0].kind](group, view, guests)));
}

/** @type {(doubt: Doubt) => string} A long wait can raise dozens, so those with one answer share a card. */
function groupOf({ kind, subject, wanted, detail }) {
  if (kind === "late") return `${kind}/${wanted?.arrived}`;
  if (kind === "refused") return `${kind}/${detail}`;
  return kind === "here_twice" ? kind : `${kind}/${subject}`;
}

/** @type {(doubt: Doubt, view: View, guests: Guest[]) => boolean} */
function isMoot({ kind, subject, wanted = {}, round }, view, guests) {
  if (kind === "listed" || kind === "gone") return !wanted.arrived && !wanted.paid && !wanted.name;
  if (kind !== "late") return false;
  const id = guestWithId(guests, subject)?.id;
  const isSeated = view.tables.some((/** @type {{ seats: unknown[] }} */ { seats }) => seats.includes(id));
  return (
    view.round > (round ?? 0) || atThePrizes(view) || (view.round === round && isSeated === wanted.arrived)
  );
}

/** @type {(key: string, group: Doubt[], card: Card) => unknown} */
function card(key, group, { heading, words, choices }) {
  const settle = () => {
    for (const doubt of group) doubts.settle(doubt);
    night.redraw();
  };
  const buttons = choices.map(([label, answer], place) =>
    button(label, () => (answer ? answer(settle) : settle()), place === 0 ? "marks primary" : "marks"),
  );
  return h(
    "section.card.late.stack",
    { key, "aria-label": heading },
    h("h2", heading),
    h("p", words),
    buttons,
  );
}

/** @type {(view: View) => string} */
const buyIn = (view) => money(view.pot.buy_in_cents);

/** @type {(view: View, change?: { paid?: boolean }) => boolean} */
const tookMoney = (view, change) => view.pot.buy_in_cents > 0 && Boolean(change?.paid);

/** @type {(group: Doubt[]) => string} */
const namesIn = (group) => listed(group.map(({ name }) => name));

/** @type {Record<Doubt["kind"], Wording>} */
const WORDINGS = {
  paid_twice: ([{ name }], view) => ({
    heading: `${name} had paid already`,
    words: `Bunco counts her ${buyIn(view)} once. If she paid at this desk too, give it back.`,
    choices: [["OK"]],
  }),

  here_twice: (group) => ({
    heading: "Checked in at another desk too",
    words: `${namesIn(group)}. Bunco counts nobody twice. If somebody else gave that name, add her as a walk-in.`,
    choices: [["OK"]],
  }),

  late(group, view, guests) {
    const [{ wanted, round = 0 }] = group;
    const arrived = Boolean(wanted?.arrived);
    const people = group.flatMap(({ subject }) => guestWithId(guests, subject) ?? []);
    const later = round < view.rounds ? `from round ${round + 1}` : "only after the last round";
    /** @type {Choice[1]} */
    const now = (settle) => {
      settle();
      comeOrGo(people, arrived, view.round);
    };
    return {
      heading: `Sent after round ${round} was seated`,
      words: `${namesIn(group)} will be ${arrived ? "in" : "out"} ${later}, so that nobody has to move now.`,
      choices: [["OK"], [`Round ${round} has not begun: change its seats`, now]],
    };
  },

  lookalike([{ name, subject, detail, wanted }], view) {
    /** @type {Choice[1]} */
    const countOnce = (settle) => {
      settle();
      takeBack({ id: subject, name }, view.round > 0 ? view.round + 1 : undefined);
      const other = night.view.players.find((/** @type {Guest} */ guest) => guest.name === detail);
      if (other) admit({ arrived: true, ...other }, { paid: tookMoney(view, wanted) });
    };
    return {
      heading: `Is ${name} the same person as ${detail}?`,
      words: "Both are on the list now.",
      choices: [["Yes, count her once", countOnce], ["No, they are two people"]],
    };
  },

  listed([{ name, subject, wanted = {} }], view, guests) {
    const change = { ...wanted, paid: tookMoney(view, wanted) };
    const her = guestWithId(guests, subject);
    return {
      heading: `${name} is on the list already`,
      words: [
        "Somebody added that name before this desk’s walk-in was sent.",
        change.paid && ` The ${buyIn(view)} that you took is not counted yet.`,
      ],
      choices: [
        ["That’s her", (settle) => (her ? admit(her, change, settle) : addWalkIn(name, change, settle))],
        ["This is somebody else: add her too", (settle) => addWalkIn(numbered(guests, name), change, settle)],
      ],
    };
  },

  seat_taken([{ subject, detail, wanted = {} }], view, guests) {
    const name = wanted.name ?? "";
    const change = { ...wanted, paid: tookMoney(view, wanted) };
    const holder = guestWithId(guests, subject);
    const nameless = holder ? partyOf(guests, holder).filter(({ unnamed }) => unnamed) : [];
    const spare = nameless.find(({ arrived }) => !arrived) ?? nameless[0];
    const wasOnlyNamed = !(wanted.arrived || wanted.paid || wanted.keeps_chair);
    /** @type {(seat: Guest | undefined, then: () => void) => void} */
    const mark = (seat, then) => (seat && !wasOnlyNamed ? admit(seat, change, then) : then());
    /** @type {Choice[]} */
    const choices = [
      [`Add ${name} as a walk-in`, (settle) => addWalkIn(name, change, settle)],
      [`They are one person: keep “${detail}”`, (settle) => mark(holder, settle)],
    ];
    /** @type {(seat: Guest) => Choice} */
    const giveHer = (seat) => [
      `Give ${name} another of the party’s seats`,
      (settle) =>
        mark({ ...seat, name }, () => {
          settle();
          edit(seat, { name }, "A name for");
        }),
    ];
    return {
      heading: `${detail} has the seat that you gave to ${name}`,
      words: [
        "Somebody named it before this desk’s taps were sent.",
        change.paid && ` The ${buyIn(view)} that you took is not counted yet.`,
      ],
      choices: spare ? [giveHer(spare), ...choices] : choices,
    };
  },

  gone([{ name: asListed, subject, wanted = {} }], view, guests) {
    const name = wanted.name ?? asListed;
    const isBack = guestWithId(guests, subject)?.name;
    return {
      heading: `${name} is no longer on the list`,
      words: [
        "She was taken off it before this desk’s taps were sent.",
        tookMoney(view, wanted) && ` The ${buyIn(view)} that you took is not counted yet.`,
      ],
      choices: [
        ["She is here: add her again", (settle) => addWalkIn(isBack ?? name, wanted, settle)],
        [tookMoney(view, wanted) ? `Leave her off, and give back ${buyIn(view)}` : "Leave her off"],
      ],
    };
  },

  refused(group, view) {
    const payments = group.filter(({ action }) => tookMoney(view, { paid: action?.paid })).length;
    /** @type {Choice[1]} */
    const again = (settle) => {
      settle();
      for (const { action, name } of group)
        sendFromTheDesk(action?.type ?? "", { ...action, id: newId() }, name);
    };
    return {
      heading: "Not counted",
      words: [
        `${group[0].detail} ${group.map(({ name }) => name).join(". ")}.`,
        payments > 0 && ` That leaves out ${money(payments * view.pot.buy_in_cents)}. Tell the host.`,
      ],
      choices: [["OK"], ["Try again", again]],
    };
  },
};
