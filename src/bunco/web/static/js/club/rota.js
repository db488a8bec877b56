// @ts-check
// Whose turn it is to host, and a turn that nobody has.

import { confirmThat, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, spokenButton } from "../parts/basics.js";
import { checkbox } from "../parts/fields.js";
import { club } from "./club.js";
import { openHosts } from "./meeting.js";

/** @import { View } from "./view.js" */

/** @param {View} view */
export function missingHost({ calendar, rota }) {
  const meeting = calendar.ahead.find(({ id }) => id === calendar.without_a_host);
  if (!meeting) return null;
  const closeUp = () =>
    confirmThat(
      "Move everybody up?",
      "The open turn goes, and those after it each host one meeting sooner. Tell them their new dates.",
      "Move them up",
      () => club.change("set_rota", { rota: rota.filter(Boolean) }),
    );
  return h(
    "section.card.late.stack",
    { "aria-label": "A meeting with no host" },
    h("p", h("strong", `Nobody hosts ${meeting.when} yet.`)),
    button("Choose a host", () => openHosts(meeting)),
    calendar.can_close_up && !meeting.extra && button("Move everybody up a turn", closeUp, "plain"),
  );
}

export function openRota() {
  /** @param {(string | null)[]} rota */
  const set = (rota) => club.change("set_rota", { rota }, { stay: true });
  openDialog("Hosting order", () => {
    const { rota } = club.view;
    /** @type {(id: string | null, place: number) => unknown} */
    const line = (id, place) => {
      const name = club.member(id)?.name ?? "An open turn";
      const hosts = place < rota.length;
      const others = rota.filter((_, other) => other !== place);
      const earlier = () => set([...others.slice(0, place - 1), id, ...others.slice(place - 1)]);
      return h(
        "li",
        { key: id ?? place },
        checkbox(name, { ".checked": hosts, onchange: () => set(hosts ? others : [...rota, id]) }),
        hosts && place > 0 && spokenButton("↑", `${name} hosts earlier`, earlier, "plain"),
      );
    };
    const off = club.ofKind("member").filter(({ id }) => !rota.includes(id));
    return [
      h("p", "From the coming meeting on. Hosts that you have swapped or chosen stay as they are."),
      h("ol.lines", [...rota, ...off.map(({ id }) => id)].map(line)),
    ];
  });
}
