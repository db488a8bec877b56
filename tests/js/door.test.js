import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { JSDOM } from "jsdom";
import { Doubts } from "../../src/bunco/web/static/js/door/doubts.js";
import {
  find,
  guestsIn,
  inOrder,
  numbered,
  owes,
  tableNames,
  walkInId,
} from "../../src/bunco/web/static/js/door/guests.js";
import { Sender } from "../../src/bunco/web/static/js/door/sender.js";
import { Problem } from "../../src/bunco/web/static/js/lib/problem.js";
import { matches, nameKey, sameName } from "../../src/bunco/web/static/js/parts/words.js";

const namesOf = (guests) => guests.map(({ name }) => name);
const edit = (player, change) => ({ type: "edit_player", player, ...change });
const add = (name, details) => ({ type: "add_player", name, unless_listed: true, ...details });

describe("the list", () => {
  const guests = [
    { id: "p1", name: "Mei Lin", party: "Mei Lin" },
    { id: "p2", name: "Guest 1 of Mei Lin", party: "Mei Lin", unnamed: true },
    { id: "p3", name: "Ann Cho", party: "Mei Lin" },
    { id: "p4", name: "Pat O’Hara", party: "Rotary" },
    { id: "p5", name: "Zoe Ames" },
  ];

  test("any apostrophe or hyphen is the same as any other", () => {
    for (const typed of ["Pat O'Hara", "pat o‘hara", "O´Hara, Pat", "Pat OHara"]) {
      assert.ok(sameName(typed, "Pat O’Hara"), typed);
    }
    assert.ok(sameName("Ann Smith–Lee", "Ann Smith Lee"));
    assert.ok(matches("Pat O’Hara", "o'hara"));
    assert.ok(!sameName("Pat O’Hara", "Pat"));
  });

  test("a key joins just the spellings that the server joins", () => {
    assert.equal(nameKey(" Pat  O’Hara–Strauß"), "pat o'hara-strauss");
    assert.notEqual(nameKey("Rosa Peña"), nameKey("Rosa Pena"));
  });

  test("a table has the server's label and its sponsor, in the plan and after the draw", () => {
    const tables = [{ number: 1, name: "Head table", label: "Head table (1)", seats: ["p1"] }];
    for (const view of [{ tables }, { tables: [], planned_chairs: tables }]) {
      assert.equal(tableNames({ ...view, sponsors: { 1: "Acme" } }).get("p1"), "Head table (1) · Acme");
    }
  });

  test("a name finds her first, and then her party", () => {
    const { named, others } = find(guests, "lin");
    assert.deepEqual([namesOf(named), namesOf(others)], [["Mei Lin"], ["Guest 1 of Mei Lin", "Ann Cho"]]);
    assert.deepEqual(namesOf(find(guests, "rotary").others), ["Pat O’Hara"]);
    assert.deepEqual(find(guests, "zoe").others, []);
  });

  test("somebody with no name is filed under her party", () => {
    const ids = inOrder(guests).map(({ id }) => id);
    assert.deepEqual(ids, ["p3", "p1", "p2", "p4", "p5"]);
  });

  test("a waiting walk-in is listed once, with her later taps, before and after the view has her", () => {
    const waiting = [add("Una O'Day", { paid: false }), edit(walkInId("Una O'Day"), { paid: true })];
    for (const players of [[], [{ id: "p1", name: "Una O’Day", paid: false }]]) {
      const listed = guestsIn({ players }, waiting).map(({ arrived, paid, waiting }) => [
        arrived,
        paid,
        waiting,
      ]);
      assert.deepEqual(listed, [[true, true, true]]);
    }
  });

  test("a namesake gets the first free number", () => {
    assert.equal(numbered([{ name: "Pat" }, { name: "pat (2)" }], "Pat"), "Pat (3)");
  });

  test("an alternate in a seat that was paid for owes nothing", () => {
    const view = { pot: { buy_in_cents: 500 }, sharing_a_buy_in: ["p2"] };
    assert.deepEqual([owes(view, { id: "p1" }), owes(view, { id: "p2" })], [true, false]);
  });
});

