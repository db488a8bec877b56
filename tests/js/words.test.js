import assert from "node:assert/strict";
import { test } from "node:test";
import { firstNames } from "../../src/bunco/web/static/js/parts/words.js";

test("a first name keeps what tells two namesakes apart", () => {
  const names = ["Pat Lund", "Pat Lund (2)", "Guest 3 of Mei Lin", "Dot Hale"];
  assert.deepEqual(firstNames(names), ["Pat", "Pat (2)", "Guest 3", "Dot"]);
});
