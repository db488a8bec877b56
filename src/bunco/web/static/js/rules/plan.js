// The rules and settings being chosen, and what the server makes of them: “Our rules” and the payout.
// A plan is its starting values plus her edits, so a page can keep or send only what she changed.

import { debounce } from "../lib/debounce.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";
import { idOf } from "./prize-rows.js";
import { goToAProblem, revealProblems } from "./problems.js";
import { asked, isSetting, questions, rulesInForce } from "./questions.js";
import { numberIn } from "./typing.js";

/** Half-typed text is often wrong, so a new problem waits until she has stopped typing. */
const PROBLEM_DELAY_MS = 600;

export class Plan {
  preview = null;
  /** Why there is no preview, or a problem that has no control to stand beside. */
  problem = "";
  /** The prize list that the preview is of. */
  #previewedPrizes = [];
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

  /** The rules in force. What she chose for one that no longer applies is kept, but only for `get`. */
  get rules() {
    return rulesInForce(this.#answers);
  }

  /** The settings in force. One that is not on show stays as it began, since she could not put it right. */
  get settings() {
    const onShow = this.asked;
    const edited = Object.entries(this.edits.settings ?? {}).filter(([key]) => onShow.has(key));
    return { ...this.#start.settings, ...Object.fromEntries(edited) };
  }

  /** The questions that apply, by key. */
  get asked() {
    return asked(this.#answers);
  }

  get #answers() {
    const { edits, play, purpose } = this;
    const rules = { ...this.#start.rules, ...edits.rules };
    const settings = { ...this.#start.settings, ...edits.settings };
    return { rules, settings, play, purpose, typed: edits.typed };
  }

  get #rulesAtTheStart() {
    return rulesInForce({ ...this.#start, purpose: this.purpose });
  }

  get play() {
    return this.edits.play ?? this.#start.play;
  }

  get computers() {
    return this.edits.computers ?? this.#start.computers;
  }

  /** What a rule or a setting has been set to, whether or not it applies. */
  get(key) {
    return this.#answers[isSetting(key) ? "settings" : "rules"][key];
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
    const { play, settings, computers } = this.#start;
    const now = [this.rules, this.play, this.settings, this.computers];
    return !same(now, [this.#rulesAtTheStart, play, settings, computers]);
  }

  // What the server makes of them

  /** What is wrong with a rule or a setting, or with a part of one, such as "prizes.2.cents". */
  problemWith(path) {
    const within = path.endsWith(".") ? path : `${path}.`;
    const isAboutIt = ([field]) => `${field.replace(/^rules\./, "")}.`.startsWith(within);
    if (path.startsWith("prizes.") && !this.#previewHasThesePrizes) return "";
    return Object.entries(this.preview?.problems ?? {}).find(isAboutIt)?.[1] ?? "";
  }

  get hasProblems() {
    return Boolean(this.problem) || Object.keys(this.preview?.problems ?? {}).length > 0;
  }

  sentenceOn(topic) {
    return this.preview?.topics[topic];
  }

  /** The payout, unless it would be of other rules than hers. */
  get forecast() {
    return !this.hasProblems && this.#previewHasThesePrizes ? this.preview?.forecast : undefined;
  }

  /** Figures are matched to prizes by position, so they wait for the server after one is added or moved. */
  get #previewHasThesePrizes() {
    return same(this.#previewedPrizes, this.get("prizes").map(idOf));
  }

  // Changing them

  /** @param {import("./edits.js").Edits} edits Rules and settings that it does not name stay as they are. */
  edit(edits) {
    const rules = { ...this.edits.rules, ...edits.rules };
    const settings = { ...this.edits.settings, ...edits.settings };
    this.change({ edits: { ...this.edits, ...edits, rules, settings } });
  }

  set(key, value) {
    this.edit(editOf(key, value));
  }

  /** Keeps the text of a box, and sets `key` to the value that was read from it, if one is given. */
  type(box, text, key, value) {
    this.edit({
      typed: { ...this.edits.typed, [box]: text },
      ...(value !== undefined && editOf(key, value)),
    });
  }

  typeComputers(text) {
    const typed = { ...this.edits.typed, computers: text };
    this.edit({ typed, computers: numberIn(text, { blank_is_zero: true }) });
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
    const settings = this.#settingsFrom(choice);
    const stays = ([box]) => box === "computers" || (isSetting(box) && !(box in settings));
    this.edit({
      ...(!this.match && !this.usual && { own: this.#ownRules }),
      picked: choice.name ?? "",
      rules: choice.rules,
      typed: Object.fromEntries(Object.entries(this.edits.typed ?? {}).filter(stays)),
      settings,
      ...(this.#takesPlayFrom(choice) && { play: choice.play }),
    });
  }

  /** Rules that have no name, which she would lose by looking at a preset. */
  get #ownRules() {
    const { rules, settings, typed } = this.#answers;
    return { rules, settings, typed };
  }

  backToOwnRules() {
    this.edit({ typed: {}, ...this.edits.own, picked: "", own: this.match ? undefined : this.#ownRules });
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
    const onShow = this.asked;
    const isSo = ([key, value]) => !onShow.has(key) || value === this.get(key);
    return (
      same(rulesInForce({ ...this.#answers, rules: choice.rules, typed: {} }), this.rules) &&
      Object.entries(this.#settingsFrom(choice)).every(isSo) &&
      (!this.#takesPlayFrom(choice) || choice.play === this.play)
    );
  }

  /** A night or a club ignores settings that were saved at their defaults, which could empty its pot. */
  #settingsFrom({ settings = {} }) {
    const applies = ([key, value]) =>
      isSetting(key) && (this.purpose === "opening" || value !== given.form.settings[key]);
    return Object.fromEntries(Object.entries(settings).filter(applies));
  }

  /** An open night's dice are changed in its lobby. */
  #takesPlayFrom({ play }) {
    return Boolean(play) && (this.purpose === "opening" || (this.purpose === "club" && play !== "tally"));
  }

  // What is sent

  get settingsToSend() {
    const { settings } = this;
    const sent = questions().filter((question) => question.isSetting);
    return Object.fromEntries(sent.map(({ key }) => [key, settings[key]]));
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
    const onShow = this.asked;
    const changed = differing(this.rules, this.#rulesAtTheStart);
    // A rule that was hidden all along keeps whatever value the night has for it.
    const isHers = ([key]) => key in changed || (onShow.has(key) && onShow.get(key).control !== "length");
    const differs = Object.entries(differing(this.rules, rules));
    return {
      change_rules: Object.fromEntries(differs.filter(isHers)),
      ...differing(this.settingsToSend, settings),
    };
  }

  /** Takes her to the first problem on the form, if there is one. Resolves to whether there is none. */
  async check() {
    await this.#refresh(() => true);
    return !goToAProblem();
  }

  /** What is left to say about a refusal of this plan, once any problem has been shown at its control. */
  async explain(refusal) {
    return refusal.field && !(await this.check()) ? "" : refusal.message;
  }

  #askForPreview = debounce((isLatest) => this.#refresh(isLatest, PROBLEM_DELAY_MS));

  async #refresh(isLatest, problemDelayMs = 0) {
    const prizes = this.get("prizes").map(idOf);
    const { rules, paying, listed, play, settingsToSend: settings, computerPlayers } = this;
    const plan = { rules, paying, listed, play, settings, computer_players: computerPlayers };
    const answer = await call("POST", "/api/setup/preview", { ...plan, list_problems: true }).then(
      (preview) => ({ preview, problem: this.#withNoControl(preview.problems) }),
      (error) => ({ preview: null, problem: error.message }),
    );
    const before = this.preview?.problems ?? {};
    const hasNewProblem = Object.keys(answer.preview?.problems ?? {}).some((field) => !(field in before));
    if (hasNewProblem) await new Promise((resolve) => setTimeout(resolve, problemDelayMs));
    if (!isLatest()) return;
    Object.assign(this, answer);
    this.#previewedPrizes = prizes;
    this.redraw();
    if (hasNewProblem) revealProblems();
  }

  #withNoControl(problems) {
    const onShow = this.asked;
    const hasControl = (field) =>
      field === "computer_players" || onShow.has(field.replace(/^rules\./, "").split(".")[0]);
    return Object.entries(problems).find(([field]) => !hasControl(field))?.[1] ?? "";
  }
}

const editOf = (key, value) => ({ [isSetting(key) ? "settings" : "rules"]: { [key]: value } });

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
