// Says when taps are waiting for the Wi-Fi, and which were refused.

import { h } from "../lib/dom.js";
import { button } from "./basics.js";
import { count } from "./words.js";

export function connectionNotice({ feed, outbox }) {
  const waiting = outbox.unsent.filter((tap) => tap.text).length;
  const why = outbox.stuck?.status ? outbox.stuck.message : "No connection.";
  const words = waiting ? `${why} ${count(waiting, "tap")} waiting to be sent.` : `${why} Trying again…`;
  return h("div", { role: "status" }, (outbox.stuck || !feed.connected) && h("p.notice.offline", words));
}

export function refusalNotice(night) {
  const { refused } = night.outbox;
  const dismiss = () => {
    night.outbox.refused = [];
    night.problem = null;
    night.redraw();
  };
  const reasons = [...new Set(refused.map((tap) => tap.refusal.why))];
  const notice = () =>
    h(
      "div.notice.stack",
      night.problem && h("p", night.problem),
      reasons.map((why) => [h("p", h("strong", "Not counted. "), why), tapList(refused, why)]),
      refused.some((tap) => tap.reported) &&
        !refused.some((tap) => tap.action.entries) &&
        h("p", "The host can still count anything that is missing."),
      button("OK", dismiss),
    );
  return h("div", { role: "alert" }, (night.problem || refused.length > 0) && notice());
}

function tapList(refused, why) {
  return countedList(refused.filter((tap) => tap.refusal.why === why).map((tap) => tap.text));
}

/** A list in which repeats are counted: “+1 for Ann & Bea × 6”. */
export function countedList(texts) {
  const times = new Map();
  for (const text of texts) times.set(text, (times.get(text) ?? 0) + 1);
  return h(
    "ul.bullets",
    [...times].map(([text, n]) => h("li", n > 1 ? `${text} × ${n}` : text)),
  );
}
