// @ts-check
// JSON values in localStorage, which may be full or switched off.

/** @type {(name: string, value: unknown) => void} Null removes the item. */
export function store(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A failed write is ignored: play goes on, and only a reload would lose the value.
  }
}

/** @type {(name: string) => any} Null if there is no such item, or it cannot be read. */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(prefix: string) => any[]} The values of all readable items whose names start with `prefix`. */
export function storedUnder(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map(stored).filter((value) => value !== null);
  } catch {
    return [];
  }
}
