// @ts-check
// What a newer list would change in a night, in groups, for the host to accept each or all.

import { h } from "../lib/dom.js";
import { checkbox } from "../parts/fields.js";
import { count, money } from "../parts/words.js";

/**
 * @typedef {object} Change
 * @property {string} id
 * @property {string} kind
 * @property {string | null} player
 * @property {number | null} line
 * @property {string} name
 * @property {string} was A renamed guest's present name.
 * @property {string} note
 * @property {boolean} likely
 * @property {number} seats What it adds to the head count.
 * @property {number} cents What it adds to the buy-ins.
 */

/** @typedef {{ changes: Change[], notes: string[], players: number, takings_cents: number }} Comparison */
/** @typedef {Pick<Comparison, "players" | "takings_cents">} Figures */
/** @typedef {Record<string, boolean>} Ticks Those that she has set herself, by each change's id. */

const MAX_UNFOLDED = 12;

const GROUPS = [
  { title: "New", kinds: ["new"], done: "Added" },
  { title: "Coming after all", kinds: ["back"], done: "Put back" },
  { title: "Gone or refunded", kinds: ["gone", "refunded"], done: "Taken off" },
  { title: "Renamed", kinds: ["renamed"], done: "Renamed" },
  { title: "Newly paid", kinds: ["paid"], done: "Marked as paid" },
  { title: "No longer paid", kinds: ["unpaid"], done: "Marked as not paid" },
];

/** @type {(changes: Change[], ticks: Ticks) => Change[]} */
export const accepted = (changes, ticks) => changes.filter(({ id, likely }) => ticks[id] ?? likely);

/** @type {(changes: Change[]) => { title: string, done: string, changes: Change[] }[]} */
const grouped = (changes) =>
  GROUPS.map((group) => ({
    ...group,
    changes: changes.filter(({ kind }) => group.kinds.includes(kind)),
  })).filter((group) => group.changes.length > 0);

/** @type {(change: Change) => string} */
const whoIn = ({ name, was }) => (was ? `${was} is now ${name}` : name);

/** @type {(changes: Change[], ticks: Ticks, onTick: (ticks: Ticks) => void) => unknown} */
export function changeList(changes, ticks, onTick) {
  const ticked = new Set(accepted(changes, ticks));
  /** @type {(some: Change[], tick: boolean) => void} */
  const set = (some, tick) => onTick({ ...ticks, ...Object.fromEntries(some.map(({ id }) => [id, tick])) });
  /** @type {(some: Change[], label: string, title?: string) => unknown} */
  const allBox = (some, label, title) => {
    const number = some.filter((change) => ticked.has(change)).length;
    return checkbox(h("strong", label), {
      "aria-label": title && `${label}: ${title}`,
      ".checked": number === some.length,
      ".indeterminate": number > 0 && number < some.length,
      onchange: () => set(some, number < some.length),
    });
  };
  /** @type {(change: Change) => unknown} */
  const box = (change) =>
    checkbox([whoIn(change), change.note && h("small", ` ${change.note}`)], {
      ".checked": ticked.has(change),
      onchange: () => set([change], !ticked.has(change)),
    });
  const groups = grouped(changes);
  return h(
    "div.stack.list-changes",
    changes.length > 1 && allBox(changes, `Accept all ${changes.length} changes`),
    groups.map(({ title, changes: some }) => {
      const boxes = h("div", some.map(box));
      const isLong = some.length > MAX_UNFOLDED;
      const tickedHere = some.filter((change) => ticked.has(change)).length;
      return h(
        "fieldset",
        { key: title },
        h("legend.question", `${title} (${some.length})`),
        isLong && groups.length > 1 && allBox(some, `Accept all ${some.length}`, title),
        isLong ? h("details", h("summary", `See the names (${tickedHere} ticked)`), boxes) : boxes,
      );
    }),
  );
}

/** @type {(comparison: Comparison, changes: Change[]) => unknown} The night's figures, once `changes` are made. */
export const figuresAfter = (before, changes) =>
  figures(before, {
    players: changes.reduce((sum, { seats }) => sum + seats, before.players),
    takings_cents: changes.reduce((sum, { cents }) => sum + cents, before.takings_cents),
  });

/** @type {(before: Figures, after: Figures) => unknown} */
export function figures(
  { players, takings_cents: takings },
  { players: playersAfter, takings_cents: takingsAfter },
) {
  /** @type {(after: string, before: string | false) => unknown} */
  const figure = (after, before) => h("p", h("strong", after), before && ` (was ${before})`);
  return h(
    "div.list-figures",
    { role: "status" },
    figure(count(playersAfter, "player"), playersAfter !== players && String(players)),
    takings + takingsAfter > 0 &&
      figure(`${money(takingsAfter)} in buy-ins`, takingsAfter !== takings && money(takings)),
  );
}

/** @type {(changes: Change[]) => unknown} */
export function whatWasDone(changes) {
  const lines = grouped(changes).map(({ done, changes: some }) => {
    const who = some.length > MAX_UNFOLDED ? count(some.length, "guest") : some.map(whoIn).join(", ");
    return h("li", h("strong", `${done}: `), who);
  });
  return lines.length > 0 && h("ul.bullets", lines);
}

/** @type {(changes: Change[]) => unknown} */
export function whatWasSkipped(changes) {
  const lines = grouped(changes).flatMap(({ done, changes: some }) =>
    some.map(({ name, was, note }) =>
      h("li", h("strong", `Not ${done.toLowerCase()}: `), was || name, note && `. ${note}`),
    ),
  );
  const why = `Bunco skipped ${count(changes.length, "change")}, because the night changed meanwhile.`;
  return lines.length > 0 && [h("p.note", why), h("ul.bullets", lines)];
}
