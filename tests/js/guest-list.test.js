import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import {
  answersAbout,
  answersFromChoice,
  choiceFromAnswers,
  MAX_REMEMBERED,
  remember,
  rememberedAnswers,
} from "../../src/bunco/web/static/js/list/answers.js";
import { outcomeOf } from "../../src/bunco/web/static/js/list/outcome.js";
import { rosterForADraft, rosterFromADraft } from "../../src/bunco/web/static/js/list/roster.js";
import {
  editsFromADraft,
  guestOf,
  keyForANewRow,
  partiesOf,
  rowsOf,
  rowsToSend,
  withEdit,
} from "../../src/bunco/web/static/js/list/rows.js";

const roster = (fields) => ({ ...rosterFromADraft({}), ...fields });
const booking = (name, fields) => ({ name, ticket: "", order: "", email: "", ...fields });
const sent = (list, edits) => rowsToSend(rowsOf(list, edits)).map(guestOf);

/** The edits after each change in turn, to the row that has the name by then. */
const edited = (list, ...steps) =>
  steps.reduce((edits, [name, changes]) => {
    const row = rowsOf(list, edits).find((one) => one.name === name);
    return withEdit(edits, row, changes);
  }, {});

test("an accepted change was skipped if it remains under any id, or its guest has gone", () => {
  const refund = { id: "refunded-p1", kind: "refunded", player: "p1" };
  const doubted = { id: "gone-p1-she_came", kind: "gone", player: "p1", note: "She has come." };
  const [pat, otherPat] = [3, 4].map((line) => ({ kind: "new", name: "Pat", player: null, line }));
  const paid = { kind: "paid", player: "p2" };
  assert.deepEqual(
    outcomeOf([refund, pat, paid], [doubted, otherPat], (id) => id !== "p2"),
    { made: [pat], skipped: [doubted, { ...paid, note: "She is no longer on the list." }] },
  );
});

describe("editing the rows of a list", () => {
  const ann = { name: "Ann", paid: false, party: "Order 1", booking: booking("Ann", { order: "1" }) };
  const bea = { name: "Bea", paid: true };
  const cat = { name: "Cat", paid: false, booking: booking("Cat", { ticket: "7", coming: false }) };
  const list = roster({ guests: [ann, bea], not_coming: [cat] });

  test("an edited guest keeps her booking, and those who are not coming are sent too", () => {
    assert.deepEqual(sent(list, edited(list, ["Ann", { name: " Anne ", paid: true, party: "" }])), [
      { name: "Anne", paid: true, party: "", booking: ann.booking, listed_as: "Ann" },
      bea,
      { ...cat, coming: false },
    ]);
  });

  test("a struck row is sent only if it has a booking, and a refunded one can be put back", () => {
    const edits = edited(
      list,
      ["Ann", { coming: false }],
      ["Bea", { coming: false }],
      ["Cat", { coming: true }],
    );
    assert.deepEqual(sent(list, edits), [{ ...ann, coming: false }, cat]);
  });

  test("what is put back as it was read, and an emptied name, are no edits", () => {
    const steps = [
      ["Ann", { coming: false, name: "Anne" }],
      ["Anne", { coming: true, name: " " }],
    ];
    assert.deepEqual(edited(list, ...steps), {});
  });

  test("rows that she adds are sent last, in her order, once they have names", () => {
    const edits = {};
    for (const edit of [{ name: "Dot" }, {}, { name: "Eve", paid: false }])
      edits[keyForANewRow(edits)] = edit;
    assert.deepEqual(sent(roster({ guests: [bea] }), edits), [
      bea,
      { name: "Dot", paid: true },
      { name: "Eve", paid: false },
    ]);
  });

  test("an edit follows its person when another answer numbers the namesakes afresh", () => {
    const pat = (name, email) => ({ name, paid: true, booking: booking("Pat", { email }) });
    const edits = edited(roster({ guests: [pat("Pat", "a"), pat("Pat (2)", "b")] }), [
      "Pat (2)",
      { paid: false },
    ]);
    const again = roster({ guests: [pat("Pat", "b")], not_coming: [pat("Pat", "a")] });
    assert.deepEqual(
      sent(again, edits).map(({ booking, paid }) => [booking.email, paid]),
      [
        ["b", false],
        ["a", true],
      ],
    );
  });

  test("an edit to one of an order's unnamed seats changes that seat alone", () => {
    const seat = (number) => ({
      name: `Guest ${number} of Mei`,
      paid: true,
      booking: booking("", { order: "5" }),
    });
    const edits = edited(roster({ guests: [seat(1), seat(2)] }), ["Guest 2 of Mei", { name: "Lou" }]);
    const names = sent(roster({ guests: [seat(1), seat(2), seat(3)] }), edits).map(({ name }) => name);
    assert.deepEqual(names, ["Guest 1 of Mei", "Lou", "Guest 3 of Mei"]);
  });

  test("a draft gives back the same guests, and a spoiled field costs only itself", () => {
    const edits = edited(list, ["Bea", { party: "Order 1" }]);
    const draft = JSON.parse(JSON.stringify({ file: rosterForADraft(list), edits }));
    draft.file.guests.push(null, { name: 7 });
    Object.values(draft.edits)[0].paid = "no";
    const guests = sent(rosterFromADraft(draft.file), editsFromADraft(draft.edits));
    assert.deepEqual(guests, [ann, { ...bea, party: "Order 1" }, { ...cat, coming: false }]);
  });

  test("somebody alone in her party is not counted as one", () => {
    const guests = [ann, { name: "Dot", party: "Order 2" }, bea, { name: "Eve", party: "Order 1" }];
    assert.deepEqual(partiesOf(guests), [["Order 1", ["Ann", "Eve"]]]);
  });
});

