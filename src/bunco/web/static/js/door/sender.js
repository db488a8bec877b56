// @ts-check
// Sends a desk's taps for its outbox. A tap may have waited while other desks and the host went on, so it is
// held against the list as it is now, and whatever does not fit becomes a doubt for the desk to answer.

import { sameName } from "../parts/words.js";
import { changeIn, guestsIn, guestWithId, isWalkInId, subjectOf, walkInId } from "./guests.js";

/** @import { Problem } from "../lib/problem.js" */
/** @import { View } from "../night/feed.js" */
/** @import { Action, Tap } from "../night/outbox.js" */
/** @import { Doubt, Doubts } from "./doubts.js" */
/** @import { Guest } from "./guests.js" */

/** @typedef {{ seq: number }} Answer */
/** @typedef {Omit<Doubt, "at">} Finding */

const FRESH_MS = 2000;
/** The answer for a tap that a doubt now holds. Every view has reached it, so the outbox lets the tap go. */
const HELD = { seq: 1 };

export class Sender {
  #doubts;
  #post;
  #look;
  #keep;
  #nameOf;
  #failedAt = 0;

  /**
   * @param {Doubts} doubts
   * @param {object} options
   * @param {(action: Action) => Promise<Answer>} options.post
   * @param {() => Promise<View>} options.look Fetches the door's view.
   * @param {(tap: Tap) => void} options.keep Stores a tap again.
   * @param {(id: string) => string | undefined} options.nameOf A guest's name, when this desk tapped it.
   */
  constructor(doubts, { post, look, keep, nameOf }) {
    this.#doubts = doubts;
    this.#post = post;
    this.#look = look;
    this.#keep = keep;
    this.#nameOf = nameOf;
  }

