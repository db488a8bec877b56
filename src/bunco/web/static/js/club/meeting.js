// @ts-check
// Changing one meeting, and adding more.

import { choiceButtons, drawDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, form, select, submitButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { byName } from "../parts/words.js";
import { club } from "./club.js";
import { dateFields, datesIn } from "./schedule-fields.js";
import { onHerClocks, when } from "./when.js";

/** @import { Meeting } from "./view.js" */

/** @param {Meeting} meeting */
export function openMeeting(meeting) {
  const { id, skipped, moved, extra, passed, has_night: hasNight } = meeting;
  /** @param {boolean} skipped */
  const skip = (skipped) => () => club.change("skip", { meeting: id, skipped });
  const canGo = !(skipped || hasNight);
  openDialog(when(meeting), () =>
    choiceButtons([
      canGo && !passed && ["Swap hosts with another meeting", () => openSwap(meeting)],
      !skipped && ["Choose the host and a co-host", () => openHosts(meeting)],
      ["Move it to another day", () => openMove(meeting)],
      moved && !skipped && ["Put it back on its usual day", () => club.change("move", { meeting: id })],
      canGo && [passed ? "It did not take place" : "Skip this meeting", skip(true)],
      skipped && ["It is on after all", skip(false)],
      extra &&
        !hasNight && [
          "Take it off the calendar",
          () => club.change("drop_meeting", { meeting: id }),
          "plain",
        ],
    ]),
  );
}

/** @param {Meeting} meeting */
function openSwap({ id, when }) {
  const others = club.view.calendar.ahead.filter(
    (other) => other.id !== id && !other.skipped && !other.has_night,
  );
  /** @param {Meeting} other */
  const swap = (other) => [
    `${other.where}: ${other.when}`,
    () => club.change("swap_hosts", { meetings: [id, other.id] }),
  ];
  openDialog(`Swap ${when} with…`, () =>
    others.length > 0 ? choiceButtons(others.map(swap)) : h("p", "There is no other meeting yet."),
  );
}

/** @param {Meeting} meeting */
export function openHosts({ id, hosts, when }) {
  const able = club.view.members.filter((member) => member.kind !== "former" || hosts.includes(member.id));
  const people = [["", "Nobody"], ...able.sort(byName).map((member) => [member.id, member.name])];
  /** @param {FormData} values */
  const save = (values) =>
    club.change("set_hosts", { meeting: id, hosts: values.getAll("host").filter(Boolean) });
  openDialog(when, () =>
    form(
      save,
      select("Host", people, { name: "host", chosen: hosts[0] }),
      select("Co-host", people, { name: "host", chosen: hosts[1] }),
      submitButton("Save"),
    ),
  );
}

/** @param {Meeting} meeting */
function openMove(meeting) {
  const { id, starts, zone, answered, has_night: hasNight } = meeting;
  /** @param {FormData} values */
  const save = (values) =>
    club.change("move", {
      meeting: id,
      to: `${values.get("day")}T${values.get("at")}`,
      ask_again: values.has("again"),
    });
  const clocks = onHerClocks(meeting) ? `Time (${zone})` : "Time";
  openDialog(`Move ${when(meeting)}`, () =>
    form(
      save,
      field("New day", { name: "day", type: "date", required: true, value: starts.slice(0, 10) }),
      field(clocks, { name: "at", type: "time", required: true, value: starts.slice(11, 16) }),
      answered && !hasNight && checkbox("Forget the answers, and ask everybody again", { name: "again" }),
      submitButton("Move it"),
    ),
  );
}

export function openAddDates() {
  const dates = [""];
  /** @param {FormData} values */
  const save = (values) =>
    club.change("add_meetings", { starts: datesIn(values).map((day) => `${day}T${values.get("at")}`) });
  const at = club.view.terms.schedule.at.slice(0, 5);
  openDialog("Add dates", () =>
    form(
      save,
      dateFields(dates, drawDialog),
      field("Time", { name: "at", type: "time", required: true, value: at }),
      submitButton("Add them"),
    ),
  );
}
