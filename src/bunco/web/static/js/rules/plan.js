// The rules being chosen, and what the server makes of them: “Our rules” and the payout.

import { debounce } from "../lib/debounce.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";

const SETTINGS = [
  { key: "buy_in_cents", question: "The buy-in, in cents" },
  { key: "charity_percent", question: "The charity’s part" },
  { key: "pace_ms", question: "The time between rolls, in thousandths of a second" },
  { key: "idle_seconds", question: "Seconds to wait" },
  { key: "computer_players", question: "Computer players" },
];

export class Plan {
  /** What is in the boxes that hold text, as typed, until other rules are picked. */
  typed = {};
  preview = null;
  problem = "";

  computers = 0;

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
    this.keptFor = settings.kept_for;
    this.listed = listed;
    const buyInCents = settings.buy_in_cents;
    this.play = play;
    this.checkIn = settings.check_in;
    this.charityPercent = settings.charity_percent;
    this.paceMs = settings.pace_ms;
    this.idleSeconds = settings.idle_seconds;
    this.rules = structuredClone(rules);
    this.buyIn = buyInCents ? (buyInCents / 100).toFixed(buyInCents % 100 ? 2 : 0) : "";
    this.hideStandings = settings.hide_standings;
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
  get settings() {
    if (this.buyInCents === null) throw new Error("The buy-in should be an amount such as 5 or 7.50.");
    return {
      rules: this.rules,
      buy_in_cents: this.buyInCents,
      hide_standings: this.hideStandings,
      check_in: this.checkIn,
      charity_percent: this.charityPercent,
      pace_ms: this.paceMs,
      idle_seconds: this.idleSeconds,
    };
  }

  /** Too many for the host to know by sight who has come. */
  get crowd() {
    return this.listed > 24;
  }

  get opening() {
    return {
      ...this.settings,
      play: this.play,
      computer_players: this.play === "virtual" ? this.computers : 0,
    };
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

  set(key, value) {
    this.change({ rules: { ...this.rules, [key]: value } });
  }

  change(changes) {
    Object.assign(this, changes);
    if (changes.rules) this.usual = false;
    this.#askForPreview();
    this.redraw();
  }

  #askForPreview = debounce(async (isLatest) => {
    let [preview, problem] = [null, ""];
    try {
      const { rules, buy_in_cents, charity_percent } = this.settings;
      preview = await call("POST", "/api/setup/preview", {
        rules,
        buy_in_cents,
        charity_percent,
        paying: this.paying,
      });
    } catch (error) {
      problem = inPlainWords(error.message);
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

/** The server names an option by its key, which suits a file. On the form she saw its question. */
export function inPlainWords(message) {
  const { askedFirst, withThePrizes, more } = given.form;
  const named = (key) => new RegExp(`^(Each number in )?${key}(\\.\\w+)?(?= )`);
  const option = [...askedFirst, ...withThePrizes, ...more, ...SETTINGS].find(({ key }) =>
    named(key).test(message),
  );
  return option ? message.replace(named(option.key), `$1“${option.question}”`) : message;
}
