import assert from "node:assert/strict";
import { beforeEach, describe, mock, test } from "node:test";
import { JSDOM } from "jsdom";
import { draw, h } from "../../src/bunco/web/static/js/lib/dom.js";

let document;
let root;

beforeEach(() => {
  document = new JSDOM("<main></main>").window.document;
  root = document.querySelector("main");
});

describe("children", () => {
  const items = (...keys) => keys.map((key) => h("p", { key }, key));

  test("lists are flattened; null, undefined and false draw nothing, but 0 does", () => {
    draw(root, h("p.a", { class: "b" }, ["x", [null, undefined, false, 0]]));
    assert.equal(root.innerHTML, '<p class="a b">x0</p>');
  });

  test("text stays text, when first drawn and when changed", () => {
    for (const name of ["<b>Ann</b>", "<i>Bea</i> &amp; Cat"]) {
      draw(root, h("p", name));
      assert.equal(root.textContent, name);
    }
  });

  test("an element is kept if its tag is the same, and replaced if not", () => {
    draw(root, h("p", "one"), h("p", "two"), h("p", "three"));
    const first = root.firstChild;
    draw(root, h("p", "1"), h("h2", "2"));
    assert.equal(root.innerHTML, "<p>1</p><h2>2</h2>");
    assert.equal(root.firstChild, first);
  });

  test("keyed elements are reused as their list is reordered, cut and added to", () => {
    draw(root, items("a", "b", "c"));
    const [a, , c] = root.children;
    draw(root, items("c", "d", "a"));
    assert.equal(root.innerHTML, "<p>c</p><p>d</p><p>a</p>");
    assert.equal(root.firstChild, c);
    assert.equal(root.lastChild, a);
  });

  test("an element that the server sent is replaced, so none of its attributes linger", () => {
    root.innerHTML = '<h1 id="waiting">Bunco</h1>';
    draw(root, h("h1", "Round 1"));
    assert.equal(root.innerHTML, "<h1>Round 1</h1>");
  });

  test("what is inside an svg is SVG", () => {
    draw(root, h("svg", h("g", h("path"))));
    assert.equal(root.querySelector("path").namespaceURI, "http://www.w3.org/2000/svg");
  });
});

describe("typing", () => {
  function type(text) {
    const input = root.querySelector("input");
    input.focus();
    input.value = text;
    return input;
  }

  test("focus and text survive a notice appearing above the box", () => {
    const screen = (notice) => [notice && h("p", notice), h("input", { ".value": "" })];
    draw(root, screen(null));
    const input = type("Mar");
    draw(root, screen("The bell!"));
    assert.equal(document.activeElement, input);
    assert.equal(input.value, "Mar");
  });

  test("focus survives the removal of a keyed row above the box", () => {
    const row = h("input", { key: "b" });
    draw(root, h("p", { key: "a" }), row);
    const input = type("Mar");
    draw(root, row);
    assert.equal(document.activeElement, input);
  });

  test("a box takes its value again once it has lost the focus", () => {
    draw(root, h("input", { ".value": "Mary" }));
    const input = type("Mar");
    input.blur();
    draw(root, h("input", { ".value": "Mary" }));
    assert.equal(input.value, "Mary");
  });

  test("a select takes its value even with the focus", () => {
    const select = (value) => h("select", { ".value": value }, h("option", "a"), h("option", "b"));
    draw(root, select("a"));
    root.firstChild.focus();
    draw(root, select("b"));
    assert.equal(root.firstChild.value, "b");
  });
});

describe("props", () => {
  test("an attribute is removed when it is left out, null or false", () => {
    draw(root, h("input.wide", { name: "a", title: "b", required: true }));
    assert.equal(root.innerHTML, '<input name="a" title="b" required="" class="wide">');
    draw(root, h("input", { title: null, required: false }));
    assert.equal(root.innerHTML, "<input>");
  });

  test("an ARIA state is spelt out, true or false", () => {
    draw(root, h("p", { "aria-hidden": true, "aria-busy": false }));
    assert.equal(root.innerHTML, '<p aria-hidden="true" aria-busy="false"></p>');
  });

  test("an unchanged attribute is not set again, so a fold that she closed stays closed", () => {
    draw(root, h("details", { open: true }));
    root.firstChild.open = false;
    draw(root, h("details", { open: true }));
    assert.equal(root.firstChild.open, false);
  });

  test("only the latest handler is called, and none once it is left out", () => {
    const [older, newer] = [mock.fn(), mock.fn()];
    draw(root, h("button", { onclick: older }));
    draw(root, h("button", { onclick: newer }));
    root.firstChild.click();
    draw(root, h("button"));
    root.firstChild.click();
    assert.deepEqual([older.mock.callCount(), newer.mock.callCount()], [0, 1]);
  });

  test("a handler that returns false does not cancel its event", () => {
    draw(root, h("input", { type: "checkbox", onclick: () => false }));
    root.firstChild.click();
    assert.equal(root.firstChild.checked, true);
  });
});
