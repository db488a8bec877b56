export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

export function money(cents) {
  const digits = cents % 100 ? 2 : 0;
  return `$${(cents / 100).toLocaleString("en-US", { minimumFractionDigits: digits })}`;
}

/** For searching: “pena” finds “Peña”. */
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export const byName = (a, b) => a.name.localeCompare(b.name, "en", { numeric: true });

const FITS_A_BUTTON = 12;

/** “Rosalind Whitfield” becomes “Rosalind W.”, unless that could be somebody else among `names`. */
export function shortNames(names) {
  const shorts = names.map((name) => {
    const [first, ...rest] = name.split(" ");
    const initial = rest.at(-1)?.match(/^\p{L}/u);
    return name.length > FITS_A_BUTTON && initial ? `${first} ${initial}.` : name;
  });
  const alone = (short) => shorts.indexOf(short) === shorts.lastIndexOf(short);
  return shorts.map((short, place) => (alone(short) ? short : names[place]));
}
