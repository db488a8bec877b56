// Saving and restoring a copy from the start page, where the browser is all that keeps her nights.

import { draw } from "../lib/dom.js";
import { CopySaver } from "./copy.js";
import { FileOpener } from "./opener.js";

/** @type {(place: HTMLElement, onRestored: () => void) => void} */
export function offerSafekeeping(place, onRestored) {
  const redraw = () => draw(place, saver.view(), opener.view("Open a file or restore a copy"));
  const saver = new CopySaver(redraw);
  const opener = new FileOpener(redraw, onRestored);
  redraw();
}
