// The prizes in the order they are decided, each with its share, its gift and what it would pay.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { field, select, spokenButton } from "../parts/basics.js";
import { money } from "../parts/words.js";

const { prizeNames, lastPrize, maxLabel, maxShare } = given.form;
const NEW_SHARE = 5;

export function prizeList(plan, { question }) {
  const { prizes } = plan.rules;
  const set = (list) => plan.set("prizes", list);
  const add = ({ target }) => {
    const list = [...prizes, { kind: target.value, share: NEW_SHARE, label: "" }];
    set(list.sort((a, b) => (a.kind === lastPrize) - (b.kind === lastPrize)));
  };
  const unused = Object.entries(prizeNames).filter(([kind]) => !prizes.some((prize) => prize.kind === kind));
  const options = [["", "Choose one…"], ...unused];
  return h(
    "fieldset.stack",
    h("legend", question),
    h(
      "ol.prize-list",
      prizes.map((prize, place) => prizeRow(plan, prize, place, set)),
    ),
    unused.length > 0 && select("Add a prize", options, { ".value": "", onchange: add }),
  );
}

function prizeRow(plan, prize, place, set) {
  const { prizes } = plan.rules;
  const name = prizeNames[prize.kind];
  const change = (changes) =>
    set(prizes.map((other) => (other === prize ? { ...prize, ...changes } : other)));
  const others = prizes.filter((other) => other !== prize);
  const moveUp = () => set([...others.slice(0, place - 1), prize, ...others.slice(place - 1)]);
  const cents = plan.preview?.pot_cents > 0 ? plan.preview.prize_cents[place] : undefined;
  return h(
    "li",
    { key: prize.kind },
    h(
      "div.row",
      h("p", h("strong", name), " ", h("span.pays", cents !== undefined && money(cents))),
      place > 0 && prize.kind !== lastPrize && spokenButton("↑", `Decide ${name} earlier`, moveUp, "plain"),
      spokenButton("✕", `Remove ${name}`, () => set(others), "plain"),
    ),
    h(
      "div.row",
      field(["Shares", h("span.unseen", ` for ${name}`)], {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: maxShare,
        ".value": prize.share,
        oninput: ({ target }) => change({ share: Number(target.value) }),
      }),
      field(["Gift, if any", h("span.unseen", `, for ${name}`)], {
        maxlength: maxLabel,
        ".value": prize.label,
        oninput: ({ target }) => change({ label: target.value }),
      }),
    ),
  );
}
