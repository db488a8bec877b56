// @ts-check

/** A random id. `crypto.randomUUID` will not do: plain HTTP on a home network is not a secure context. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
