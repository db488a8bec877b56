// @ts-check
// The results, to send to the group or to keep.

import { drawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { openLiveDialog } from "../night/live-dialog.js";
import { night } from "../night/night.js";
import { link } from "../parts/basics.js";
import { clubDialogLink } from "../parts/club.js";
import { ShareBox } from "../parts/share.js";
import { paperSize, paperSizeField } from "./printing.js";

export function openResults() {
  const shareBox = new ShareBox("Bunco night", drawDialog);
  const body = (/** @type {string} */ summary) => [
    shareBox.view("To paste into a group chat", summary),
    paperSizeField(),
    link("Results as a PDF", `${night.path}/results.pdf?paper=${paperSize()}`),
    h(
      "div.pairs",
      link("Excel file", `${night.path}/results.xlsx`),
      link("CSV file", `${night.path}/results.csv`),
    ),
    link("Download the night", `${night.path}/file`),
    clubDialogLink(),
  ];
  openLiveDialog("Results", "/results.txt", body, summaryVersion);
}

/** Downloads are rate-limited, so the summary is not fetched again for every tap in the room. */
function summaryVersion() {
  const { phase, round, prizes, pot, accounts, door_prizes: doorPrizes } = night.view;
  const { lines, buy_ins_cents: buyIns, owed_cents: owed, notes } = accounts;
  return JSON.stringify([phase, round, prizes, pot, doorPrizes, lines, buyIns, owed, notes]);
}
