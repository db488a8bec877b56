import assert from "node:assert/strict";
import { test } from "node:test";
import { absences, findOwner } from "../../src/bunco/web/static/js/host/whose-sheet.js";

const person = (name, more) => ({ id: name, name, ...more });
const PEOPLE = [
  person("Ada Lund", { arrived: false }),
  person("Ann"),
  person("Bea Moss"),
  person("Cat Moss"),
  person("Joanne Lund"),
  person("Pat Oak", { left: true }),
];

function typed(search, { people = PEOPLE, sheets = [], seated = false } = {}) {
  const { found, only } = findOwner(people, search, absences(people, new Set(sheets), seated));
  return [only?.name, found.map(({ name }) => name)];
}

test("a surname means the guest who played, before and after her sheet is in", () => {
  for (const sheets of [[], ["Joanne Lund"]]) {
    assert.deepEqual(typed("lund", { sheets }), ["Joanne Lund", ["Joanne Lund", "Ada Lund"]]);
  }
});

test("Enter never takes somebody from whom no sheet is expected", () => {
  assert.deepEqual(typed("Ada Lund"), [undefined, ["Ada Lund"]]);
  assert.deepEqual(typed("oak"), [undefined, ["Pat Oak"]]);
  assert.equal(typed("ada", { people: PEOPLE.slice(0, 1), seated: true })[0], undefined);
});

test("Enter takes neither of two who played, even if only one still lacks a sheet", () => {
  assert.deepEqual(typed("moss", { sheets: ["Bea Moss"] }), [undefined, ["Bea Moss", "Cat Moss"]]);
});

test("a whole name stands for itself, and spaces for nobody", () => {
  assert.deepEqual(typed("ann "), ["Ann", ["Ann", "Joanne Lund"]]);
  assert.deepEqual(typed(" ", { people: [person("Ann")] }), [undefined, []]);
});

test("where the door was kept on paper, nobody is a no-show", () => {
  const people = [person("Ada Lund", { arrived: false }), person("Ann")];
  assert.equal(typed("lund", { people, sheets: ["Ann"] })[0], "Ada Lund");
});
