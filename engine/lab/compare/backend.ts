// The one interface behind which the engine, its peers and real terminals stand.
import type { ProfileName } from '../../terminal/quirks.ts';
import type { Size, Style } from '../../terminal/types.ts';
import type { Position, Script } from '../script/script.ts';

export const PEERS = ['xterm.js', 'ghostty'] as const;
export const REAL_TERMINALS = ['xterm', 'tmux', 'screen'] as const;

export type PeerName = (typeof PEERS)[number];
export type RealTerminalName = (typeof REAL_TERMINALS)[number];
/** Plain `vtlab` runs a script under the script's own profile and quirks. */
export type EngineName = 'vtlab' | `vtlab:${ProfileName}`;
export type BackendName = EngineName | PeerName | RealTerminalName;

/** Of a flood of replies, only so many bytes are compared. */
export const MOST_REPLIES = 1 << 20;

export const STYLE_FIELDS = [
  'fg',
  'bg',
  'bold',
  'faint',
  'italic',
  'underline',
  'blink',
  'inverse',
  'invisible',
  'strike',
] as const;

export type StyleField = (typeof STYLE_FIELDS)[number];

/** The fields of a style that are not the default. Every kind of underline is `true`. */
export type ShownStyle = Partial<
  Pick<Style, 'fg' | 'bg'> & Record<Exclude<StyleField, 'fg' | 'bg'>, true>
>;

/** Cells in a row that share a style other than the default. */
export interface StyleRun {
  row: number;
  col: number;
  length: number;
  style: ShownStyle;
}

export interface ShownStyles {
  /** The fields that this backend can give; the others are never compared. */
  fields: readonly StyleField[];
  /** Set where a dump gives the style of characters, and not of blanks. */
  textOnly?: true;
  runs: StyleRun[];
}

/** What a terminal shows at the end of a script. It is plain JSON. */
export interface Shown extends Size {
  /** One string for each row, without trailing blanks; a wide character appears once. */
  lines: string[];
  /** Absolute, from 1. A pending wrap counts as the last column. */
  cursor: { row: number; col: number };
  /**
   * For each row (by its number) where code points and columns do not pair up, the text of each
   * column; the right half of a wide character is empty.
   */
  cells?: Record<number, string[]>;
  styles?: ShownStyles;
  /** The answers to the script's queries, one character for each byte. */
  replies?: string;
  /** A fingerprint of the text and the cursor at each position that `glimpseAt` asked for. */
  glimpses?: number[];
}

export interface ShowOptions {
  /** False lets a backend leave out styles, where reading them is work. */
  styles?: boolean;
  /** Positions on the way, in order. Only a backend that can look without disturbing heeds it. */
  glimpseAt?: Position[];
  signal?: AbortSignal;
}

export interface Backend {
  readonly version: string;
  /** Plays the script on a fresh terminal. Throws CannotShow where a dump would mislead. */
  show(script: Script, options?: ShowOptions): Promise<Shown>;
  /** Ends whatever the backend started. */
  close?(): Promise<void>;
}

/** The backend works, but its dump cannot hold this case. */
export class CannotShow extends Error {}

/** The backend is not installed. The message says how to get it. */
export class BackendMissing extends Error {}

export type Voter = {
  status: 'ok';
  version: string;
  /** It was not run now: this is what it was recorded to show. */
  recorded?: true;
} & Shown;

export interface Absentee {
  status: 'missing' | 'crashed' | 'timeout' | 'cannot-show';
  version?: string;
  reason: string;
}

/** What came of running a script on a backend. Only `ok` has a vote. */
export type BackendResult = Voter | Absentee;

/** Runs a script on a backend by name. It rejects only when the signal aborts it. */
export type Runner = (
  name: BackendName,
  script: Script,
  options?: ShowOptions,
) => Promise<BackendResult>;

export type BackendInfo = { name: BackendName } & (
  { ready: true; version: string } | { ready: false; reason: string }
);
