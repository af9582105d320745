// The memory of rows. A typed array with a buffer of its own takes microseconds to make, so rows
// that are made one after another share a buffer. It is freed with the last of them.
const POOL_WORDS = 8192;

let pool = new ArrayBuffer(0);
let used = POOL_WORDS;

/** So many words of zeros. */
export function newWords(count: number): Int32Array {
  if (used + count > POOL_WORDS) {
    if (count > POOL_WORDS / 2) return new Int32Array(count);
    pool = new ArrayBuffer(POOL_WORDS * Int32Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  const words = new Int32Array(pool, used * Int32Array.BYTES_PER_ELEMENT, count);
  used += count;
  return words;
}

export function copyOfWords(words: Int32Array): Int32Array {
  const copy = newWords(words.length);
  copy.set(words);
  return copy;
}
