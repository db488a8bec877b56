// A table's Undo button, which says what it will take back.

import { h } from "../lib/dom.js";
import { night } from "../night/night.js";

const JUST_UNDONE_MS = 4000;
let offered = null;
let undoneElsewhere = null;

export function undoButton(scorer) {
  const entry = scorer.lastEntry;
  // Disable Undo briefly when somebody else has just used it, or the slower of two would undo a second entry.
  const gone = offered?.round === scorer.at.round && offered.order > (scorer.table.last_entry?.order ?? 0);
  if (gone) undoneElsewhere = { text: offered.text, at: performance.now() };
  offered = entry?.order ? { ...entry, round: scorer.at.round } : null;
  if (performance.now() - undoneElsewhere?.at < JUST_UNDONE_MS && !scorer.pending.length) {
    night.redrawIn("undone", 500);
    return undoLabelled("Already undone", undoneElsewhere.text);
  }
  return undoLabelled("Undo", entry?.text ?? "Nothing yet", entry && (() => scorer.undo(entry)));
}

function undoLabelled(label, text, undo) {
  const onclick = () => {
    if (!undo) return;
    offered = null;
    undo();
  };
  return h(
    "button.button.undo",
    { type: "button", "aria-disabled": !undo, onclick },
    h("strong", label),
    " ",
    h("span", text),
  );
}
