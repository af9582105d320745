// The one interface behind which the engine, its peers and real terminals stand.
import type { ProfileName } from '../../terminal/profiles/index.ts';
import type { ScreenDump } from '../dump/dump.ts';
import type { Position, Script } from '../script/script.ts';

export const PEERS = ['xterm.js', 'ghostty'] as const;
export const REAL_TERMINALS = ['xterm', 'tmux', 'screen'] as const;

export type PeerName = (typeof PEERS)[number];
export type RealTerminalName = (typeof REAL_TERMINALS)[number];
/** Plain `vtlab` runs a script under the script's own profile and quirks. */
export type EngineName = 'vtlab' | `vtlab:${ProfileName}`;
export type BackendName = EngineName | PeerName | RealTerminalName;

export interface ShowOptions {
  /** False lets a backend leave out styles, where reading them is work. */
  styles?: boolean;
  /** Likewise for the scrollback. */
  scrollback?: boolean;
  /** Positions on the way, in order. Only a backend that can look without disturbing heeds it. */
  sampleAt?: Position[];
  signal?: AbortSignal;
}

/** What a terminal shows at the end of a script, and at each position that `sampleAt` asked for. */
export type Sampled = ScreenDump & { samples?: ScreenDump[] };

export interface Backend {
  readonly version: string;
  /** Plays the script on a fresh terminal. Throws CannotShow where a dump would mislead. */
  show(script: Script, options?: ShowOptions): Promise<Sampled>;
  /** Ends whatever the backend started. */
  close?(): Promise<void>;
}

/** The backend works, but its dump cannot hold this case. */
export class CannotShow extends Error {}

/** The backend is not installed. The message says how to get it. */
export class BackendMissing extends Error {}

export type Answered = {
  status: 'ok';
  version: string;
  /** It was not run now: this is what it was recorded to show. */
  recorded?: true;
} & Sampled;

export interface Unavailable {
  status: 'missing' | 'crashed' | 'timeout' | 'cannot-show';
  version?: string;
  reason: string;
}

/** What came of running a script on a backend. Only `ok` has a screen. */
export type BackendResult = Answered | Unavailable;

/** Runs a script on a backend by name. It rejects only when the signal aborts it. */
export type Runner = (
  name: BackendName,
  script: Script,
  options?: ShowOptions,
) => Promise<BackendResult>;

export type BackendInfo = { name: BackendName } & (
  { ready: true; version: string } | { ready: false; reason: string }
);
