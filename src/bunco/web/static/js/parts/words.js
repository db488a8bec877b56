export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

export function money(cents) {
  const digits = cents % 100 ? 2 : 0;
  return `$${(cents / 100).toLocaleString("en-US", { minimumFractionDigits: digits })}`;
}

/** For searching: “pena” finds “Peña”. */
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export const byName = (a, b) => a.name.localeCompare(b.name, "en", { numeric: true });