  /**
   * @param {Tap} tap One that is about a guest.
   * @returns {Promise<Answer>} It rejects only if the tap is to be tried again.
   */
  async send(tap) {
    try {
      if (this.#followsADoubt(tap)) return HELD;
      if (tap.action.type === "remove_player") return await this.#takeBack(tap);
      return await this.#deliver(tap, this.#needsALook(tap));
    } catch (error) {
      const { isTransient, message } = /** @type {Problem} */ (error);
      if (isTransient) {
        this.#failedAt = Date.now();
        throw error;
      }
      const { action, text = "" } = tap;
      return this.#hold({ kind: "refused", subject: action.id, name: text, detail: message, action });
    }
  }

  /** @param {Tap} tap */
  #followsADoubt({ action, at }) {
    const subject = subjectOf(action);
    // Until she says who is who, her later taps must not land on a namesake, or on whoever has the seat.
    const seatTaken = this.#doubts.about("seat_taken", subject);
    const listed = this.#doubts.about("listed", subject) ?? (seatTaken && at <= seatTaken.at && seatTaken);
    if (listed) this.#doubts.raise({ ...listed, wanted: changeIn(action) });
    // Taking back her own tap must not take back the other desk's.
    const twice =
      (action.paid === false && this.#doubts.about("paid_twice", subject)) ||
      (action.arrived === false && this.#doubts.about("here_twice", subject));
    const takesBack = twice && at <= twice.at;
    if (takesBack) this.#doubts.settle(twice);
    return Boolean(listed || takesBack);
  }

  /** @param {Tap} tap A fresh check-in was made from a list that was up to date. Money and names are always checked. */
  #needsALook({ action, at }) {
    const waited = at <= this.#failedAt || Date.now() - at > FRESH_MS;
    return waited || action.paid === true || isNaming(action) || isWalkInId(action.player ?? "");
  }

  /** @type {(tap: Tap, withALook: boolean) => Promise<Answer>} */
  async #deliver(tap, withALook) {
    if (!withALook) {
      try {
        return await this.#post(tap.action);
      } catch (error) {
        if (/** @type {Problem} */ (error).isTransient) throw error;
      }
    }
    const view = await this.#look();
    const guests = guestsIn(view);
    const subject = subjectOf(tap.action);
    const guest = guestWithId(guests, subject);
    const adding = tap.action.type === "add_player";
    const name = adding ? tap.action.name : (guest?.name ?? this.#nameOf(subject) ?? "A guest");
    const about = { subject, name, wanted: changeIn(tap.action) };
    if (!adding && (!guest || guest.left)) return this.#hold({ kind: "gone", ...about });

    if (guest && this.#wouldRenameAnother(tap.action, guest)) {
      const hereTwice = this.#doubts.about("here_twice", subject);
      if (hereTwice) this.#doubts.settle(hereTwice);
      return this.#hold({ kind: "seat_taken", ...about, detail: guest.name });
    }

    const action = adding ? tap.action : { ...tap.action, player: guest?.id };
    const finding = adding ? lookalike(about, guests) : doneAlready(about, guest);
    // The answer may be lost, and the page reloaded. After that, a look shows this tap's own doing.
    if (finding && !tap.seen) {
      tap.seen = { seq: view.seq, finding };
      this.#keep(tap);
    }
    try {
      const answer = await this.#postInItsRound(action, view, about);
      const doubt = answer.seq > view.seq ? finding : answer.seq > tap.seen?.seq && tap.seen.finding;
      if (doubt) this.#doubts.raise(doubt);
      return answer;
    } catch (error) {
      const { status, field } = /** @type {Problem} */ (error);
      if (adding && status === 409 && field === "name") return this.#hold({ kind: "listed", ...about });
      throw error;
    }
  }

  /** @type {(action: Action, guest: Guest) => boolean} Whether somebody else has named this seat meanwhile. */
  #wouldRenameAnother(action, { id, name, unnamed }) {
    const known = [action.name, this.#nameOf(renamedFrom(id)) ?? ""];
    return isNaming(action) && !unnamed && !known.some((other) => sameName(other, name));
  }

  /**
   * After the seat draw she stays on the list as somebody who has left, so her buy-in is taken out as well.
   * @type {(tap: Tap) => Promise<Answer>}
   */
  async #takeBack({ action }) {
    const subject = subjectOf(action);
    const view = await this.#look();
    const guest = guestWithId(guestsIn(view), subject);
    if (!guest) return HELD;
    const about = { subject, name: guest.name, wanted: changeIn(action) };
    for (const kind of /** @type {const} */ (["late", "lookalike"])) {
      const aboutHerComing = this.#doubts.about(kind, walkInId(guest.name));
      if (aboutHerComing) this.#doubts.settle(aboutHerComing);
    }
    const removal = { ...action, player: guest.id };
    const answer = guest.left ? HELD : await this.#postInItsRound(removal, view, about);
    if (!guestWithId(guestsIn(await this.#look()), guest.id)?.paid) return answer;
    return this.#post({
      id: `${action.id}-unpaid`,
      type: "edit_player",
      player: guest.id,
      paid: false,
      keep_prizes: true,
    });
  }

  /**
   * A coming or going that has missed its round counts from the next, so that nobody is moved in mid-play.
   * @type {(action: Action, view: View, about: Omit<Finding, "kind">) => Promise<Answer>}
   */
  async #postInItsRound(action, { round }, about) {
    try {
      return await this.#post(action);
    } catch (error) {
      const { status, field } = /** @type {Problem} */ (error);
      const missedItsRound = (action.round ?? round) !== round || field === "from_round";
      if (status !== 409 || !missedItsRound) throw error;
    }
    const from_round = round > 0 ? round + 1 : undefined;
    const answer = await this.#post({ ...action, id: `${action.id}-late`, round: undefined, from_round });
    if (from_round) this.#doubts.raise({ kind: "late", ...about, round });
    return answer;
  }

  /** @param {Finding} finding */
  #hold(finding) {
    this.#doubts.raise(finding);
    return HELD;
  }
}

/** @type {(action: Action) => boolean} */
const isNaming = ({ type, name }) => type === "edit_player" && Boolean(name);

/** @type {(id: string) => string} What `nameOf` is asked, for the name that a desk meant to replace. */
export const renamedFrom = (id) => `before/${id}`;

/** @type {(about: Omit<Finding, "kind">, guest?: Guest) => Finding | undefined} */
function doneAlready(about, guest) {
  if (about.wanted?.paid && guest?.paid) return { kind: "paid_twice", ...about };
  return about.wanted?.arrived && guest?.arrived ? { kind: "here_twice", ...about } : undefined;
}

/**
 * The server refuses the same name twice, but lets in “Rosa Pena” beside “Rosa Peña”.
 * @type {(about: Omit<Finding, "kind">, guests: Guest[]) => Finding | undefined}
 */
function lookalike(about, guests) {
  const her = guestWithId(guests, about.subject);
  const other = guests.find((guest) => guest !== her && !guest.left && sameName(guest.name, about.name));
  return other && { kind: "lookalike", ...about, detail: other.name };
}
