// A script as a list of things that can be cut out. It is cut by syntax alone, so that no sequence
// and no character is ever broken in two: that would be another fault than the one to be kept.

import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import type { Size } from '../../terminal/types.ts';
import { partsOf, scriptOfParts } from '../script/feed.ts';
import type { Script } from '../script/script.ts';

/** A resize, or bytes as a string with one character for each. */
export type Piece = string | Size;

export interface Draft {
  size: Size;
  pieces: Piece[];
}

const STEP = new RegExp(
  [
    /\x1b\[[0-?]*[ -/]*[@-~]/,
    /\x1b\][^\x07\x18\x1a\x1b]*(?:\x07|\x1b\\)?/,
    /\x1b[PX^_][^\x18\x1a\x1b]*(?:\x1b\\)?/,
    /\x1b[ -/]*[0-~]/,
    /[^\x00-\x1f\x7f]+/,
    /[^]/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

const CHARACTER = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^]/g;

export function stepsOf(bytes: string): string[] {
  return bytes.match(STEP) ?? [];
}

export function charactersOf(bytes: string): string[] {
  return bytes.match(CHARACTER) ?? [];
}

/** Blocks of about this many bytes, each ending before an ESC or after a line feed. */
export function blocksOf(bytes: string, length: number): string[] {
  const boundary = /\x1b(?!\\)|(?<=\n)/g;
  const blocks: string[] = [];
  for (let from = 0; from < bytes.length;) {
    boundary.lastIndex = from + length;
    const to = boundary.exec(bytes)?.index ?? bytes.length;
    blocks.push(bytes.slice(from, to));
    from = to;
  }
  return blocks;
}

export function isText(piece: Piece): boolean {
  return typeof piece === 'string' && /^[^\x00-\x1f\x7f]/.test(piece);
}

/** A script's writes and resizes, each write cut up by `cut`. */
export function piecesOf(script: Script, cut: (bytes: string) => string[]): Piece[] {
  return [...partsOf(script)].flatMap((part): Piece[] =>
    'cols' in part ? [{ cols: part.cols, rows: part.rows }] : cut(latin1toString(part)),
  );
}

/** The script of a draft. It takes from the original its settings and the checks at its end. */
export function scriptOf({ size, pieces }: Draft, original: Script): Script {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') joined[joined.length - 1] += piece;
    else joined.push(piece);
  }
  const parts = joined.map((piece) =>
    typeof piece === 'string' ? latin1fromString(piece) : piece,
  );
  const { bytes, events } = scriptOfParts(size, parts);
  const checks = original.events
    .filter((event) => event.type === 'expect' && event.offset === original.bytes.length)
    .map((event) => ({ ...event, offset: bytes.length, line: undefined }));
  return { ...original, size, bytes, events: [...events, ...checks] };
}
