// A guest's own score card. It needs no server, and draws only what is stored.

import { allCards, saveCard } from "../card/cards.js";
import { button, die, ignoreDoubleTaps } from "../card/controls.js";
import { correction } from "../card/correction.js";
import { advice, keepOnDevice, unsavedNotice } from "../card/keeping.js";
import { currentRound, roundAt } from "../card/model.js";
import { pad, targetsButton } from "../card/pad.js";
import { openedNight, pastNights, pastNightTools, removalNotice } from "../card/past-nights.js";
import { sheet } from "../card/sheet.js";
import { changeTonight, finishTonight, tonightsCard } from "../card/tonight.js";
import { NUMBERS, nightName } from "../card/words.js";
import { draw, h } from "../lib/dom.js";

const app = document.getElementById("app");
const dialog = document.querySelector("dialog");
let correcting = { id: "", index: 0 };

/** The dialog keeps to its card, even if another tab finishes it. A fresh card is not stored yet. */
const storedCardInDialog = () => allCards().find((card) => card.id === correcting.id);

function correct(index) {
  correcting = { id: (openedNight() ?? tonightsCard()).id, index };
  redraw();
  dialog.showModal();
}

function edit(change) {
  const card = storedCardInDialog();
  if (card && card.id !== tonightsCard().id) saveCard(change(card));
  else changeTonight(change);
}

function finish() {
  const { id } = tonightsCard();
  finishTonight();
  location.hash = id;
}

const banner = (face, title, detail) =>
  h(
    "header",
    die(face),
    h("div", { "aria-live": "polite" }, h("h1", { tabindex: -1 }, title), h("p", detail)),
  );

function tonightsPage(card) {
  const index = currentRound(card);
  const { set, target } = roundAt(card, index);
  return [
    banner(target, ["Rolling ", h("em", NUMBERS[target])], `Set ${set} · Round ${index + 1}`),
    h(
      "div.spread",
      h("div.stack", pad(card, correct), unsavedNotice(), removalNotice()),
      sheet(card, index, correct),
      h(
        "div.stack",
        h(
          "div.buttons",
          index > 0 && targetsButton(card),
          card.rounds[0] && button("Finish this card", finish),
        ),
        pastNights(card),
        advice(),
        h("a.button.plain", { href: "../" }, "Host a night of your own"),
      ),
    ),
  ];
}

const pastPage = (card) => [
  banner(6, nightName(card), "Your score card"),
  h("div.spread", h("div.stack", unsavedNotice(), pastNightTools(card)), sheet(card, null, correct)),
];

function redraw() {
  const past = openedNight();
  draw(app, past ? pastPage(past) : tonightsPage(tonightsCard()));
  draw(
    dialog,
    correction(storedCardInDialog() ?? tonightsCard(), correcting.index, edit, () => dialog.close()),
  );
}

addEventListener("hashchange", () => {
  dialog.close();
  redraw();
  scrollTo(0, 0);
  app.querySelector("h1").focus();
});
// A click reaches the window after its button has done its work. The rest mean another tab, or time passing.
for (const type of ["click", "storage", "pageshow", "visibilitychange"]) addEventListener(type, redraw);

ignoreDoubleTaps();
redraw();
keepOnDevice();
