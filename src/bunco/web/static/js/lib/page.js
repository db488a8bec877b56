// What the server put in the page, and the browser's storage, which may be full or switched off.

export const given = JSON.parse(document.getElementById("given").textContent);
export const app = document.getElementById("app");

export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Play goes on; only a reload would forget.
  }
}

export function keptUnder(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => JSON.parse(localStorage.getItem(name)));
  } catch {
    return [];
  }
}
