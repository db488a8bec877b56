// @ts-check
// Describe a screen with h(), and draw() changes only what differs. Elements that stay are never
// rebuilt, so a live update cannot steal focus or clear what is being typed. Text is always text.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ isNode: true, tag: string, props: Props, children: unknown[] }} VNode */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Props>} The props that each element was last drawn with. */
const drawn = new WeakMap();

/**
 * h("button.big", { onclick, "aria-label": "Add" }, "+1"). The props are optional.
 * A prop that starts with a dot sets a property; `key` keeps an element's identity in a list.
 * @type {(selector: string, ...rest: unknown[]) => VNode}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = isProps(rest[0]) ? /** @type {Props} */ (rest.shift()) : {};
  const className = [...classes, given.class].filter(Boolean).join(" ") || null;
  return { isNode: true, tag, props: { ...given, class: className }, children: rest.flat(Infinity) };
}

/** @type {(parent: Element, ...children: unknown[]) => void} */
export function draw(parent, ...children) {
  /** @type {Map<unknown, ChildNode>} */
  const keyed = new Map();
  for (const node of parent.childNodes) {
    const key = drawn.get(node)?.key;
    if (key !== undefined) keyed.set(key, node);
  }
  const wanted = children.flat(Infinity);
  const keys = new Set(wanted.map(keyOf));
  const unkeyed = [...parent.childNodes].filter((node) => drawn.get(node)?.key === undefined);
  for (const [key, node] of keyed) if (!keys.has(key)) node.remove();

  wanted.forEach((child, place) => {
    const key = keyOf(child);
    const old = key === undefined ? unkeyed.shift() : keyed.get(key);
    const node = isVNode(child) ? element(old, child, parent) : text(old, child, parent);
    if (old && old !== node) old.remove();
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
  for (const node of unkeyed) node.remove();
}

/** @type {(value: any) => value is VNode} */
function isVNode(value) {
  return Boolean(value?.isNode);
}

/** @type {(child: unknown) => unknown} */
const keyOf = (child) => (isVNode(child) ? child.props.key : undefined);

/** @type {(value: unknown) => boolean} */
function isProps(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isVNode(value);
}

/**
 * A child that is left out becomes empty text, so its siblings stay where they are when it appears.
 * @type {(old: ChildNode | undefined, child: unknown, parent: Element) => Node}
 */
function text(old, child, parent) {
  const words = child === null || child === undefined || child === false ? "" : String(child);
  if (old?.nodeType !== parent.TEXT_NODE) return parent.ownerDocument.createTextNode(words);
  if (old.nodeValue !== words) old.nodeValue = words;
  return old;
}

/** @type {(old: ChildNode | undefined, child: VNode, parent: Element) => Element} */
function element(old, { tag, props, children }, parent) {
  const node = wasDrawnAs(old, tag) ? old : create(tag, parent);
  const before = drawn.get(node) ?? {};
  drawn.set(node, props);
  draw(node, children);
  for (const name of Object.keys({ ...before, ...props })) setProp(node, name, props[name], before[name]);
  return node;
}

/** @type {(node: any, tag: string) => node is Element} */
function wasDrawnAs(node, tag) {
  return node?.localName === tag && drawn.has(node);
}

/** @type {(tag: string, parent: Element) => Element} */
function create(tag, { ownerDocument, namespaceURI }) {
  const inSvg = tag === "svg" || namespaceURI === SVG;
  return inSvg ? ownerDocument.createElementNS(SVG, tag) : ownerDocument.createElement(tag);
}

/** @type {(node: Element & Props, name: string, value: any, was: unknown) => void} */
function setProp(node, name, value, was) {
  if (name.startsWith(".")) {
    const focused = node === node.ownerDocument.activeElement;
    const beingTyped = name === ".value" && focused && node.localName !== "select";
    if (!beingTyped) node[name.slice(1)] = value ?? "";
  } else if (name.startsWith("on")) {
    // The handler is wrapped, because one that happens to return false would cancel the event.
    node[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
  } else if (name !== "key" && value !== was) {
    const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
    if (absent) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