describe("answers kept for the next export", () => {
  const items = new Map();
  const storage = { getItem: (name) => items.get(name), setItem: (name, text) => items.set(name, text) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  beforeEach(() => items.clear());

  const headed = (...headings) =>
    roster({ columns: headings.map((heading, place) => ({ letter: "ABCD"[place], heading })) });

  test("the oldest answers make way, and one that is given again is new again", () => {
    const keys = Array.from({ length: MAX_REMEMBERED }, (_, place) => String(9000 - place));
    for (const key of keys) remember({ [key]: 1 });
    remember({ 9000: 2 });
    remember({ abc: 3 });
    const kept = rememberedAnswers();
    assert.deepEqual([kept[9000], kept[8999], kept[8998], kept.abc], [2, undefined, 1, 3]);
    assert.equal(Object.keys(kept).length, MAX_REMEMBERED);
  });

  test("another version, and whatever the server would refuse, are ignored", () => {
    items.set("list-answers", JSON.stringify({ version: 2, answers: [["a1", 1]] }));
    assert.deepEqual(rememberedAnswers(), {});
    const answers = [["a1", 1], ["x", 1], ["b2", 1000], ["c3", "1"], null];
    items.set("list-answers", JSON.stringify({ version: 1, answers }));
    assert.deepEqual(rememberedAnswers(), { a1: 1 });
  });

  test("her columns are used again under the same headings, and under no others", () => {
    const choice = { name: ["C", "B"], quantity: "" };
    const answers = answersFromChoice(headed("Qty", "Last", "First"), choice);
    assert.deepEqual(choiceFromAnswers(headed("QTY", "Last", "First"), answers), choice);
    assert.deepEqual(choiceFromAnswers(headed("Qty", "First", "Last"), answers), {});
    assert.deepEqual(answersFromChoice(headed("", ""), choice), {});
  });

  test("her sheet is found first, and then its columns", () => {
    const on = (sheet) => ({ ...headed("Qty", "Who"), sheets: ["Sums", "Guests"], used: { sheet } });
    const answers = {
      ...answersFromChoice(on("Sums"), { sheet: "Guests" }),
      ...answersFromChoice(on("Guests"), { name: ["B"] }),
    };
    assert.deepEqual(choiceFromAnswers(on("Sums"), answers), { sheet: "Guests" });
    assert.deepEqual(choiceFromAnswers(on("Guests"), answers), { sheet: "Guests", name: ["B"] });
  });

  test("only answers about this list go to the night, so a plain list sends none", () => {
    const categories = [{ asks: [{ key: "a1" }, { key: "b2" }] }];
    assert.deepEqual(answersAbout(roster({ categories }), { a1: 0, c3: 1 }), { a1: 0 });
    assert.deepEqual(answersAbout(roster({}), { a1: 0, c3: 1 }), {});
  });
});
