import type { Position } from '../script/language.ts';

/** What a link opens: the text of a script, or a preset by its path without `.vt`. */
export type LinkTarget = { text: string } | { preset: string };

export interface LinkView {
  /** The point in the script to show; the end if left out. */
  at?: Position;
  /** Any other view keys. They belong to the page, and a reader ignores those it does not know. */
  keys?: Record<string, string>;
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
export const RESERVED_KEY = /^(v\d+|script|preset|at|resizes|token)$/;

/** A link up to the `=` of its target. The group is the target's key. */
export const START =
  /^\s*<?(?:(?:https?|file):\/\/[^\s#]*|[\w.-]+(?::\d+)?\/[^\s#]*)?#(?:[\w-]+=[^&\s]*&)*?(v\d+|script|preset)=/i;

/** Whether this text is a link of any host, or the fragment of one with its `#`. */
export function isLink(text: string): boolean {
  return START.test(text.slice(0, 2048));
}