describe("a tap that has waited", () => {
  let view;
  let posted;
  let answers;
  let doubts;
  let sender;
  let keptTap;
  let reload;

  const refusal = (status, field) => new Problem(status, { detail: "No.", field });
  const send = (action, id = "a") => sender.send({ action: { id, ...action }, text: "A tap", at: 1 });
  /** As after a reload. */
  const kept = () => new Doubts("CODE").all.map(({ kind, name, wanted }) => [kind, name, wanted]);

  beforeEach(() => {
    globalThis.localStorage = new JSDOM("", { url: "http://laptop.test" }).window.localStorage;
    const players = [
      { id: "p1", name: "Ann", paid: true },
      { id: "p2", name: "Bea", paid: false, arrived: false },
      { id: "p3", name: "Rosa Peña", paid: true },
    ];
    view = { seq: 10, round: 0, players };
    posted = [];
    answers = [];
    doubts = new Doubts("CODE");
    const post = async (action) => {
      posted.push(action);
      const answer = answers.shift() ?? { seq: view.seq + 1 };
      if (answer instanceof Problem) throw answer;
      return answer;
    };
    const keep = (tap) => {
      keptTap = structuredClone(tap);
    };
    reload = () => {
      sender = new Sender(doubts, { post, look: async () => view, keep, nameOf: () => "Dot" });
    };
    reload();
  });

  test("raises no doubt if nothing has changed", async () => {
    assert.deepEqual(await send(edit("p2", { paid: true })), { seq: 11 });
    assert.deepEqual(kept(), []);
  });

  test("never names a seat that somebody else has named, nor checks in its holder", async () => {
    await send(edit("p2", { name: "Doris" }));
    await send(edit("p2", { arrived: true }), "b");
    assert.deepEqual(posted, []);
    const { detail, wanted } = doubts.about("seat_taken", "p2");
    assert.deepEqual([detail, wanted], ["Bea", { name: "Doris", arrived: true }]);
  });

  test("names a seat that is still unnamed, and mends its own spelling", async () => {
    view.players[0].unnamed = true;
    view.players[1].name = "Dot";
    await send(edit("p1", { name: "Doris" }));
    await send(edit("p2", { name: "Dottie" }), "b");
    assert.deepEqual([posted.length, kept()], [2, []]);
  });

  test("says so if another desk took her money, or checked her in", async () => {
    await send(edit("p1", { paid: true }));
    await send(edit("p1", { arrived: true }), "b");
    assert.deepEqual(
      kept()
        .map(([kind]) => kind)
        .sort(),
      ["here_twice", "paid_twice"],
    );
  });

  test("is not taken for another desk's when only its answer was lost", async () => {
    answers = [refusal(0), { seq: 11 }];
    await assert.rejects(send(edit("p2", { paid: true })));
    view.seq = 11;
    view.players[1].paid = true;
    await send(edit("p2", { paid: true }));
    assert.deepEqual(kept(), []);
  });

  for (const [player, expected] of [
    ["p2", []],
    ["p1", ["paid_twice"]],
  ]) {
    test(`remembers through lost answers and reloads whether ${player} had paid before it`, async () => {
      keptTap = { action: { id: "a", ...edit(player, { paid: true }) }, at: 1 };
      answers = [refusal(0), refusal(0), { seq: 11 }];
      await assert.rejects(sender.send(structuredClone(keptTap)));
      view.seq = 11;
      view.players[1].paid = true;
      reload();
      await assert.rejects(sender.send(structuredClone(keptTap)));
      reload();
      await sender.send(structuredClone(keptTap));
      assert.deepEqual(
        kept().map(([kind]) => kind),
        expected,
      );
    });
  }

  test("takes back a walk-in's money even if the answer to her removal was lost", async () => {
    view.players[2].left = true;
    await send({ type: "remove_player", player: walkInId("Rosa Peña") });
    assert.deepEqual(posted, [{ id: "a-unpaid", ...edit("p3", { paid: false, keep_prizes: true }) }]);
  });

  test("does not take back a walk-in's namesake", async () => {
    answers = [refusal(409, "name")];
    await send(add("Ann", { paid: true }));
    await send({ type: "remove_player", player: walkInId("Ann") }, "b");
    assert.deepEqual([posted.length, kept()], [1, [["listed", "Ann", { arrived: false, paid: false }]]]);
  });

  test("does not take back the other desk's payment with its own", async () => {
    await send(edit("p1", { paid: true }));
    await send(edit("p1", { paid: false }), "b");
    assert.deepEqual([posted.map(({ paid }) => paid), kept()], [[true], []]);
  });

  test("finds the id that a walk-in was given", async () => {
    await send(edit(walkInId("bea"), { paid: true }));
    assert.equal(posted[0].player, "p2");
  });

  test("keeps a walk-in's payment off her namesake", async () => {
    answers = [refusal(409, "name")];
    await send(add("Bea", { paid: false }));
    await send(edit(walkInId("Bea"), { paid: true }), "b");
    assert.equal(posted.length, 1);
    assert.deepEqual(kept(), [["listed", "Bea", { arrived: true, paid: true }]]);
  });

  test("asks about a walk-in whom another desk spelled differently", async () => {
    await send(add("Rosa Pena", { paid: true }));
    assert.equal(doubts.about("lookalike", walkInId("Rosa Pena")).detail, "Rosa Peña");
  });

  test("keeps the payment of somebody who was taken off the list", async () => {
    await send(edit("p9", { arrived: true }));
    await send(edit("p9", { paid: true }), "b");
    assert.deepEqual([posted, kept()], [[], [["gone", "Dot", { arrived: true, paid: true }]]]);
  });

  test("counts from the next round if it missed its own", async () => {
    view.round = 1;
    answers = [refusal(409)];
    await send(add("Una", { paid: true, round: 0 }));
    const { id, paid, round, from_round } = posted[1];
    assert.deepEqual([id, paid, round, from_round], ["a-late", true, undefined, 2]);
    assert.equal(kept()[0][0], "late");
  });

  test("is kept whole if it is refused for any other reason", async () => {
    answers = [refusal(401)];
    await send(edit("p2", { paid: true }));
    assert.deepEqual(new Doubts("CODE").all[0].action, { id: "a", ...edit("p2", { paid: true }) });
  });
});
