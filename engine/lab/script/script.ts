import type { ProfileName, Quirks } from '../../terminal/quirks.ts';
import type { Size } from '../../terminal/types.ts';

/** A size, then bytes and resizes in order: what every input becomes. */
export interface Script {
  size: Size;
  profile: ProfileName;
  quirks: Partial<Quirks>;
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
  | { type: 'expect' | 'goal'; check: Check }
);

export type Check =
  | { what: 'row'; row: number; text: string }
  | { what: 'cursor'; row: number; col: number }
  | { what: 'screen'; screen: 'primary' | 'alt' }
  | { what: 'pen'; sgr: string }
  | { what: 'reply'; bytes: Uint8Array };

/** A point in a script: after `offset` bytes and after `resizes` of the resizes that stand there. */
export interface Position {
  offset: number;
  resizes: number;
}
