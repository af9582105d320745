import { character } from '../byte-text.ts';
import { refusal } from './syntax.ts';

/** A number is an integer of 32 bits. A string may hold lone bytes: see byte-text.ts. */
export type Value =
  | number
  | string
  | undefined
  | { kind: 'bytes' | 'char'; text: string }
  /** A float is good only for a sleep, and C's unsigned size only for the count of a write. */
  | { kind: 'float' | 'size'; number: number }
  | { kind: 'list' | 'tuple'; items: Value[] }
  /** A name that the program has not defined, or something like `<terminal>` that a call made. */
  | { kind: 'library'; path: string }
  | { kind: 'helper'; call: (args: Value[]) => Value; onlyInspects: boolean };

export type Thunk = () => Value;

export const library = (path: string): Value => ({ kind: 'library', path });

export const bytes = (text: string): Value => ({ kind: 'bytes', text });

/** The word for a value in a signature or a message. */
export function kindOf(value: Value): string {
  if (typeof value === 'object') return value.kind === 'library' ? value.path : value.kind;
  return value === undefined ? 'nothing' : typeof value === 'number' ? 'int' : 'text';
}

/** The range in which the integers of all the languages agree. */
export function int32(number: number): number {
  if (Math.abs(number) < 2 ** 31) return number;
  throw refusal(`the number ${number}, which needs more than 32 bits`);
}

export function integerOf(value: Value): number {
  if (typeof value === 'number') return value;
  throw refusal(`${kindOf(value)} as an integer`);
}

export const numberOf = (value: Value): number =>
  typeof value === 'object' && 'number' in value ? value.number : integerOf(value);

export function textOf(value: Value): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'object' && 'text' in value) return value.text;
  throw refusal(`${kindOf(value)} as a string`);
}

export function itemsOf(value: Value): Value[] {
  if (typeof value === 'object' && 'items' in value) return value.items;
  throw refusal(`${kindOf(value)} as a list`);
}

/** Only integers, strings and characters print alike in every language. */
export function show(value: Value): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string' || kindOf(value) === 'char') return textOf(value);
  throw refusal(`${kindOf(value)} as text`);
}

export function codeOf(value: Value, limit: number): number {
  const code = integerOf(value);
  if (code >= 0 && code <= limit && (code < 0xd800 || code > 0xdfff)) return code;
  throw refusal(`${code} as a character`);
}

export const characterOf = (value: Value, limit: number = 0x10ffff): string =>
  character(codeOf(value, limit));
