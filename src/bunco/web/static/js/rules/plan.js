// The rules and settings being chosen, and what the server makes of them: “Our rules” and the payout.

import { debounce } from "../lib/debounce.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";

/** Settings whose boxes are on the form only with virtual dice. */
const VIRTUAL_ONLY = ["pace_ms", "idle_seconds"];

/** The server's description of a setting, or undefined if `key` is not one that the form may send. */
export const settingOption = (key) => given.form.settingOptions.find((option) => option.key === key);

export class Plan {
  /** What is in the boxes that hold text, as typed, until other rules are picked. */
  typed = {};
  preview = null;
  problem = "";

  computers = 0;
  #initialSettings;

  constructor(
    {
      rules,
      play = "tally",
      settings = given.form.settings,
      paying = 0,
      listed = 0,
      forAClub = false,
      usual = false,
    },
    redraw,
  ) {
    this.forAClub = forAClub;
    /** Whether she has chosen nothing yet, and her saved rules are still on their way. */
    this.usual = usual;
    this.listed = listed;
    this.play = play;
    this.rules = structuredClone(rules);
    /** The value of each setting, by key. The buy-in being typed is in `buyIn`. */
    this.settings = settings;
    this.#initialSettings = settings;
    const buyInCents = settings.buy_in_cents;
    this.buyIn = buyInCents ? (buyInCents / 100).toFixed(buyInCents % 100 ? 2 : 0) : "";
    this.paying = paying;
    this.redraw = redraw;
    this.#askForPreview();
  }

  /** Her saved rules belong to the page, so that the next plan on it has those that this one saved. */
  get saved() {
    return given.form.saved;
  }

  set saved(choices) {
    given.form.saved = choices;
  }

  /** Null when what was typed is not an amount. */
  get buyInCents() {
    const amount = this.buyIn.replace(/[$\s]/g, "").replace(/,(?=\d{1,2}$)/, ".");
    return /^\d{0,5}(\.\d{0,2})?$/.test(amount) && amount !== "." ? Math.round(Number(amount) * 100) : null;
  }

  /** The fields that opening a night and changing its rules both take. Throws if one is not fit to send. */
  get fields() {
    return { rules: this.rules, ...this.#settingsToSend };
  }

  get #settingsToSend() {
    if (this.buyInCents === null) throw new Error("The buy-in should be an amount such as 5 or 7.50.");
    const values = { ...this.settings, buy_in_cents: this.buyInCents };
    // Ignore what is in a box that is no longer shown, since she could not put it right.
    if (this.play !== "virtual") for (const key of VIRTUAL_ONLY) values[key] = this.#initialSettings[key];
    return Object.fromEntries(given.form.settingOptions.map(({ key }) => [key, values[key]]));
  }

  get computerPlayers() {
    return this.play === "virtual" ? this.computers : 0;
  }

  /** Too many for the host to know by sight who has come. */
  get crowd() {
    return this.listed > 24;
  }

  get opening() {
    return { ...this.fields, play: this.play, computer_players: this.computerPlayers };
  }

  get known() {
    return [...this.saved, ...given.form.presets];
  }

  /** The saved rules or preset that these rules are, if they have not been changed. */
  get match() {
    const same = ({ rules }) => canonical(rules) === canonical(this.rules);
    return this.known.includes(this.picked) && same(this.picked) ? this.picked : this.known.find(same);
  }

  pick(choice) {
    this.change({ picked: choice, rules: structuredClone(choice.rules), typed: {} });
  }

  /** The value of a rule or a setting. */
  get(key) {
    return (settingOption(key) ? this.settings : this.rules)[key];
  }

  set(key, value) {
    if (settingOption(key)) this.change({ settings: { ...this.settings, [key]: value } });
    else this.change({ rules: { ...this.rules, [key]: value } });
  }

  change(changes) {
    Object.assign(this, changes);
    if (changes.rules) this.usual = false;
    this.#askForPreview();
    this.redraw();
  }

  /** Words for a refusal of this plan. Only the preview names a field by its question on the form. */
  async explain(refusal) {
    const [key] = refusal.field?.split(".") ?? [];
    if (key !== "rules" && key !== "computer_players" && !settingOption(key)) return refusal.message;
    return this.#fetchPreview().then(
      () => refusal.message,
      (problem) => (problem.field ? problem : refusal).message,
    );
  }

  async #fetchPreview() {
    return call("POST", "/api/setup/preview", {
      rules: this.rules,
      paying: this.paying,
      settings: this.#settingsToSend,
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

function canonical(value) {
  const sorted = (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted);
}
