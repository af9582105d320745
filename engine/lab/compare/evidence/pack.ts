import { toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync } from 'fflate';
import { wordOf } from '../../../terminal/quirk-values.ts';
import { MAX_EVIDENCE_LENGTH, type LinkView } from '../../link/link.ts';
import { toUtf8 } from '../../script/encoding.ts';
import { resizesOf, scriptUpTo } from '../../script/feed.ts';
import type { Script } from '../../script/script.ts';
import type { Comparison } from '../compare.ts';
import type { Divergence } from '../divergence.ts';
import type { QuirkDifference } from '../quirk-difference.ts';
import { fingerprintOf, hashOf } from '../recorded.ts';
import { differencesOf } from '../verdict.ts';
import { BACKEND_NAME, dictionaryFor, engineSettings, LIMITS, VERSIONS } from './format.ts';
import type { Stored } from './schema.ts';
import { BLANK_PARTS, changesFrom, partsOf, type Parts } from './screens.ts';

/** What to tell the sender if `withEvidence` gave a view with no evidence. */
export function whyNoEvidence({ results }: Comparison): string {
  return Object.values(results).filter(({ status }) => status !== 'missing').length < 2
    ? 'No terminal gave a screen here, so the link has none.'
    : 'The screens are too large for a link, and were left out. Shrink the script first.';
}

/** Past this many characters, a scrollback that is the same everywhere is not worth its room. */
const LONG = 3000;

/**
 * A link's view that opens on this comparison and carries its screens. It keeps the keys of `view`.
 * It has no `evidence` if they are too large for a link, or if only the engine gave one.
 */
export function withEvidence(whole: Script, comparison: Comparison, view: LinkView = {}): LinkView {
  const { at, results, options, causes } = comparison;
  const script = at ? scriptUpTo(whole, at) : whole;
  const differences = Object.values(differencesOf(results, comparison, options));
  let evidence = pack(script, comparison, options.scrollback);
  const isLong = !evidence || evidence.length > LONG;
  if (isLong && !differences.some(({ fields }) => fields.includes('scrollback'))) {
    evidence = pack(script, comparison, false);
  }
  const cell = causes.at(0)?.cell ?? differences.at(0)?.cells.at(0);
  const pointed = cell && !view.keys?.blame ? { cell: `${cell.row},${cell.col}` } : undefined;
  return { at: at ?? undefined, keys: { view: 'compare', ...pointed, ...view.keys }, evidence };
}

function pack(script: Script, comparison: Comparison, withScrollback: boolean): string | undefined {
  const { options, causes, firstDivergence } = comparison;
  const off = [...(options.styles ? [] : ['styles']), ...(withScrollback ? [] : ['scrollback'])];
  const results = packResults(comparison, withScrollback);
  if (results.length < 2) return undefined;
  const names = results.map(([name]) => name);
  const isFirst = ({ between, step }: Divergence): boolean =>
    step === firstDivergence?.step && between.join() === firstDivergence.between.join();
  const others = firstDivergence && !causes.some(isFirst) ? [firstDivergence] : [];
  const divergences = [...causes, ...others].filter(({ between }) =>
    between.every((name) => names.includes(name)),
  );
  const stored: Stored = {
    results,
    divergences: divergences.map(packDivergence),
    quirks: packQuirks(divergences),
    engine: engineSettings(script) || undefined,
    off: off.length > 0 ? off : undefined,
  };
  const json = JSON.stringify(stored);
  const bytes = toUtf8(json);
  if (bytes.length > LIMITS.jsonBytes) return undefined;
  const data = deflateSync(bytes, { level: 9, dictionary: dictionaryFor(script) });
  const resizes = resizesOf(script).filter(({ offset }) => offset === script.bytes.length).length;
  const lacksText = Object.values(comparison.results).some((result) => 'noText' in result);
  const version = lacksText ? VERSIONS.newest : VERSIONS.plain;
  const packed = [version, resizes, fingerprintOf(script), hashOf([json]), toBase64url(data)];
  const evidence = packed.join('.');
  return evidence.length > MAX_EVIDENCE_LENGTH ? undefined : evidence;
}

/** Each screen is stored as its difference from the earlier one that is most like it. */
function packResults({ results, options }: Comparison, withScrollback: boolean): Stored['results'] {
  const earlier = new Map<number, Parts>([[-1, BLANK_PARTS]]);
  return Object.entries(results)
    .filter(([name, { status }]) => status !== 'missing' && BACKEND_NAME.test(name))
    .slice(0, LIMITS.backends)
    .map(([name, result], index) => {
      const version = result.version?.slice(0, LIMITS.wordLength) ?? '';
      // The reason for a failure may name a path on the sender's machine.
      if (result.status !== 'ok') return [name, version, result.status as 'crashed'];
      const parts = partsOf({
        ...result,
        ...(!options.styles && { styles: undefined }),
        ...(!withScrollback && { scrollback: undefined }),
      });
      const [[base, changes]] = [...earlier]
        .map(([from, other]) => [from, changesFrom(other, parts)] as const)
        .sort(([, a], [, b]) => JSON.stringify(a).length - JSON.stringify(b).length);
      earlier.set(index, parts);
      return [name, version, base, changes];
    });
}

function packDivergence(found: Comparison['causes'][0] | Divergence): Stored['divergences'][0] {
  const { between, position, field, what, values, quirks, certain } = found;
  // The replies may tell of the sender's machine, and no screen shows them.
  const [a, b] = field === 'replies' ? ['one thing', 'another'] : values;
  return [
    [...between],
    [position.offset, position.resizes],
    [field, what, a, b],
    isOneSwitch(quirks) ? [quirks[0].name, quirks[0].values.indexOf(true)] : null,
    certain,
    'cell' in found ? (found.cell ? [found.cell.row, found.cell.col] : []) : null,
  ];
}

function isOneSwitch(quirks: QuirkDifference[]): boolean {
  return quirks.length === 1 && quirks[0].values.every((value) => typeof value === 'boolean');
}

function packQuirks(divergences: Divergence[]): Stored['quirks'] {
  let packed: Stored['quirks'];
  for (const [index, { quirks }] of divergences.entries()) {
    if (quirks.length === 0 || isOneSwitch(quirks)) continue;
    (packed ??= {})[index] = quirks.map(({ name, values: [a, b] }) => [name, wordOf(a), wordOf(b)]);
  }
  return packed;
}
