// What real terminals showed for the presets: presets/recorded.json, which `npm run record` writes.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { DumpStyles, ScreenDump, StyleRun } from '../dump/dump.ts';
import type { Script } from '../script/script.ts';
import type { BackendResult } from './backend.ts';
import { partsOf } from '../script/feed.ts';

/** `presets` has the conformance cases in presets/cases.json. */
export interface Recorded {
  terminals: { name: string; version: string; styles?: Omit<DumpStyles, 'runs'> }[];
  presets: Record<string, RecordedPreset>;
}

export interface RecordedPreset {
  /** Each different screen, or the reason why a terminal cannot show one. */
  screens: (RecordedScreen | string)[];
  /** By the fingerprint of the preset up to a step: the index of each terminal's screen. */
  at: Record<string, number[]>;
}

/** What a screen holds unless its record says otherwise. */
export const USUAL = {
  scrollback: [],
  cursorVisible: true,
  cursorShape: 'block',
  reverseVideo: false,
  lineSizes: {},
  colors: {},
} satisfies Partial<ScreenDump>;

type UsualField = keyof typeof USUAL;
const USUAL_FIELDS = Object.keys(USUAL) as UsualField[];

/** Without the empty rows at its end and all that is as usual. */
export type RecordedScreen = Omit<ScreenDump, 'styles'> & {
  runs?: StyleRun[];
  /** The fields that the terminal did not give. */
  lacks?: UsualField[];
};

/** Replies are kept only for a script that checks one, since others hold versions and the like. */
export function recordedScreen(dump: ScreenDump, withReplies: boolean): RecordedScreen {
  const { cols, rows, cursor, cells, styles, replies } = dump;
  const lacks = USUAL_FIELDS.filter((field) => dump[field] === undefined);
  return {
    cols,
    rows,
    lines: dump.lines.slice(0, dump.lines.findLastIndex(Boolean) + 1),
    cursor,
    cells,
    replies: withReplies ? replies : undefined,
    runs: styles?.runs.length ? styles.runs : undefined,
    lacks: lacks.length > 0 ? lacks : undefined,
    ...unusualFields(dump),
  };
}

/** The scrollback, the cursor's looks and the like, where they are not as on a new terminal. */
export function unusualFields(dump: ScreenDump): Pick<ScreenDump, UsualField> {
  return Object.fromEntries(
    USUAL_FIELDS.filter(
      (field) => JSON.stringify(dump[field]) !== JSON.stringify(USUAL[field]),
    ).map((field) => [field, dump[field]]),
  );
}

/** A 32-bit FNV-1a hash of some texts, in base 36. Links hold it, so it must not change. */
export function hashOf(texts: string[]): string {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash ^ 0x0a, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** A hash of all that a terminal receives, so that a script whose bytes were edited finds no record. */
export function fingerprintOf(script: Script): string {
  const parts = [script.size, ...partsOf(script)].map((part) =>
    'cols' in part ? `${part.cols}x${part.rows}` : latin1toString(part),
  );
  return `${script.bytes.length}-${hashOf(parts)}`;
}

export function recordedResult(
  recorded: Recorded,
  name: string,
  script: Script,
): BackendResult | null {
  const fingerprint = fingerprintOf(script);
  const preset = Object.values(recorded.presets).find(({ at }) => fingerprint in at);
  const index = recorded.terminals.findIndex((terminal) => terminal.name === name);
  if (!preset || index < 0) return null;
  const { version, styles } = recorded.terminals[index];
  const screen = preset.screens[preset.at[fingerprint][index]];
  if (typeof screen === 'string') return { status: 'cannot-show', version, reason: screen };
  const { runs = [], lacks = [], lines, ...rest } = screen;
  return {
    status: 'ok',
    version,
    recorded: true,
    recordedIn: 'preset',
    ...Object.fromEntries(
      USUAL_FIELDS.filter((field) => !lacks.includes(field)).map((field) => [field, USUAL[field]]),
    ),
    ...rest,
    lines: Array.from({ length: rest.rows }, (_, row) => lines[row] ?? ''),
    styles: styles && { ...styles, runs },
  };
}
