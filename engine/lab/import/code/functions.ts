// The library functions that compute something, under each language's names for them.
import { fromBase64 } from '../../link/base64.ts';
import { bytewise, character, characters, repeat, textOf } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { fromHex } from '../formats/encoded.ts';
import { formatBraces, formatPercent, formatSpec, untilNul } from './format.ts';
import { byNames, encoded } from './methods.ts';
import { cast } from './operators.ts';
import {
  callableOf,
  codeOf,
  dataOf,
  itemsOf,
  joined,
  numberOf,
  Outside,
  range,
  show,
  stringOf,
  type Host,
  type Named,
  type Value,
} from './values.ts';

export type Builtin = (args: Value[], host: Host, named: Named) => Value | void;

function decoded(bytes: Uint8Array | null): string {
  if (!bytes) throw new Unreadable('the text is not in the encoding that the call names');
  return bytewise(textOf(bytes));
}

const bytes: Builtin = ([data = '', encoding]) => {
  if (encoding === 'hex' || encoding === 'base64')
    return decoded((encoding === 'hex' ? fromHex : fromBase64)(stringOf(data)));
  return typeof data === 'string' ? encoded(data, encoding) : dataOf(data);
};

const casting =
  (type: string): Builtin =>
  ([value], host) => {
    const isDigits =
      typeof value === 'string' &&
      /^(python|javascript)$/.test(host.language) &&
      /^-?\d+$/.test(value);
    return cast(type, isDigits ? Number(value) : value, host);
  };

const math =
  (calculate: (...numbers: number[]) => number): Builtin =>
  (args) =>
    calculate(...args.flat().map(numberOf));

/** Go's Print puts a space between two values unless one is a string. */
export function goPrint(args: Value[], host: Host): string {
  const isSpaced = (index: number): boolean =>
    index > 0 && typeof args[index] !== 'string' && typeof args[index - 1] !== 'string';
  return joined(
    args.flatMap((arg, index) => (isSpaced(index) ? [' ', arg] : [arg])),
    '',
    host,
  );
}

/** Keyed by what is left of a name without the module that it comes from. */
export const FUNCTIONS: Map<string, Builtin> = byNames<Builtin>({
  'chr String.fromCharCode String.fromCodePoint convert.tochar char.convertfromutf32': (args) =>
    args.map((code) => character(numberOf(code))).join(''),
  ord: ([char]) => codeOf(char),
  'str String String.from String.new to_string strconv.Itoa': ([value = ''], host) =>
    show(value, host),
  string([value, filler], host) {
    if (filler !== undefined) return repeat(stringOf(filler), numberOf(value));
    return typeof value === 'number'
      ? character(value)
      : Array.isArray(value)
        ? dataOf(value)
        : show(value, host);
  },
  'bytes bytearray Buffer.from Uint8Array Uint8Array.from TextEncoder.encode': bytes,
  'Uint8Array.of': (args) => dataOf(args),
  'Buffer.concat': ([items], host) => joined(itemsOf(items, host), '', host),
  'bytes.fromhex': ([text]) => decoded(fromHex(stringOf(text))),
  'base64.b64decode b64decode': ([text]) => decoded(fromBase64(stringOf(text))),
  'int parseInt Number int64 int32 rune time.Duration Duration': casting('int'),
  byte: casting('byte'),
  'float float64': casting('float'),
  len: ([value], host) =>
    typeof value === 'string' && host.language === 'go'
      ? bytewise(value).length
      : itemsOf(value, host).length,
  strlen: ([text]) => untilNul(stringOf(text)).length,
  // Only a literal's size counts its NUL, but a write never takes more than there is.
  sizeof: ([text]) => stringOf(text).length + 1,
  range(args, host) {
    if (host.language === 'go' && typeof args[0] !== 'number')
      return [...itemsOf(args[0], host).keys()];
    const [from, to, step = 1] = (args.length === 1 ? [0, ...args] : args).map(numberOf);
    return range(from, to, step, host);
  },
  enumerate([items, start = 0], host) {
    const all = typeof items === 'string' ? characters(items) : itemsOf(items, host);
    return all.map((item, index) => [index + numberOf(start), item]);
  },
  map: ([each, items], host) =>
    itemsOf(items, host).map((item) => {
      const builtin = each instanceof Outside ? FUNCTIONS.get(each.path) : undefined;
      return builtin
        ? (builtin([item], host, new Map()) ?? null)
        : callableOf(each)([item], new Map());
    }),
  zip(args, host) {
    const lists = args.map((list) => itemsOf(list, host));
    const length = lists.length > 0 ? Math.min(...lists.map((list) => list.length)) : 0;
    return Array.from({ length }, (_, index) => lists.map((list) => list[index]));
  },
  sum: ([items], host) =>
    itemsOf(items, host).reduce<number>((sum, item) => sum + numberOf(item), 0),
  hex: ([value], host) => formatSpec(value, '#x', host),
  reversed: ([items], host) => itemsOf(items, host).reverse(),
  'list tuple': ([items = []], host) => itemsOf(items, host),
  Array: ([length], host) => range(0, numberOf(length), 1, host).map(() => ''),
  'Array.from'([source, each], host) {
    const items =
      source instanceof Map
        ? range(0, numberOf(source.get('length')), 1, host)
        : itemsOf(source, host);
    return each ? items.map((item, index) => callableOf(each)([item, index], new Map())) : items;
  },
  'strings.Repeat bytes.Repeat': ([text, count]) => repeat(stringOf(text), numberOf(count)),
  'strings.Join': ([items, separator], host) =>
    joined(itemsOf(items, host), stringOf(separator), host),
  Sprintf: ([format, ...args], host) => formatPercent(stringOf(format), args, host),
  Sprint: goPrint,
  'format! string.format': ([format, ...args], host, named) =>
    formatBraces(stringOf(format), args, named, host),
  format: ([value, spec = ''], host) => formatSpec(value, stringOf(spec), host),
  'concat!': (args, host) => joined(args, '', host),
  'min Math.min math.min': math(Math.min),
  'max Math.max math.max': math(Math.max),
  'abs Math.abs': math(Math.abs),
  'Math.floor math.floor': math(Math.floor),
  'Math.ceil math.ceil': math(Math.ceil),
  'Math.round': math(Math.round),
  'Duration.from_millis': ([ms]) => ms,
  'Duration.from_secs': ([seconds]) => numberOf(seconds) * 1000,
  get_terminal_size: (_args, { sink }) => [sink.size.cols, sink.size.rows],
  'Ok Some': ([value = null]) => value,
});
