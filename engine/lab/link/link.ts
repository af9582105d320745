import type { Position } from '../script/language.ts';

/** What a link opens: the text of a script, or a preset by its path without `.vt`. */
export type LinkTarget = { text: string } | { preset: string };

export interface LinkView {
  /** The point in the script to show; the end if left out. */
  at?: Position;
  /** Any other view keys. They belong to the page, and a reader ignores those it does not know. */
  keys?: Record<string, string>;
  /** What the sender's backends showed, packed. `compare` reads it, and `withEvidence` makes it. */
  evidence?: string;
}

export type Link = LinkTarget & { view: LinkView };

export class LinkError extends Error {
  override readonly name = 'LinkError';
  readonly fault: 'not-a-link' | 'cut-short' | 'damaged' | 'too-big' | 'newer';

  constructor(fault: LinkError['fault'], message: string) {
    super(message);
    this.fault = fault;
  }
}

/** Keys that the page may not use as view keys. The bridge's token must never travel in a link. */
export const RESERVED_KEY = /^(v\d+|script|preset|at|resizes|evidence|token)$/;

export const MAX_EVIDENCE_LENGTH = 100_000;

/** A link up to the `=` of its target. The group is the target's key. */
export const START =
  /^\s*<?(?:(?:https?|file):\/\/[^\s#]*|[\w.-]+(?::\d+)?\/[^\s#]*)?#(?:[\w-]+=[^&\s]*&)*?(v\d+|script|preset)=/i;

/** Whether this text is a link of any host, or the fragment of one with its `#`. */
export function isLink(text: string): boolean {
  return START.test(text.slice(0, 2048));
}

const LOCAL_HOST = String.raw`([\w-]+\.)*(localhost|local)|\[::1\]|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+`;
const LOCAL = new RegExp(`^(file:|https?://(${LOCAL_HOST})([:/#]|$))`, 'i');

/** Whether an address works only on its sender's machine or network. */
export function isLocalLink(link: string): boolean {
  return LOCAL.test(link.slice(0, 2048));
}

/** Whether a text can be the address of a public copy of the page. */
export function isPageAddress(text: string): boolean {
  return /^https?:\/\/[^\s/#?@]+([/?#]\S*)?$/i.test(text);
}

/** The cell of the screen that a link points at, if it does. */
export function cellOf({ keys = {} }: LinkView = {}): { row: number; col: number } | null {
  const [, row, col] = /^([1-9]\d{0,3}),([1-9]\d{0,3})$/.exec(keys.cell ?? '') ?? [];
  return row && !keys.grid ? { row: Number(row), col: Number(col) } : null;
}
