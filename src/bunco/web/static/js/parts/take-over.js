// @ts-check
// The computer that runs Bunco can always become the host's, whatever name or key its browser holds already.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { call } from "../lib/http.js";
import { given } from "../lib/page.js";
import { button } from "./basics.js";

/** @type {(hosting: boolean, extra?: string) => unknown} Nothing, for a host or on any other device. */
export const takeOverButton = (hosting, extra = "") =>
  given.ownMachine && !hosting && button("Host from this computer", takeOver, extra);

async function takeOver() {
  try {
    await call("POST", `/api/nights/${given.code}/take-over`);
    edition.go(`/${given.code}/host`);
  } catch (error) {
    openDialog("That did not work", () => h("p", /** @type {Error} */ (error).message));
  }
}
