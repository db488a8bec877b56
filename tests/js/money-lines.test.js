import assert from "node:assert/strict";
import { test } from "node:test";
import { repeats, withWaiting } from "../../src/bunco/web/static/js/host/money-lines.js";

const raffle = { id: "a", kind: "income", label: "Raffle", cents: 4000 };
const hall = { id: "b", kind: "cost", label: "Hall", cents: 900 };
const adding = (line, more) => ({ type: "add_money", ...line, ...more });

test("a line on its way is shown once, even if only the answer was lost", () => {
  assert.deepEqual(withWaiting([raffle], [adding(raffle), { id: "x", type: "pause" }, adding(hall)]), [
    raffle,
    { ...hall, waiting: "adding" },
  ]);
});

test("a correction takes its line's place, and a removal marks its line", () => {
  const corrected = { ...raffle, id: "c", cents: 4500 };
  const actions = [adding(corrected, { instead_of: "a" }), { id: "d", type: "remove_money", line: "b" }];
  assert.deepEqual(withWaiting([raffle, hall], actions), [
    { ...corrected, waiting: "adding" },
    { ...hall, waiting: "removing" },
  ]);
});

test("a line repeats another of the same kind, name and amount", () => {
  const other = (change) => repeats({ ...raffle, id: "z", ...change }, [raffle, hall]);
  assert.ok(other({ label: " RAFFLE" }));
  assert.deepEqual([{ cents: 4001 }, { kind: "cost" }, { label: "Bar" }, { id: "a" }].filter(other), []);
});
