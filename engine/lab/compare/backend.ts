// The one interface behind which the engine, its peers and real terminals stand.
import type { ScreenDump } from '../dump/dump.ts';
import type { Position, Script } from '../script/script.ts';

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
  name: string,
  script: Script,
  options?: ShowOptions,
) => Promise<BackendResult>;
