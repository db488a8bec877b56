// @ts-check
// Giving a night a newer guest list, in three steps: the preview, what has changed, and what was done.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { Draft } from "../lib/draft.js";
import { call } from "../lib/http.js";
import { night } from "../night/night.js";
import { atThePrizes } from "../night/view.js";
import { button, form, submitButton } from "../parts/basics.js";
import { askWhenSheJoins, askWhenTheyComeAndGo } from "../parts/from-round.js";
import { askAboutAListsPayments } from "../parts/late-payment.js";
import { count, listed } from "../parts/words.js";
import { accepted, changeList, figures, figuresAfter, whatWasDone, whatWasSkipped } from "./changes.js";
import { GuestList, LIST_TIMEOUT_MS } from "./guest-list.js";
import { outcomeOf } from "./outcome.js";
import { guestListFields } from "./preview.js";

/** @import { Answers } from "./answers.js" */
/** @import { Change, Comparison, Ticks } from "./changes.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { Guest } from "./roster.js" */
/** @import { Tap } from "../night/outbox.js" */

/** @typedef {{ guests: Guest[], answers: Answers, comparison: Comparison }} Compared */

const WAITING =
  "Your changes are waiting, and safe. Bunco sends them as soon as it can, even if you close this.";
const WAITING_UNSTORED =
  "Your changes are waiting, but this browser could not store them. Stay on this page until they are sent.";

/** @type {ListUpdate | undefined} It outlasts its dialog, so that closing that loses nothing. */
let update;

export function openLaterList() {
  if (!update || update.isDone) update = new ListUpdate();
  update.open();
}

class ListUpdate {
  #draft = new Draft("list", night.code);
  #list;
  /** @type {Answers | undefined} */
  #nightsAnswers;
  /** @type {Ticks} */
  #ticks = {};
  /** The guests that the ticks are for, as JSON. With other guests, an id may stand for another change. */
  #tickedFor = "";
  #comparing = false;
  #problem = "";
  /** @type {{ tap: Tap, before: Comparison, changes: Change[] } | null} */
  #sent = null;
  /** @type {(Outcome & { after: Comparison }) | null} */
  #outcome = null;

