// @ts-check
// Starting a meeting's night, and the way into one that is open.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { stored } from "../lib/storage.js";
import { button, form, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { byName } from "../parts/words.js";
import { club } from "./club.js";
import { directions, when } from "./when.js";

/** @import { Next, OpenNight } from "./view.js" */

/** @param {OpenNight} night */
export function openNightCard(night) {
  const { code, meeting, is_on: isOn, you_run_it: runsIt } = night;
  const seat = () => club.enter(code, `/${code}`);
  const run = () => club.enter(code, night.on_paper ? `/${code}/sheets` : undefined);
  return h(
    "section.card.stack",
    { key: code, "aria-label": isOn ? "Tonight’s game" : "A night that is set up" },
    h("h2", isOn || !meeting ? "Tonight’s game" : when(meeting)),
    meeting && directions(meeting),
    !isOn && h("p", `This night is set up.${runsIt ? "" : " If your plans have changed, tell its host."}`),
    runsIt && button(night.on_paper ? "Type in the sheets" : "Run the night", run, "primary big"),
    !runsIt && button("Go to the game", seat, "primary big"),
    runsIt && night.you_play && !night.on_paper && button("Go to my seat", seat),
  );
}

/**
 * On the night, her link goes straight to her seat; so does a bookmark, the first time.
 * @param {boolean} byLink
 */
export function goToHerSeat(byLink) {
  const night = club.view.open_nights.find((open) => open.is_on && open.you_play && !open.on_paper);
  if (!night || edition.cameFrom?.startsWith(`/${night.code}`)) return;
  const hasToSeatTheRoom = night.you_run_it && night.phase === "lobby";
  const beenThere = club.view.you.secretary || stored(`entered/${night.code}`);
  if (!hasToSeatTheRoom && (byLink || !beenThere)) club.enter(night.code, `/${night.code}`);
}

/** @param {Next} next */
export function startButton(next) {
  const anotherIsOpen = club.view.open_nights.some(
    ({ phase, on_paper: onPaper }) => phase !== "prizes" && !onPaper,
  );
  const onclick = async () => {
    await club.caughtUp();
    const now = club.view.next;
    if (now?.id !== next.id) return;
    const isUnsure = now.coming.length > 0 && now.unanswered.length > 0;
    if (now.is_today && !isUnsure) start(now, []);
    else openStart(now, isUnsure);
  };
  return (
    (next.is_today || !anotherIsOpen) && button("Start the night", onclick, next.is_today ? "primary" : "")
  );
}

/** @type {(next: Next, members: unknown[]) => Promise<void>} */
async function start(next, members) {
  const started = await club.ask("POST", `/meetings/${next.id}/start`, { members });
  if (started) club.enter(started.night);
}

/** @type {(next: Next, isUnsure: boolean) => void} */
function openStart(next, isUnsure) {
  const silent = club.ofKind("member").filter(({ id }) => next.unanswered.includes(id));
  const boxes = silent
    .sort(byName)
    .map(({ id, name }) => checkbox(name, { name: "member", value: id, checked: next.hosts.includes(id) }));
  openDialog(next.is_today ? "Who else is here?" : "Start it now?", () =>
    form(
      (/** @type {FormData} */ values) => start(next, values.getAll("member")),
      !next.is_today &&
        h("p", `It is planned for ${when(next)}. Once it has started, it takes no more answers.`),
      isUnsure && h("fieldset", h("legend", "These have not answered. Tick any who will play."), boxes),
      submitButton("Start it now"),
    ),
  );
}
