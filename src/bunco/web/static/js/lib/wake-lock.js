/** Keeps the screen on. Only a secure context can: the browser edition, and the laptop that drives the TV. */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  async function ask() {
    const held = await lock;
    if (document.hidden || (held && !held.released)) return;
    lock = navigator.wakeLock?.request("screen").catch(() => null);
  }
  document.addEventListener("visibilitychange", ask);
  // Safari may refuse until she has tapped something.
  addEventListener("click", ask, { capture: true });
  ask();
}
