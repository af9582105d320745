// Sorts shrunk scripts by what is to blame, so that one fault is one finding.
import { nameQuirks, type QuirkDifference } from '../compare/quirk-difference.ts';
import type { ScreenDump } from '../dump/index.ts';
import type { Script } from '../script/script.ts';
import { describeStep, type StepDescription } from '../timeline/describe.ts';
import { Timeline } from '../timeline/timeline.ts';

/** A script from which nothing more can be cut, and what is known of why the backends differ on it. */
export interface Shrunk {
  script: Script;
  /** What it uses, as `featuresOf` gives it. */
  features: string[];
  quirks: QuirkDifference[];
  /** How a backend crashed or hung, without numbers. */
  failure?: string;
  /** Whether the one feature that it uses does nothing at all in one of the backends. */
  isIgnored?: boolean;
  /** Set if it is one sequence of this syntax, whose end one of the backends draws as text. */
  drawn?: string;
}

/** These mostly bring the cursor to where a fault is. */
const MOVES = /^(CU[PUDFB]|HVP|CHA|HPA|VPA|CNL|CPL|CR|LF|VT|FF|BS|IND|NEL)$/;

function featuresOfStep({ syntax, mnemonic, name, modes, bytes }: StepDescription): string[] {
  if (syntax === 'resize') return ['resizing'];
  if (modes.length > 0 && /[hl]$|\d[sr]$/.test(bytes))
    return modes.map((id) => (/^\?(47|104[79])$/.test(id) ? 'the alternate screen' : `mode ${id}`));
  // Its first parameter says what SGR does, and the eight colours of a range are one feature.
  if (mnemonic === 'SGR') {
    const first = /\d+(:\d)?/.exec(bytes)?.[0] ?? '0';
    return [`SGR ${first.replace(/^(3|4|9|10)[0-7]$/, '$10-$17')}`];
  }
  if (syntax !== 'text') return [mnemonic || name];
  if (/\\x[89a-f]/.test(bytes)) return ['invalid UTF-8'];
  if (/\p{M}|\p{RI}|\\u/u.test(bytes)) return ['combining characters'];
  return /[^\0-\u2e7f]/.test(bytes) ? ['wide characters'] : [];
}

/** The features of each step. */
export function featuresBySteps(timeline: Timeline): string[][] {
  return Array.from({ length: timeline.length }, (_, at) =>
    featuresOfStep(describeStep(timeline, at + 1)),
  );
}

/** The controls, modes and kinds of text in a script, in order. Moves count only if there is no other. */
export function featuresOf(script: Script): string[] {
  const all = featuresBySteps(Timeline.of(script)).flat();
  const telling = [...new Set(all.filter((feature) => !MOVES.test(feature)))];
  return telling.length > 0 ? telling : [all.at(-1) ?? 'plain text'];
}

/**
 * The cause of each script, in words. A feature that differs all by itself is blamed for every script
 * that needs it. Otherwise a quirk is, or else the first feature, which set the others up.
 */
export function causesOf(all: Shrunk[]): string[] {
  const alone = all.filter(
    ({ features, quirks, failure, drawn }) => !features[1] && !quirks[0] && !failure && !drawn,
  );
  const guilty = new Set(alone.map(({ features }) => features[0]));
  const ignored = new Set(alone.flatMap(({ features, isIgnored }) => (isIgnored ? features : [])));
  return all.map(({ features, quirks, failure, drawn }) => {
    if (drawn) return `the end of ${drawn} is drawn as text`;
    if (failure) {
      // Crashes with the same message are one. Without a message, only the control tells them apart.
      const same = all.filter((other) => other.failure === failure && /: .*: /.test(failure));
      const [at = features.at(-1)] = same.map((other) => other.features.at(-1)).sort();
      return `${isHang(failure) ? 'a hang' : 'a crash'} at ${at}`;
    }
    const missing = features.find((feature) => ignored.has(feature));
    if (missing || quirks.length > 0) return missing ?? nameQuirks(quirks);
    return features.findLast((feature) => guilty.has(feature)) ?? features[0];
  });
}

export const isHang = (failure: string = ''): boolean => failure.startsWith('ran out of time');

/** A parser that lacks a part of the syntax shows it at every sequence that has that part. */
export function drawnSyntax(timeline: Timeline, sides: ScreenDump[]): string | undefined {
  const { syntax, bytes } = describeStep(timeline, timeline.length);
  const texts = sides.map(({ lines, scrollback = [] }) => [...scrollback, ...lines].join(''));
  const isDrawn = texts.includes('') && texts.some((text) => text !== '' && bytes.includes(text));
  if (timeline.length !== 1 || !isDrawn || syntax === 'text') return undefined;
  return syntax === 'csi'
    ? 'a CSI sequence'
    : syntax === 'esc'
      ? 'an ESC sequence'
      : 'a control string';
}
