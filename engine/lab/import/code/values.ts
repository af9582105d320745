import { excerpt } from '../../script/language.ts';
import { byteChar, bytewise, joinTexts } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { Language } from './syntax.ts';

/** A number that is no integer by its type, in a language where that changes what it does. */
export class Float {
  constructor(readonly value: number) {}
}

/** Something that the paste does not define, by its dotted name: `sys.stdout`, `term.write`. */
export class Outside {
  constructor(readonly path: string) {}
}

export type Named = Map<string, Value>;
export type Callable = (args: Value[], named: Named) => Value;

/** Strings and bytes are both strings (see byte-text.ts), and so is a character. */
export type Value = string | number | boolean | null | Float | Outside | Value[] | Named | Callable;

/** What the library's functions may use of the program being read. */
export interface Host {
  readonly language: Language;
  readonly sink: Sink;
  /** Writes to standard output. */
  print(text: string): void;
  /** Writes to an emulator that the program itself made. */
  feed(text: string): void;
  /** Runs a callback when the program has nothing else to do. */
  later(callback: Callable, ms: number): void;
  /** The value of a variable, for Rust's `{name}`. */
  lookUp(name: string): Value;
}

export function wrong(value: Value | undefined, wanted: string): Unreadable {
  if (value instanceof Outside)
    return new Unreadable(`${excerpt(value.path)} is not known from the paste`);
  return new Unreadable(`cannot read this: it needs ${wanted} where it has something else`);
}

export function numberOf(value: Value | undefined): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (value instanceof Float) return value.value;
  throw wrong(value, 'a number');
}

/** A number, or the code of a character. */
export function codeOf(value: Value | undefined): number {
  if (typeof value !== 'string' || value.length > 2 || [...value].length !== 1)
    return numberOf(value);
  const code = value.codePointAt(0) ?? 0;
  return code >= 0xdc80 && code <= 0xdcff ? code & 0xff : code;
}

export function stringOf(value: Value | undefined): string {
  if (typeof value === 'string') return value;
  throw wrong(value, 'a string');
}

/** A string, or a list of byte values. */
export function dataOf(value: Value | undefined): string {
  return Array.isArray(value)
    ? value.map((byte) => byteChar(codeOf(byte))).join('')
    : bytewise(stringOf(value));
}

export function itemsOf(value: Value | undefined, { sink }: Host): Value[] {
  if (typeof value !== 'string' && !Array.isArray(value)) throw wrong(value, 'a list');
  sink.spend(value.length / 4);
  return [...value];
}

export function callableOf(value: Value | undefined): Callable {
  if (typeof value === 'function') return value;
  throw wrong(value, 'a function');
}

export function isTrue(value: Value, { language }: Host): boolean {
  if (value instanceof Outside) throw wrong(value, '');
  if (Array.isArray(value) && language === 'python') return value.length > 0;
  return Boolean(value instanceof Float ? value.value : value);
}

export function float(value: number, { language }: Host): Value {
  return language === 'javascript' || language === 'powershell' ? value : new Float(value);
}

/** A value as the language prints it. */
export function show(value: Value | undefined, host: Host): string {
  const { language } = host;
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (value instanceof Float) {
    return language === 'python' && Number.isInteger(value.value)
      ? value.value.toFixed(1)
      : String(value.value);
  }
  if (typeof value === 'boolean') {
    if (language === 'python' || language === 'powershell') return value ? 'True' : 'False';
    return String(language === 'c' ? Number(value) : value);
  }
  if (value === null && (language === 'python' || language === 'powershell'))
    return language === 'python' ? 'None' : '';
  if (Array.isArray(value) && language === 'powershell') return joined(value, ' ', host);
  throw wrong(value, 'text or a number');
}

export function joined(values: Value[], separator: string, host: Host): string {
  host.sink.spend(values.length / 8);
  return joinTexts(
    values.map((value) => show(value, host)),
    separator,
  );
}

export function range(from: number, to: number, step: number, { sink }: Host): number[] {
  const length = Math.max(Math.ceil((to - from) / step), 0);
  sink.spend(length / 2);
  return Array.from({ length }, (_, i) => from + i * step);
}
