const PAUSE_MS = 150;

/** Runs `work` once typing pauses, and tells it whether a newer run has since begun. */
export function debounce(work) {
  let timer;
  let runs = 0;
  return () => {
    const run = ++runs;
    clearTimeout(timer);
    timer = setTimeout(() => work(() => run === runs), PAUSE_MS);
  };
}
