// When a button appears under a finger, the second half of a double tap must not press it.

const STILL_MS = 450;
let timer;

export function holdStill() {
  const { classList } = document.documentElement;
  classList.add("still");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("still"), STILL_MS);
}
