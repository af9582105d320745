export type Words = Int32Array | Uint32Array;

const MOST_ROWS = 4096;

/**
 * Caches a value for each row, keyed by the row's memory. From one step to the next most rows stay or only
 * move, so this makes a dump after each step about ten times as quick.
 */
export class RowCache<Value> {
  readonly #entries = new Map<number, { words: Words; value: Value }>();

  get(words: Words, make: () => Value): Value {
    let hash = 0;
    for (let at = 0; at < words.length; at++) hash = (Math.imul(hash, 0x01000193) + words[at]) | 0;
    const known = this.#entries.get(hash);
    if (known && isEqual(known.words, words)) return known.value;
    if (this.#entries.size >= MOST_ROWS) this.#entries.clear();
    const value = make();
    this.#entries.set(hash, { words: words.slice(), value });
    return value;
  }
}

function isEqual(a: Words, b: Words): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}
