import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const MODULES = new URL("../../src/bunco/web/static/js/", import.meta.url);

test("tsc checks every module but those in unchecked-modules.txt, a list that may only shrink", () => {
  const unchecked = readdirSync(MODULES, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".js"))
    .filter((path) => !readFileSync(new URL(path, MODULES), "utf8").startsWith("// @ts-check"));
  const listed = readFileSync(new URL("unchecked-modules.txt", import.meta.url), "utf8");
  assert.deepEqual(unchecked.sort(), listed.trim().split(/\s+/));
});
