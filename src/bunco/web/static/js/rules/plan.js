// The rules and settings being chosen, and what the server makes of them: “Our rules” and the payout.
// A plan is its starting values plus her edits, so a page can keep or send only what she changed.

import { debounce } from "../lib/debounce.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";

/** Settings whose boxes are on the form only with virtual dice. */
const VIRTUAL_ONLY = ["pace_ms", "idle_seconds"];

/** The server's description of a setting, or undefined if `key` is not one that the form may send. */
export const settingOption = (key) => given.form.settingOptions.find((option) => option.key === key);

export class Plan {
  preview = null;
  problem = "";
  #start;

  /**
   * @param {object} options The starting `rules`, `play`, `settings` and `computers`, and these:
   * @param {"opening" | "night" | "club"} options.purpose A new night, one that is open, or a club's terms.
   * @param {import("./edits.js").Edits} [options.edits]
   * @param {boolean} [options.followsSaved] Whether the page starts from the rules that she saved last.
   * @param {number} [options.paying]
   * @param {number} [options.listed]
   * @param {() => void} redraw
   */
  constructor({ purpose, edits = {}, followsSaved = false, paying = 0, listed = 0, ...start }, redraw) {
    Object.assign(this, { purpose, edits, followsSaved, paying, listed, redraw });
    this.startFrom(start);
  }

  /** Sets what her edits are laid over. `provisional` says that her saved rules are still on their way. */
  startFrom({ rules, play = "tally", settings = given.form.settings, computers = 0, provisional = false }) {
    this.#start = { rules, play, settings, computers, provisional };
    this.#askForPreview();
  }

  // The values on the form

