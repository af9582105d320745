const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The items in which each word of the query starts a word, best first. An item's texts come in
 * order of weight: a whole word in its first text counts most.
 */
export function search<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => string[],
): Item[] {
  const wanted = wordsOf(query);
  if (wanted.length === 0) return [...items];
  const scored = items.map((item) => {
    const texts = textsOf(item).map(wordsOf);
    const scores = wanted.map((word) =>
      Math.max(...texts.map((words, rank) => match(word, words) / (rank + 1))),
    );
    return { item, score: scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score) };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

function match(word: string, words: string[]): number {
  if (words.includes(word)) return 1;
  return words.some((each) => each.startsWith(word)) ? 0.7 : 0;
}
