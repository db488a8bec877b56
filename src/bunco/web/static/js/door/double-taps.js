// @ts-check
// At the door, whatever lands under a finger may be another guest's button. So a button that marks somebody,
// or answers a question, takes no tap just after it has moved, nor for a while where the last tap fell.

const GUARDED = ".marks, .answer";
const AFTER_MOVING_MS = 500;
const SLOWEST_DOUBLE_TAP_MS = 2000;
const FINGER_PX = 24;
const NUDGE_PX = 8;

/** @type {{ x: number, y: number, at: number, on: Element | null } | null} */
let finger = null;
let typing = false;
/** @type {WeakMap<Element, number>} How far down the page each button was. */
const places = new WeakMap();
/** @type {WeakMap<Element, number>} */
const heldUntil = new WeakMap();

export function guardAgainstDoubleTaps() {
  addEventListener("click", noteTheFinger, { capture: true });
  // Whoever types or scrolls between two taps means the second.
  for (const type of ["input", "wheel", "touchmove"]) {
    addEventListener(type, noteAFreshStart, { capture: true, passive: true });
  }
  new MutationObserver(holdButtons).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}

/** @param {MouseEvent} click */
function noteTheFinger({ detail, x, y, target }) {
  if (detail === 0) return; // a keyboard's click has no position, and its focus stays with one guest
  finger = { x, y, at: performance.now(), on: /** @type {Element} */ (target).closest("button") };
}

/** @param {Event} event */
function noteAFreshStart(event) {
  const isSlip = event instanceof UIEvent && event.type === "touchmove" && hasBarelyMoved(event);
  if (!isSlip) finger = null;
  typing = event.type === "input";
  setTimeout(() => {
    typing = false;
  });
}

/** @param {UIEvent} event */
function hasBarelyMoved(event) {
  const { clientX, clientY } = /** @type {TouchEvent} */ (event).touches[0];
  return finger !== null && Math.hypot(clientX - finger.x, clientY - finger.y) < 2 * FINGER_PX;
}

function holdButtons() {
  const now = performance.now();
  // Measure them all before changing any, so that the page is laid out once.
  const boxes = [...document.querySelectorAll(GUARDED)].map((button) => ({
    button,
    box: button.getBoundingClientRect(),
  }));
  for (const { button, box } of boxes) {
    const place = box.top + (button.closest("dialog, .latest-deed") ? 0 : scrollY);
    const hasMoved = Math.abs(place - (places.get(button) ?? Infinity)) > NUDGE_PX;
    places.set(button, place);
    if (box.bottom < 0 || box.top > innerHeight) continue;
    if (hasMoved && !typing) hold(button, now + AFTER_MOVING_MS);
    if (finger && button !== finger.on && isNear(box, finger))
      hold(button, finger.at + SLOWEST_DOUBLE_TAP_MS);
  }
}

/** @type {(box: DOMRect, point: { x: number, y: number }) => boolean} */
const isNear = ({ left, right, top, bottom }, { x, y }) =>
  Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;

/** @type {(button: Element, until: number) => void} */
function hold(button, until) {
  if (until <= Math.max(performance.now(), heldUntil.get(button) ?? 0)) return;
  heldUntil.set(button, until);
  button.toggleAttribute("data-held", true);
  const release = () => heldUntil.get(button) === until && button.removeAttribute("data-held");
  setTimeout(release, until - performance.now());
}
