// The methods of strings, lists and numbers, under each language's names for them.
import { excerpt } from '../../script/language.ts';
import { bytewise, characters, checkLength, joinTexts, repeat } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { aligned, formatBraces } from './format.ts';
import {
  callableOf,
  codeOf,
  dataOf,
  itemsOf,
  joined,
  numberOf,
  show,
  stringOf,
  type Host,
  type Named,
  type Value,
} from './values.ts';

type Method<T> = (self: T, args: Value[], host: Host, named: Named) => Value;

/** A table in which each key is a list of names. */
export function byNames<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([names, entry]) =>
      names.split(' ').map((name) => [name, entry]),
    ),
  );
}

const optional = (value: Value | undefined): number | undefined =>
  value === undefined ? undefined : numberOf(value);

function padding(align: string): Method<string> {
  return (self, [width, filler = ' ']) => {
    if (characters(stringOf(filler)).length === 1)
      return aligned(self, numberOf(width), align, stringOf(filler));
    checkLength(numberOf(width));
    return self[align === '>' ? 'padStart' : 'padEnd'](numberOf(width), stringOf(filler));
  };
}

export function encoded(text: string, encoding: Value | undefined): string {
  const name = stringOf(encoding ?? 'utf8')
    .toLowerCase()
    .replace(/[-_]/g, '');
  if (name === 'utf8' || name === 'ascii') return bytewise(text);
  if (name === 'latin1' || name === 'binary') return dataOf([...text]);
  throw new Unreadable(`cannot read the encoding ${excerpt(name)}`);
}

function replaceAll(self: string, [from, to]: Value[]): string {
  return joinTexts(self.split(stringOf(from)), stringOf(to));
}

const STRINGS = byNames<Method<string>>({
  repeat: (self, [count]) => repeat(self, numberOf(count)),
  'encode as_bytes into_bytes': (self, [encoding]) => encoded(self, encoding),
  decode: (self) => characters(self).join(''),
  format: (self, args, host, named) => formatBraces(self, args, named, host),
  join: (self, [items], host) => joined(itemsOf(items, host), self, host),
  'upper toUpperCase to_uppercase toupper': (self) => self.toUpperCase(),
  'lower toLowerCase to_lowercase tolower': (self) => self.toLowerCase(),
  'ljust padEnd padright': padding('<'),
  'rjust padStart padleft': padding('>'),
  zfill: (self, [width]) => aligned(self, numberOf(width), '>', '0'),
  center(self, [width, filler = ' ']) {
    // Python puts an odd gap's extra cell on the left when the width is odd.
    const extra =
      numberOf(width) % 2 === 1 && numberOf(width) > self.length && self.length % 2 === 0;
    return aligned(extra ? stringOf(filler) + self : self, numberOf(width), '^', stringOf(filler));
  },
  replaceAll,
  replace(self, args, host) {
    if (host.language !== 'javascript') return replaceAll(self, args);
    return self.replace(stringOf(args[0]), () => stringOf(args[1]));
  },
  split(self, [separator], host) {
    host.sink.spend(self.length / 16);
    return separator === undefined ? self.trim().split(/\s+/) : self.split(stringOf(separator));
  },
  slice: (self, [from, to]) => self.slice(optional(from), optional(to)),
  substring: (self, [from, to]) => self.substring(numberOf(from), optional(to)),
  charAt: (self, [at = 0]) => self.charAt(numberOf(at)),
  concat: (self, args, host) => joined([self, ...args], '', host),
  'strip trim'(self, args) {
    if (args.length > 0) throw new Unreadable('cannot read strip with an argument');
    return self.trim();
  },
  'len size': (self) => self.length,
  chars: (self) => characters(self),
  'charCodeAt codePointAt': (self, [at = 0]) => codeOf(self[numberOf(at)]),
});

const LISTS = byNames<Method<Value[]>>({
  join: (self, [separator = ','], host) => joined(self, stringOf(separator), host),
  concat: (self, args, host) =>
    host.language === 'rust' ? joined(self, '', host) : self.concat(...args),
  map: (self, [each]) => self.map((item, index) => callableOf(each)([item, index], new Map())),
  'forEach for_each'(self, [each]) {
    self.forEach((item, index) => callableOf(each)([item, index], new Map()));
    return null;
  },
  'push append': (self, args) => self.push(...args),
  fill: (self, [value]) => self.fill(value),
  keys: (self) => [...self.keys()],
  'enumerate entries': (self) => self.map((item, index) => [index, item]),
  rev: (self) => self.toReversed(),
  step_by: (self, [step]) => self.filter((_, index) => index % numberOf(step) === 0),
  slice: (self, [from, to]) => self.slice(optional(from), optional(to)),
  'len size': (self) => self.length,
});

const UNCHANGED = new Set(
  'unwrap expect ok into iter into_iter clone to_owned to_vec as_str c_str data'.split(' '),
);

export function callMethod(
  self: Value,
  name: string,
  args: Value[],
  named: Named,
  host: Host,
): Value {
  if (UNCHANGED.has(name)) return self;
  if (/^to_?string$/i.test(name)) {
    return typeof self === 'number' && args.length > 0
      ? self.toString(numberOf(args[0]))
      : show(self, host);
  }
  const result =
    typeof self === 'string'
      ? STRINGS.get(name)?.(self, args, host, named)
      : Array.isArray(self)
        ? LISTS.get(name)?.(self, args, host, named)
        : undefined;
  if (result === undefined) throw new Unreadable(`cannot read the method ${excerpt(name)}`);
  return result;
}
