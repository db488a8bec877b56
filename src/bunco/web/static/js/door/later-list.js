// @ts-check
// Giving a night a newer guest list, in three steps: the preview, what has changed, and what was done.

import { closeDialog, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { Draft } from "../lib/draft.js";
import { call } from "../lib/http.js";
import { accepted, changeList, figuresAfter, whatWasDone } from "../list/changes.js";
import { GuestList, LIST_TIMEOUT_MS } from "../list/guest-list.js";
import { guestListFields } from "../list/preview.js";
import { night } from "../night/night.js";
import { button, form, submitButton } from "../parts/basics.js";
import { askWhenSheJoins, askWhenTheyComeAndGo } from "../parts/from-round.js";
import { count } from "../parts/words.js";

/** @import { Answers } from "../list/answers.js" */
/** @import { Change, Comparison, Ticks } from "../list/changes.js" */
/** @import { Guest } from "../list/roster.js" */
/** @import { Tap } from "../night/outbox.js" */

/** @typedef {{ guests: Guest[], answers: Answers, comparison: Comparison }} Compared */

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
  /** @type {{ tap: Tap, comparison: Comparison, changes: Change[] } | null} */
  #sent = null;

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
    return Boolean(this.#sent?.tap.seq);
  }

  open() {
    this.#takeBackIfRefused();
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
      const comparison = await call("POST", `${night.path}/list-changes`, { guests }, {}, LIST_TIMEOUT_MS);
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
    const send = (/** @type {number | undefined} */ round) => this.#send(compared, changes, round);
    if (changes.some(({ seats }) => seats < 0)) askWhenTheyComeAndGo(send);
    else if (changes.some(({ seats }) => seats > 0)) askWhenSheJoins("everyone new", send);
    else send(undefined);
  }

  /**
   * @param {Compared} compared
   * @param {Change[]} changes
   * @param {number | undefined} round
   */
  #send({ guests, answers, comparison }, changes, round) {
    if (this.#sent) return;
    const kept = this.#nightsAnswers ?? {};
    const hasNewAnswers = Object.entries(answers).some(([key, answer]) => kept[key] !== answer);
    const action = {
      guests,
      accept: changes.map(({ id }) => id),
      list_answers: hasNewAnswers ? answers : undefined,
      from_round: round,
    };
    // The queue of taps stores the list from here on, and may need the room that the draft takes.
    this.#draft.discard();
    night.send("update_list", action, "Update the list");
    this.#sent = { tap: /** @type {Tap} */ (night.outbox.taps.at(-1)), comparison, changes };
    this.#openOutcome();
  }

  /** After a refusal the list is hers to work on again. */
  #takeBackIfRefused() {
    if (!this.#sent?.tap.refusal) return;
    this.#sent = null;
    this.#draft = new Draft("list", night.code);
    this.#draft.keep({});
    this.#keepDraft();
  }

  #openOutcome() {
    if (!this.#sent) return;
    const { tap, comparison, changes } = this.#sent;
    const done = () => [
      h("p.good-news", changes.length > 0 ? "The list is updated." : "Nobody was changed."),
      whatWasDone(changes),
      figuresAfter(comparison, changes),
    ];
    const waiting = () =>
      night.outbox.stuck
        ? h(
            "p.note",
            "Your changes are waiting, and safe. Bunco sends them as soon as it can, even if you close this.",
          )
        : h("p.hint", "One moment…");
    openDialog("Update the list", () => {
      if (!tap.refusal) {
        return [
          h("div.stack", { role: "status" }, tap.seq ? done() : waiting()),
          button("OK", closeDialog, "primary"),
        ];
      }
      this.#takeBackIfRefused();
      return button("Back to the list", () => this.open());
    });
  }
}

/** @type {(...children: unknown[]) => unknown} Stays in sight at the foot of a long dialog. */
const lastStep = (...children) => h("div.stack.last-step", children);
