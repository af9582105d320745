// Search by plain words, for the reference, the pickers and completion. MiniSearch finds and scores.
import MiniSearch from 'minisearch';

/** What an item is found by, the field that counts most first. */
export interface Searchable {
  name: string;
  /** Other things that people call it. */
  phrases?: string[];
  about?: string;
  /** Text that should count only when little else matches. */
  more?: string;
  /** Above 1 for an item that people look for more often than for others. */
  weight?: number;
}

export interface SearchOptions {
  /** Whether an item must have each of the query's words. Otherwise one is enough. */
  everyWord?: boolean;
  /** Whether a word that no item has may be taken for a misspelling. */
  typos?: boolean;
}

export interface Vocabulary {
  /** Groups of words that count as one. */
  synonyms?: string[][];
  /** Words that say nothing of what is wanted, beside the small words of English. */
  fillers?: string[];
}

export type Search<Item> = (query: string, options?: SearchOptions) => Item[];

const FILLERS = `a an the to of do does i my me how what is are it its in for can you and or be that
  this with make use using there way want`.split(/\s+/);
const BOOST = { name: 3, phrases: 3, about: 0.6, more: 0.3 };
const MOST_WORDS = 24;

/** A camelCase word counts whole and in its parts. */
function wordsOf(text: string): string[] {
  const words = text.replace(/['’]s\b|n['’]t\b/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .flatMap((word) => [...new Set([word, ...word.split(/(?<=[a-z]{2})(?=[A-Z][a-z])/)])])
    .map((word) => word.toLowerCase());
}

/** Gives the forms of an English word one spelling: wrap, wraps, wrapped and wrapping. */
function stem(word: string): string {
  return word
    .replace('colour', 'color')
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=[aeiou].*[^e])(ing|ed)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([gnpt])\1$/, '$1');
}

/** Indexes the items. A search gives the best first, and all of them for an empty query. */
export function createSearch<Item>(
  items: readonly Item[],
  describe: (item: Item) => Searchable,
  { synonyms = [], fillers = [] }: Vocabulary = {},
): Search<Item> {
  const stopWords = new Set([...FILLERS, ...fillers]);
  const synonymOf = new Map(
    synonyms.flatMap((all) => all.map((word) => [stem(word), stem(all[0])])),
  );
  const known = new Map<string, string>();
  const termOf = (word: string): string => {
    if (!known.has(word)) known.set(word, synonymOf.get(stem(word)) ?? stem(word));
    return known.get(word)!;
  };
  const keywordsOf = (text: string): string[] => {
    const words = wordsOf(text);
    const keywords = words.filter((word) => !stopWords.has(word));
    return keywords.length > 0 ? keywords : words;
  };

  const described = items.map(describe);
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: wordsOf,
    // Index the unstemmed word too, so that a half-typed "wrappi" finds "wrapping".
    processTerm: (word) => [...new Set([word, termOf(word)])],
  });
  index.addAll(described.map((each, id) => ({ ...each, id, phrases: each.phrases?.join(' ') })));
  const names = described.map(({ name, phrases = [] }) => [name, ...phrases].map(keywordsOf));

  /** How closely the terms match one of an item's names, from 0 to 1. */
  function likeness(id: number, terms: string[], asked: number): number {
    const shares = names[id].map((words) => {
      const name = new Set(words.map(termOf));
      const shared = terms.filter((term) => name.has(term)).length;
      return shared && shared ** 2 / (name.size * Math.max(asked, shared));
    });
    return Math.max(...shares);
  }

  return (query, { everyWord = false, typos = true } = {}) => {
    if (query.trim() === '') return [...items];
    const words = keywordsOf(query).slice(0, MOST_WORDS);
    const isQuery = (name: string[]): boolean =>
      name.length === words.length && name.every((word, at) => stem(word) === stem(words[at]));
    const asIs = { processTerm: (term: string) => term };
    const occurs = (term: string, prefix: boolean): boolean =>
      index.search(term, { ...asIs, prefix }).length > 0;
    // People write "auto scroll" and "scroll back" for what an item spells as one word.
    const joined = everyWord ? [] : words.slice(1).map((word, at) => termOf(words[at] + word));
    const terms = [
      ...new Set([...joined.filter((term) => occurs(term, false)), ...words.map(termOf)]),
    ];
    const results = index.search(terms.join(' '), {
      ...asIs,
      combineWith: everyWord ? 'AND' : 'OR',
      boost: BOOST,
      boostDocument: (id: number) => described[id].weight ?? 1,
      // An item with many phrases is hardly a worse match for each of them.
      bm25: { k: 1, b: 0.4, d: 0.5 },
      prefix: (term, at) => everyWord || at === terms.length - 1 || !occurs(term, false),
      // Two letters that are swapped count as two edits.
      fuzzy: (term) =>
        typos && /^\D{4,}$/.test(term) && !occurs(term, true) && (term.length > 4 ? 2 : 1),
    });
    return results
      .map(({ id, score, terms: matched }) => ({
        id: id as number,
        named: Number(names[id].some(isQuery)),
        score: score * (1 + 5 * likeness(id, [...new Set(matched.map(termOf))], terms.length)),
      }))
      .sort((a, b) => b.named - a.named || b.score - a.score || a.id - b.id)
      .map(({ id }) => items[id]);
  };
}
