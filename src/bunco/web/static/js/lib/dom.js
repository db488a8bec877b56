// Describe a screen with h(), and draw() changes only what differs. Elements that stay are never
// rebuilt, so a live update cannot steal focus or clear what is being typed. Text is always text.

const drawn = new WeakMap();

/**
 * h("button.big", { onclick, "aria-label": "Add" }, "+1"). The props are optional.
 * A prop that starts with a dot sets a property; `key` keeps an element's identity in a list.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = isProps(rest[0]) ? rest.shift() : {};
  const className = [...classes, given.class].filter(Boolean).join(" ") || null;
  return { isNode: true, tag, props: { ...given, class: className }, children: rest.flat(Infinity) };
}

export function draw(parent, ...children) {
  const keyed = new Map();
  for (const node of parent.childNodes) {
    const key = drawn.get(node)?.key;
    if (key !== undefined) keyed.set(key, node);
  }
  const wanted = children.flat(Infinity);
  const keys = new Set(wanted.map((child) => child?.props?.key));
  const unkeyed = [...parent.childNodes].filter((node) => drawn.get(node)?.key === undefined);
  for (const [key, node] of keyed) if (!keys.has(key)) node.remove();

  wanted.forEach((child, place) => {
    const key = child?.props?.key;
    const old = key === undefined ? unkeyed.shift() : keyed.get(key);
    const node = child?.isNode ? element(old, child, parent) : text(old, child);
    if (old && old !== node) old.remove();
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
  for (const node of unkeyed) node.remove();
}

function isProps(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !value.isNode;
}

// A child that is left out still takes a place, so its siblings stay where they are when it appears.
function text(old, child) {
  const words = child === null || child === undefined || child === false ? "" : String(child);
  if (old?.nodeType !== Node.TEXT_NODE) return document.createTextNode(words);
  if (old.data !== words) old.data = words;
  return old;
}

function element(old, { tag, props, children }, parent) {
  const node = old?.localName === tag && drawn.has(old) ? old : create(tag, parent);
  const before = drawn.get(node) ?? {};
  drawn.set(node, props);
  draw(node, children);
  for (const name of Object.keys({ ...before, ...props })) setProp(node, name, props[name], before[name]);
  return node;
}

function create(tag, parent) {
  const inSvg = tag === "svg" || parent instanceof SVGElement;
  return inSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function setProp(node, name, value, was) {
  if (name.startsWith(".")) {
    const beingTyped = name === ".value" && node === document.activeElement && node.localName !== "select";
    if (!beingTyped) node[name.slice(1)] = value ?? "";
  } else if (name.startsWith("on")) {
    // Wrapped, because a handler that happens to return false would cancel the event.
    node[name] = value ? (event) => void value(event) : null;
  } else if (name !== "key" && value !== was) {
    const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
    if (absent) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