  get rules() {
    return { ...this.#start.rules, ...this.edits.rules };
  }

  /** The value of each setting, by key. The buy-in being typed is in `buyIn`. */
  get settings() {
    return { ...this.#start.settings, ...this.edits.settings };
  }

  get play() {
    return this.edits.play ?? this.#start.play;
  }

  get computers() {
    return this.edits.computers ?? this.#start.computers;
  }

  get buyIn() {
    return this.edits.buyIn ?? dollars(this.#start.settings.buy_in_cents);
  }

  /** Null when what was typed is not an amount. */
  get buyInCents() {
    const amount = this.buyIn.replace(/[$\s]/g, "").replace(/,(?=\d{1,2}$)/, ".");
    return /^\d{0,5}(\.\d{0,2})?$/.test(amount) && amount !== "." ? Math.round(Number(amount) * 100) : null;
  }

  /** The value of a rule or a setting. */
  get(key) {
    return (settingOption(key) ? this.settings : this.rules)[key];
  }

  /** Too many for the host to know by sight who has come. */
  get crowd() {
    return this.listed > 24;
  }

  /** Whether she has picked no rules, and her saved rules are still on their way. */
  get usual() {
    return this.#start.provisional && this.edits.picked === undefined;
  }

  /** Whether her edits make any difference to the night. */
  get changed() {
    const { rules, play, settings, computers } = this.#start;
    const now = [this.rules, this.play, { ...this.settings, buy_in_cents: this.buyInCents }, this.computers];
    return !same(now, [rules, play, settings, computers]);
  }

  // Changing them

  /** @param {import("./edits.js").Edits} edits Rules and settings that it does not name stay as they are. */
  edit(edits) {
    const rules = { ...this.edits.rules, ...edits.rules };
    const settings = { ...this.edits.settings, ...edits.settings };
    this.change({ edits: { ...this.edits, ...edits, rules, settings } });
  }

  set(key, value) {
    this.edit({ [settingOption(key) ? "settings" : "rules"]: { [key]: value } });
  }

  /** @param {{ edits?: import("./edits.js").Edits, paying?: number, listed?: number }} changes */
  change(changes) {
    Object.assign(this, changes);
    this.#askForPreview();
    this.redraw();
  }

  // Saved rules and presets

  /** Her saved rules belong to the page, so that the next plan on it has those that this one saved. */
  get saved() {
    return given.form.saved;
  }

  set saved(choices) {
    given.form.saved = choices;
  }

  get known() {
    return [...this.saved, ...given.form.presets];
  }

  /** The saved rules or preset that the form is set to: picking it would change nothing. */
  get match() {
    const matches = this.known.filter((choice) => this.#isSetTo(choice));
    return matches.find(({ name }) => name === this.edits.picked) ?? matches[0];
  }

  /** The saved rules that she began from, even if she has changed them since. */
  get basedOn() {
    const { picked } = this.edits;
    return this.saved.find(({ name, rules }) =>
      picked === undefined ? same(rules, this.#start.rules) : name === picked,
    );
  }

  pick(choice) {
    const { buy_in_cents: cents, ...settings } = this.#settingsFrom(choice);
    this.edit({
      picked: choice.name ?? "",
      rules: choice.rules,
      typed: {},
      settings,
      ...(cents !== undefined && { buyIn: dollars(cents) }),
      ...(this.#takesPlayFrom(choice) && { play: choice.play }),
    });
  }

  /** Takes the rules from a file. If they are the form's already, they keep the name that they have. */
  load(rules) {
    if (!same(rules, this.rules)) this.pick({ rules });
  }

  /** The form has just been saved as `choice`. If it will start from that, those edits need no draft. */
  savedAs(choice) {
    if (!this.followsSaved) return this.edit({ picked: choice.name, name: undefined });
    const { computers, assumptions } = this.edits;
    this.startFrom(choice);
    this.change({ edits: { computers, assumptions } });
  }

  #isSetTo(choice) {
    const settings = { ...this.settings, buy_in_cents: this.buyInCents };
    return (
      same(choice.rules, this.rules) &&
      same({ ...settings, ...this.#settingsFrom(choice) }, settings) &&
      (!this.#takesPlayFrom(choice) || choice.play === this.play)
    );
  }

  /** A night or a club ignores settings that were saved at their defaults, which could empty its pot. */
  #settingsFrom({ settings = {} }) {
    const applies = ([key, value]) =>
      settingOption(key) && (this.purpose === "opening" || value !== given.form.settings[key]);
    return Object.fromEntries(Object.entries(settings).filter(applies));
  }

  /** An open night's dice are changed in its lobby. */
  #takesPlayFrom({ play }) {
    return Boolean(play) && (this.purpose === "opening" || (this.purpose === "club" && play !== "tally"));
  }

  // What is sent. Each throws if the buy-in is not an amount.

  get settingsToSend() {
    if (this.buyInCents === null) throw new Error("The buy-in should be an amount such as 5 or 7.50.");
    const values = { ...this.settings, buy_in_cents: this.buyInCents };
    // Ignore what is in a box that is no longer shown, since she could not put it right.
    if (this.play !== "virtual") for (const key of VIRTUAL_ONLY) values[key] = this.#start.settings[key];
    return Object.fromEntries(given.form.settingOptions.map(({ key }) => [key, values[key]]));
  }

  get computerPlayers() {
    return this.play === "virtual" ? this.computers : 0;
  }

  /** The fields that open a night. */
  get opening() {
    const { rules, play } = this;
    return { rules, play, ...this.settingsToSend, computer_players: this.computerPlayers };
  }

  /** The fields of `set_rules`. They name only what she changed, so a co-host's change meanwhile stands. */
  get changes() {
    const { rules, settings } = this.#start;
    return { change_rules: differing(this.rules, rules), ...differing(this.settingsToSend, settings) };
  }

  /** Words for a refusal of this plan. Only the preview names a field by its question on the form. */
  async explain(refusal) {
    const [key] = refusal.field?.split(".") ?? [];
    const onTheForm = ["rules", "change_rules", "computer_players"].includes(key) || settingOption(key);
    if (!onTheForm) return refusal.message;
    return this.#fetchPreview().then(
      () => refusal.message,
      (problem) => (problem.field ? problem : refusal).message,
    );
  }

  async #fetchPreview() {
    return call("POST", "/api/setup/preview", {
      rules: this.rules,
      paying: this.paying,
      settings: this.settingsToSend,
      computer_players: this.computerPlayers,
    });
  }

  #askForPreview = debounce(async (isLatest) => {
    let preview = null;
    let problem = "";
    try {
      preview = await this.#fetchPreview();
    } catch (error) {
      problem = error.message;
    }
    if (!isLatest()) return;
    Object.assign(this, { preview, problem });
    this.redraw();
  });
}

const dollars = (cents) => (cents ? (cents / 100).toFixed(cents % 100 ? 2 : 0) : "");

const differing = (now, before) =>
  Object.fromEntries(Object.entries(now).filter(([key, value]) => !same(value, before[key])));

const same = (one, other) => canonical(one) === canonical(other);

function canonical(value) {
  const sorted = (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted);
}
