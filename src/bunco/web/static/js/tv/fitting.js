// @ts-check
// Nobody can scroll a TV, and no layout foresees every list of names. What overflows is made smaller.

/** How many `data-squeeze` steps tv.css has. */
const STEPS = 3;

/** @type {(app: HTMLElement) => void} */
export function keepFitting(app) {
  const fit = () => {
    const stage = app.querySelector(".stage");
    delete app.dataset.squeeze;
    for (let step = 1; step <= STEPS && stage && overflows(stage); step++) app.dataset.squeeze = String(step);
  };
  new MutationObserver(fit).observe(app, { subtree: true, childList: true, characterData: true });
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}

/** @type {(box: Element) => boolean} */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;
