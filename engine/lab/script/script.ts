import type { ProfileName } from '../../terminal/profiles/index.ts';
import type { Quirks } from '../../terminal/quirks.ts';
import type { TerminalOptions } from '../../terminal/terminal.ts';
import type { Cursor, LineSize, ScreenName, Size } from '../../terminal/types.ts';

export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** A size, then bytes and resizes in order: what every input becomes. */
export interface Script {
  size: Size;
  profile: ProfileName;
  quirks: Partial<Quirks>;
  /** Which colours the terminal reports when it is asked. Light, as xterm's are, if left out. */
  theme?: Theme;
  title?: string;
  /** All that is sent to the terminal. */
  bytes: Uint8Array;
  /** What happens between the bytes, in order. */
  events: ScriptEvent[];
}

export type ScriptEvent = {
  /** How many bytes come before it. */
  offset: number;
  /** Its line in the `.vt` text, if it came from one. */
  line?: number;
} & (
  | ({ type: 'resize' } & Size)
  | { type: 'split' }
  | { type: 'wait'; ms: number }
  | { type: 'input'; bytes: Uint8Array }
  | { type: 'marker'; label: string }
  | { type: 'expect' | 'goal'; check: Check }
);

export type Check =
  | { what: 'row'; row: number; text: string }
  | { what: 'cursor'; row: number; col: number }
  | { what: 'screen'; screen: ScreenName }
  | { what: 'pen'; sgr: string }
  | { what: 'reply'; bytes: Uint8Array }
  | { what: 'cell'; row: number; col: number; text: string }
  | { what: 'style'; row: number; col: number; sgr: string }
  | { what: 'width'; row: number; col: number; width: number }
  | { what: 'link'; row: number; col: number; uri: string }
  | { what: 'contains'; text: string }
  | { what: 'lacks'; text: string }
  | { what: 'mode'; id: string; on: boolean }
  | { what: 'size'; cols: number; rows: number }
  | { what: 'title'; text: string }
  | { what: 'pending-wrap'; on: boolean }
  | { what: 'cursor-shape'; shape: Cursor['shape'] }
  | { what: 'saved-cursor'; at: { row: number; col: number } | null }
  | { what: 'margins'; top: number; bottom: number }
  | { what: 'side-margins'; left: number; right: number }
  | { what: 'tabs'; cols: number[] }
  | { what: 'wrapped'; row: number; on: boolean }
  | { what: 'line-size'; row: number; size: LineSize }
  | { what: 'hidden-row'; row: number; text: string }
  | { what: 'scrollback'; rows: number }
  | { what: 'scrollback-row'; row: number; text: string };

/** A point in a script: after `offset` bytes and after `resizes` of the resizes that stand there. */
export interface Position {
  offset: number;
  resizes: number;
}

export const DEFAULT_SIZE: Readonly<Size> = { cols: 80, rows: 24 };

/** The most bytes that a script may send. */
export const MAX_SCRIPT_BYTES = 64 * 1024 * 1024;

/** Escapes can make the text of a script several times longer than the bytes that it sends. */
export const MAX_TEXT_BYTES = 5 * MAX_SCRIPT_BYTES;

export const TOO_BIG = 'the script is larger than the limit of 64 MiB';

/** A script with the default for whatever is left out. */
export function makeScript(parts: Partial<Script> = {}): Script {
  return {
    size: { ...DEFAULT_SIZE },
    profile: 'default',
    quirks: {},
    bytes: new Uint8Array(0),
    events: [],
    ...parts,
  };
}

/** The options for the terminal on which a script starts. */
export function terminalOptions(
  script: Pick<Script, 'size' | 'profile' | 'quirks' | 'theme'>,
): TerminalOptions {
  const { size, profile, quirks, theme } = script;
  return { ...size, profile, quirks, dark: theme && theme === 'dark' };
}
