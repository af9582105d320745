import { inflateSync } from 'fflate';
import { valueNamed } from '../../../terminal/quirk-values.ts';
import { quirkNamed } from '../../../terminal/quirks.ts';
import { FIELDS, type CellPlace, type Field } from '../../dump/index.ts';
import { fromBase64 } from '../../link/base64.ts';
import { MAX_EVIDENCE_LENGTH } from '../../link/link.ts';
import { fromUtf8 } from '../../script/encoding.ts';
import { excerpt } from '../../script/escape.ts';
import { scriptUpTo } from '../../script/feed.ts';
import type { Position, Script } from '../../script/script.ts';
import type { BackendResult } from '../backend.ts';
import type { DivergenceFacts } from '../divergence.ts';
import type { QuirkDifference } from '../quirk-difference.ts';
import { fingerprintOf, hashOf } from '../recorded.ts';
import type { Results } from '../verdict.ts';
import { dictionaryFor, engineSettings, LIMITS, VERSIONS } from './format.ts';
import type { Stored } from './schema.ts';
import { BLANK_PARTS, withChanges, type Parts } from './screens.ts';

/** What a link says that its sender's backends showed. */
export interface Evidence {
  at: Position;
  results: Results;
  options: { styles: boolean; scrollback: boolean };
  /** Those that have a `cell`, even a null one, are causes. */
  divergences: (DivergenceFacts & { cell?: CellPlace | null })[];
}

const FORM = /^\d+\.(\d{1,9})\.((\d{1,9})-[\da-z]+)\.([\da-z]+)\.([\w-]+)/;

/** The evidence, or a sentence that says why it cannot be used for this script. It never throws. */
export async function readEvidence(packed: string, whole: Script): Promise<Evidence | string> {
  const dropped = (why: string): string =>
    `The screens that came with the link are left out: ${why}.`;
  const damaged = dropped('that part of the link is damaged or was cut short');
  if (packed.length > MAX_EVIDENCE_LENGTH) return dropped('they are larger than the limit');
  // Mail wraps long links, and a sentence may end after one.
  const [matched, resizes, fingerprint, offset, check, data] =
    FORM.exec(packed.replace(/\s+/g, '')) ?? [];
  if (Number(/^\d+(?=\.)/.exec(packed)?.[0]) > VERSIONS.newest) {
    return dropped('a newer vtlab stored them');
  }
  if (!matched) return damaged;
  const at = { offset: Number(offset), resizes: Number(resizes) };
  const script = scriptUpTo(whole, at);
  if (fingerprintOf(script) !== fingerprint) {
    return dropped('the bytes or the size have changed since they were measured');
  }
  // Loaded here, since zod would slow the start of everything that compares.
  const { checkStored, dumpOfParts } = await import('./schema.ts');
  try {
    const out = new Uint8Array(LIMITS.jsonBytes);
    const json = fromUtf8(
      inflateSync(fromBase64(data)!, { dictionary: dictionaryFor(script), out }),
    );
    if (hashOf([json]) !== check) return damaged;
    const stored = checkStored(json);
    const screens = new Map<number, Parts>([[-1, BLANK_PARTS]]);
    const results = stored.results.map((entry, index): [string, BackendResult] => {
      const [name, version] = [entry[0], excerpt(entry[1], LIMITS.wordLength)];
      if (entry.length === 3) {
        return [name, { status: entry[2], version, reason: "so the link's sender found" }];
      }
      const parts = withChanges(screens.get(entry[2])!, entry[3]);
      screens.set(index, parts);
      const dump = dumpOfParts(parts);
      return [name, { status: 'ok', version, recorded: true, recordedIn: 'link', ...dump }];
    });
    // Under another profile or other quirks, the sender's engine is no longer this one.
    const isKept = (name: string): boolean =>
      name !== 'vtlab' || (stored.engine ?? '') === engineSettings(whole);
    const isOn = (option: string): boolean => !stored.off?.includes(option);
    return {
      at,
      results: Object.fromEntries(results.filter(([name]) => isKept(name))),
      options: { styles: isOn('styles'), scrollback: isOn('scrollback') },
      divergences: stored.divergences
        .map((each, index) => readDivergence(each, stored.quirks?.[index]))
        .filter(({ between, position, field }) => {
          return (
            between.every(isKept) && position.offset <= at.offset && Object.hasOwn(FIELDS, field)
          );
        }),
    };
  } catch {
    return damaged;
  }
}

type StoredQuirks = NonNullable<Stored['quirks']>[string];

function readDivergence(
  stored: Stored['divergences'][0],
  quirks: StoredQuirks = [],
): Evidence['divergences'][0] {
  const [between, [offset, resizes], [field, ...words], explained, certain, cell] = stored;
  const [what, a, b] = words.map((text) => excerpt(text, 200));
  const word = (side: number): string => (explained?.[1] === side ? 'on' : 'off');
  return {
    ...{ between, position: { offset, resizes }, field: field as Field, what, certain },
    values: [a, b],
    quirks: readQuirks(explained ? [[explained[0], word(0), word(1)]] : quirks),
    ...(cell && { cell: cell.length === 2 ? { row: cell[0], col: cell[1] } : null }),
  };
}

function readQuirks(stored: StoredQuirks): QuirkDifference[] {
  if (new Set(stored.map(([name]) => name)).size < stored.length) return [];
  if (stored.some(([, a, b]) => a === b)) return [];
  try {
    return stored.map(([word, a, b]) => {
      const name = quirkNamed(word);
      return { name, values: [valueNamed(name, a), valueNamed(name, b)] };
    });
  } catch {
    // A later vtlab may know a quirk or a value that this one does not.
    return [];
  }
}
