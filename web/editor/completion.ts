import { createSearch } from '../../engine/light.ts';
import type { Search } from '../../engine/lab/search/index.ts';
import type { Completion, CompletionKind } from '../../worker/completions.ts';
import { editorApi } from '../state/editor.svelte.ts';
import { monaco } from './monaco.ts';

type Tables = Record<CompletionKind, Completion[]>;

interface Offer {
  /** The text before the caret that a completion replaces. */
  typed: string;
  entries: Completion[];
}

const IN_DIRECTIVE: [RegExp, CompletionKind][] = [
  [/^@\s*([a-z]*)$/i, 'directive'],
  [/^@\s*(?:expect|goal)\s+([a-z-]*)$/i, 'check'],
  [/^@\s*profile\s+([\w.-]*)$/i, 'profile'],
  [/^@\s*quirk\s+([\w-]*)$/i, 'quirk'],
  [/^@\s*quirk\s+(?<of>[\w-]+)\s+([\w-]*)$/i, 'value'],
];
/** A whole escape or sequence, as the script writes it. */
const ESCAPE = /\\[eE](?:\[[0-?]*[ -/]*[@-~]|\][^\\]*|[ -/]*[0-~])?|\\x[\da-f]{2}|\\./gi;
const OPEN_SEQUENCE = /\\e(?:\[[?>=<]?[\d;]*|\]\d*)?$/;
const MOST_OFFERED = 60;
/** A completion replaces what was typed, so it must match all of that, and as it was spelled. */
const STRICT = { everyWord: true, typos: false };

const searches = new Map<boolean, Search<Completion>>();
let tables: Promise<Tables> | undefined;

export function completionTables(): Promise<Tables> {
  return (tables ??= editorApi.completions());
}

/** Summaries are searched only after Ctrl+Space (`asked`), since most text would match one. */
function searchOf(sequences: Completion[], asked: boolean): Search<Completion> {
  const search =
    searches.get(asked) ??
    createSearch(sequences, ({ label, keywords, summary, weight }) => ({
      name: label,
      phrases: keywords,
      weight,
      more: asked ? summary : '',
    }));
  searches.set(asked, search);
  return search;
}

/** The completions for the sequence typed so far, or for the words since the last escape. */
function offer(before: string, all: Tables, asked: boolean): Offer | null {
  if (/^[#@]/.test(before)) {
    const [pattern, kind] = IN_DIRECTIVE.find(([each]) => each.test(before)) ?? [];
    if (!pattern || !kind) return null;
    const match = pattern.exec(before)!;
    const typed = match.at(-1)!;
    const entries = all[kind].filter(({ of }) => of === match.groups?.of.toLowerCase());
    const search = createSearch(entries, ({ label }) => ({ name: label }));
    return { typed, entries: search(typed, STRICT) };
  }
  const open = OPEN_SEQUENCE.exec(before)?.[0];
  if (open)
    return { typed: open, entries: all.sequence.filter(({ written }) => written.startsWith(open)) };
  const phrase = before.split(ESCAPE).at(-1)!.trimStart();
  if (!asked && (phrase.length < 3 || !/^[a-z]/i.test(phrase))) return null;
  // After Ctrl+Space, drop words from the front until something matches.
  for (let typed = phrase; ; typed = typed.replace(/^\S*\s*/, '')) {
    const entries = searchOf(all.sequence, asked)(typed, STRICT);
    if (entries.length > 0 || !asked || typed === '') return { typed, entries };
  }
}

/** A sequence shows its bytes and then its name; a directive, its name and then how it is used. */
function labelOf({ label, written }: Completion): monaco.languages.CompletionItemLabel {
  if (written.startsWith('\\')) return { label: written, detail: `  ${label}` };
  return { label, description: written === label ? '' : written };
}

export function completionProvider(
  wasAsked: () => boolean,
  askAgain: () => void,
): monaco.languages.CompletionItemProvider {
  return {
    triggerCharacters: ['@', '[', '?'],
    async provideCompletionItems(model, { lineNumber, column }, _, token) {
      const version = model.getVersionId();
      const before = model.getLineContent(lineNumber).slice(0, column - 1);
      const { typed = '', entries = [] } =
        offer(before, await completionTables(), wasAsked()) ?? {};
      // Monaco asks nothing about what is typed while the tables load.
      if (model.getVersionId() !== version && !token.isCancellationRequested) askAgain();
      const range = new monaco.Range(lineNumber, column - typed.length, lineNumber, column);
      const suggestions = entries.slice(0, typed ? MOST_OFFERED : undefined).map((entry, rank) => ({
        label: labelOf(entry),
        kind: monaco.languages.CompletionItemKind.Snippet,
        documentation: entry.summary,
        insertText: entry.snippet,
        insertTextRules: monaco.languages.CompletionItemInsertTextRule.InsertAsSnippet,
        // These are already filtered and ranked, so Monaco must keep them all, in this order.
        filterText: typed,
        sortText: String(rank).padStart(4, '0'),
        range,
      }));
      return { suggestions, incomplete: true };
    },
  };
}
