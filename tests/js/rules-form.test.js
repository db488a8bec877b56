import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { prizesIn, withAdded } from "../../src/bunco/web/static/js/rules/prize-rows.js";
import { numberIn, readFaces, UNITS } from "../../src/bunco/web/static/js/rules/typing.js";

describe("numbers as people type them", () => {
  const readable = {
    whole: { " 21 ": 21, "1,000": 1000, "14 points": 14, "２１": 21, "21.": 21 },
    percent: { "25%": 25, "25 percent": 25, 10: 10 },
    dollars: {
      $10: 1000,
      "10.50": 1050,
      "$1,000": 100_000,
      "7,5": 750,
      ".29": 29,
      "50¢": 50,
      "$ 5 each": 500,
    },
    minutes: { 5: 300, 2.5: 150, "2:30": 150, "3 min": 180, "90 seconds": 90 },
    milliseconds: { 0.5: 500, "2 s": 2000 },
  };
  const unreadable = {
    whole: ["2.5", "-1", "2 or 3", "1e3", "1 0", "$5", "9".repeat(30)],
    percent: ["12.5%", "$25"],
    dollars: ["1.234", "1,0000", "5%", "$", "€5", "5-10"],
    minutes: ["2:75", "1 hour"],
  };

  test("each is read in its option's own unit, and again from how it is written", () => {
    for (const [unit, examples] of Object.entries(readable)) {
      for (const [text, value] of Object.entries(examples)) {
        assert.equal(numberIn(text, { unit }), value, text);
        assert.equal(numberIn(UNITS[unit].write(value), { unit }), value, text);
      }
    }
  });

  test("what would need a guess stays text", () => {
    for (const [unit, texts] of Object.entries(unreadable)) {
      for (const text of texts) assert.equal(numberIn(text, { unit }), text);
    }
  });

  test("an empty box is 0 only where 0 means none", () => {
    assert.deepEqual([numberIn(" ", {}), numberIn("", { blank_is_zero: true })], [null, 0]);
  });

  test("dice faces are lists, runs or both", () => {
    for (const text of [
      "2-6",
      "2 to 6",
      "2–6",
      "2 — 6",
      "23456",
      "2,3,4, 5 and 6",
      "2-3-4-5-6",
      "2-4, 5 6",
    ]) {
      assert.deepEqual(readFaces(text), [2, 3, 4, 5, 6], text);
    }
    assert.deepEqual(readFaces("6 6 6"), [6, 6, 6]);
    assert.deepEqual(readFaces("2-4-6"), [2, 4, 6]);
    assert.deepEqual(readFaces("1-3, 3-1"), [1, 2, 3, 3, 2, 1]);
    for (const text of ["1-12", "2-", "sixes", "6x3"]) assert.equal(readFaces(text), undefined, text);
  });
});

describe("what a prize pays", () => {
  const kinds = { ranked: {}, each: { eachTime: true }, draw: { comesLast: true } };
  const row = (share, amount, kind = "ranked") => ({ kind, label: "", share, cents: null, place: 1, amount });
  const paid = (...rows) => prizesIn(rows, kinds).map(({ share, cents }) => cents ?? `${share} parts`);
  const typed = (...amounts) => paid(...amounts.map((amount) => row(5, amount)));

  test("shares that she has not touched stay as they are", () => {
    assert.deepEqual(paid(row(20), row(15, "$10"), row(10)), ["20 parts", 1000, "10 parts"]);
  });

  test("those that take the rest take it equally, and an empty amount takes nothing", () => {
    assert.deepEqual(paid(row(20, "The rest"), row(5, "rest"), row(5, "")), [
      "1 parts",
      "1 parts",
      "0 parts",
    ]);
  });

  test("the rest leaves nothing for parts that she did not type", () => {
    assert.deepEqual(paid(row(20, "$20"), row(15, "the rest"), row(10)), [2000, "1 parts", "0 parts"]);
    assert.deepEqual(paid(row(20, "2 parts"), row(15, "the rest")), ["2 parts", "2 parts"]);
  });

  test("percentages and fractions are exact", () => {
    assert.deepEqual(typed("1/2", "¼", "5 bucks", "1/4"), ["2 parts", "1 parts", 500, "1 parts"]);
    assert.deepEqual(typed("50%", "30%", "20%"), ["5 parts", "3 parts", "2 parts"]);
    assert.deepEqual(typed("half", "a third", "the rest"), ["3 parts", "2 parts", "1 parts"]);
    assert.deepEqual(paid(row(1, "25%"), row(2), row(1)), ["1 parts", "2 parts", "1 parts"]);
  });

  test("percentages that do not add up are left for the server to refuse", () => {
    assert.deepEqual(typed("50%", "30%"), ["50% parts", "30% parts"]);
    assert.deepEqual(typed("100%", "the rest"), ["100% parts", "1 parts"]);
  });

  test("a prize that was saved as the rest keeps it when another is added", () => {
    const saved = [{ ...row(1), cents: 2000 }, row(1)];
    assert.deepEqual(paid(...withAdded(saved, "draw", "new", kinds)), [2000, "1 parts", "0 parts"]);
  });

  test("a prize for each time cannot take the rest", () => {
    assert.deepEqual(paid(row(1, "the rest", "each")), ["the rest"]);
  });

  test("a new prize gets as much as the smallest", () => {
    const added = (...rows) => withAdded(rows, "draw", "new", kinds).at(-1).share;
    assert.deepEqual([added(), added(row(1)), added(row(20), row(5), row(0))], [1, 1, 5]);
  });
});