  constructor() {
    const onChange = () => {
      this.#problem = "";
      this.#keepDraft();
      drawDialog();
    };
    const nightsAnswers = async () =>
      (this.#nightsAnswers ??= await call("GET", `${night.path}/list-answers`));
    this.#list = new GuestList(onChange, { kept: this.#draft.read().list, nightsAnswers });
    this.#keepDraft();
  }

  get isDone() {
    return Boolean(this.#outcome);
  }

  open() {
    this.#takeBackIfRefused();
    if (this.#sent?.tap.seq && this.#problem) this.#findTheOutcome();
    if (this.#sent) this.#openOutcome();
    else this.#openPreview();
  }

  #keepDraft() {
    this.#draft.keep({ list: this.#list.draft });
  }

  #openPreview() {
    /** @type {(values: FormData, element: Element) => unknown} */
    const compare = (_, element) => this.#compare(element);
    openDialog("Update the list", () =>
      form(
        compare,
        this.#list.empty &&
          h("p", "Give Bunco the whole list again. You see what has changed before anything does."),
        guestListFields(this.#list, "Who is on the newer list?"),
        lastStep(
          h("div", { role: "alert" }, this.#problem && h("p.notice", this.#problem)),
          submitButton(this.#comparing ? "Comparing…" : "See what has changed"),
        ),
      ),
    );
  }

  /** @param {Element} preview */
  async #compare(preview) {
    if (this.#comparing) return;
    this.#comparing = true;
    this.#problem = "";
    drawDialog();
    try {
      const { everyone: guests, answers } = await this.#list.settled();
      if (guests.length === 0) throw new Error("Paste or upload the newer list first.");
      const compared = JSON.stringify(this.#list.draft);
      const comparison = await compareWith(guests);
      // Meanwhile she may have gone on editing, or closed the dialog to do something else.
      if (preview.closest("dialog[open]") && compared === JSON.stringify(this.#list.draft)) {
        this.#openChanges({ guests, answers, comparison });
      }
    } catch (error) {
      this.#problem = /** @type {Error} */ (error).message;
    }
    this.#comparing = false;
    drawDialog();
  }

  /** @param {Compared} compared */
  #openChanges(compared) {
    const { comparison } = compared;
    const guests = JSON.stringify(compared.guests);
    if (guests !== this.#tickedFor) this.#ticks = {};
    this.#tickedFor = guests;
    const onTick = (/** @type {Ticks} */ ticks) => {
      this.#ticks = ticks;
      drawDialog();
    };
    const nothing = comparison.changes.length === 0;
    openDialog(nothing ? "Nothing has changed" : "What has changed", () => {
      const changes = accepted(comparison.changes, this.#ticks);
      return form(
        () => this.#askFromWhichRound(compared, changes),
        h("p", nothing ? "The night agrees with this list." : "Only what is ticked will be changed."),
        comparison.notes.map((note) => h("p.note", note)),
        !nothing && changeList(comparison.changes, this.#ticks, onTick),
        button("Back to the list", () => this.#openPreview(), "plain"),
        lastStep(
          figuresAfter(comparison, changes),
          submitButton(
            changes.length > 0
              ? `Make ${count(changes.length, "change")}`
              : nothing
                ? "Done"
                : "Change nobody",
          ),
        ),
      );
    });
  }

  /**
   * @param {Compared} compared
   * @param {Change[]} changes
   */
  #askFromWhichRound(compared, changes) {
    const send = (/** @type {number | undefined} */ round) => this.#send(compared, changes, { round });
    if (atThePrizes(night.view) && changes.some(({ cents }) => cents !== 0))
      askAboutAListsPayments((keepPrizes) => this.#send(compared, changes, { keepPrizes }));
    else if (changes.some(({ seats }) => seats < 0)) askWhenTheyComeAndGo(send);
    else if (changes.some(({ seats }) => seats > 0)) askWhenSheJoins("everyone new", send);
    else send(undefined);
  }

  /**
   * @param {Compared} compared
   * @param {Change[]} changes
   * @param {{ round?: number, keepPrizes?: boolean }} when
   */
  async #send({ guests, answers, comparison }, changes, { round, keepPrizes = true }) {
    if (this.#sent) return;
    const kept = this.#nightsAnswers ?? {};
    const hasNewAnswers = Object.entries(answers).some(([key, answer]) => kept[key] !== answer);
    const action = {
      type: "update_list",
      guests,
      accept: changes.map(({ id }) => id),
      list_answers: hasNewAnswers ? answers : undefined,
      from_round: round,
      keep_prizes: keepPrizes,
    };
    const tap = night.outbox.add(action, "Update the list");
    this.#sent = { tap, before: comparison, changes };
    // A list that agrees with the night is sent for its answers and tickets, but leaves nothing to report.
    if (comparison.changes.length === 0) closeDialog();
    else this.#openOutcome();
    await night.outbox.answered(tap);
    if (tap.refusal) return;
    this.#draft.discard();
    this.#findTheOutcome();
  }

  async #findTheOutcome() {
    if (!this.#sent) return;
    const { tap, changes } = this.#sent;
    this.#problem = "";
    drawDialog();
    try {
      const after = await compareWith(tap.action.guests);
      const isListed = (/** @type {string} */ id) => night.person(id) && !night.person(id).left;
      this.#outcome = { ...outcomeOf(changes, after.changes, isListed), after };
      const skipped = this.#outcome.skipped.map(({ name, was }) => was || name);
      if (skipped.length > 0 && !document.querySelector("dialog[open] .list-outcome")) {
        const problem = `The night changed meanwhile, so the newer list left ${listed(skipped)} as before.`;
        Object.assign(night, { problem });
      }
    } catch (error) {
      this.#problem = /** @type {Error} */ (error).message;
    }
    night.redraw();
  }

  /** After a refusal the list is hers to work on again. */
  #takeBackIfRefused() {
    if (this.#sent?.tap.refusal) this.#sent = null;
  }

  #openOutcome() {
    if (!this.#sent) return;
    const { tap, before } = this.#sent;
    const isSafe = night.outbox.isKept(tap);
    const progress = () => {
      if (this.#outcome) return report(before, this.#outcome);
      if (!tap.seq && night.outbox.stuck) return h("p.note", isSafe ? WAITING : WAITING_UNSTORED);
      if (!tap.seq || !this.#problem) return h("p.hint", "One moment…");
      return [
        h("p.note", `Your changes were sent, but which were made is not known yet. ${this.#problem}`),
        button("Check again", () => this.#findTheOutcome()),
      ];
    };
    openDialog("Update the list", () =>
      tap.refusal
        ? button("Back to the list", () => this.open())
        : [h("div.stack.list-outcome", { role: "status" }, progress()), button("OK", closeDialog, "primary")],
    );
  }
}

/** @type {(guests: Guest[]) => Promise<Comparison>} */
const compareWith = (guests) => call("POST", `${night.path}/list-changes`, { guests }, {}, LIST_TIMEOUT_MS);

/** @type {(before: Comparison, outcome: Outcome & { after: Comparison }) => unknown} */
function report(before, { made, skipped, after }) {
  const headline = skipped.length > 0 ? "The list is partly updated." : "The list is updated.";
  return [
    h(skipped.length > 0 ? "p" : "p.good-news", made.length > 0 ? headline : "Nobody was changed."),
    whatWasSkipped(skipped),
    whatWasDone(made),
    figures(before, after),
  ];
}

/** @type {(...children: unknown[]) => unknown} Stays in sight at the foot of a long dialog. */
const lastStep = (...children) => h("div.stack.last-step", children);
