// When a button appears under a finger, the second half of a double tap must not press it.

const STILL_MS = 450;
/** An older hand is slower, so what is near the finger waits longer than the rest of the screen. */
const SLOW_DOUBLE_TAP_MS = 750;
const SLOWEST_DOUBLE_TAP_MS = 2000;
const FINGER_PX = 12;

let timer;
/** @type {{ x: number, y: number, at: number, holdMs: number } | null} */
let finger = null;

addEventListener(
  "click",
  ({ detail, x, y }) => {
    // A keyboard's click has no position.
    finger = detail > 0 ? { x, y, at: performance.now(), holdMs: SLOW_DOUBLE_TAP_MS } : null;
  },
  { capture: true },
);

export function holdStill() {
  const { classList } = document.documentElement;
  classList.add("still");
  clearTimeout(timer);
  timer = setTimeout(() => {
    holdWhatIsUnderTheFinger();
    classList.remove("still");
  }, STILL_MS);
}

/** For a tap that nobody means to repeat at once, and whose repeat would give away a prize or mislead a room. */
export function holdStillForLonger() {
  if (finger) finger.holdMs = SLOWEST_DOUBLE_TAP_MS;
  holdStill();
}

function holdWhatIsUnderTheFinger() {
  const left = finger ? finger.at + finger.holdMs - performance.now() : 0;
  if (left <= 0) return;
  const near = [...document.querySelectorAll("a, button")].filter(isUnderTheFinger);
  // A tap on a dialog's backdrop closes it.
  for (const control of [...near, ...document.querySelectorAll("dialog[open]")]) {
    control.toggleAttribute("data-still", true);
    setTimeout(() => control.removeAttribute("data-still"), left);
  }
}

/** @type {(control: Element) => boolean} */
function isUnderTheFinger(control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - finger.x, finger.x - right, top - finger.y, finger.y - bottom) < FINGER_PX;
}
