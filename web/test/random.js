// Random draws that are the same on every run, from the Lehmer generator known as minstd_rand.
const MULTIPLIER = 48271;
const MODULUS = 2 ** 31 - 1;

export function seeded(seed) {
  let state = seed;

  /** A whole number from 0 up to, but not including, the bound. */
  function below(bound) {
    state = (state * MULTIPLIER) % MODULUS;
    return state % bound;
  }

  /** An item of a list, or a character of a text. */
  function pick(items) {
    return items[below(items.length)];
  }

  /** Rows of text whose cells are drawn from the symbols. */
  function grid(rows, columns, symbols) {
    const drawRow = () => Array.from({ length: columns }, () => pick(symbols)).join("");
    return Array.from({ length: rows }, drawRow);
  }

  return { below, pick, grid };
}
