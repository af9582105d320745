// Numbers and strings, with the escapes and the interpolation of each language.
import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { bytewise } from '../byte-text.ts';
import { refusal, type Language, type Token } from './syntax.ts';
import { bytes, characterOf, int32, type Value } from './values.ts';

type Literal = NonNullable<Token['literal']>;

/** What a string interpolates. */
interface Field {
  code: string;
  spec: string;
}

export function numberLiteral(text: string, language: Language): Value {
  if (/^(0|[1-9]\d*|0x[\da-f]+)$/i.test(text)) return int32(Number(text));
  if (/^0[0-7]+$/.test(text) && /^(c|go|perl)$/.test(language)) return int32(parseInt(text, 8));
  if (/^\d*\.\d+$/.test(text)) return { kind: 'float', number: Number(text) };
  throw refusal(`the number ${excerpt(text)}`);
}

/** Groups: `code` or `variable` with a `spec`, or else `bad`. Any other match is plain text. */
const FIELDS: Partial<Record<Language, RegExp>> = {
  python: /\{\{|\}\}|\{(?<code>[^{}:]+)(?::(?<spec>[^{}]*))?\}|(?<bad>[{}].{0,20})/g,
  javascript: /\$\{(?<code>[^{}]*)\}|(?<bad>\$\{|\\[1-9]|\\0\d)|\\./gs,
  perl: /\\.|(?<variable>\$\{[a-z_]\w*\}|\$[a-z_]\w*(?![\w[{]|::|'\w))(?!->[[{])|(?<bad>\$\w*.?|@[\w{$:'+-])/gis,
  powershell:
    /`.|\$\((?<code>(?:[^()"`]|\([^()"`]*\))*)\)|(?<variable>\$\{\w+\}|\$\w+(?![\p{L}\p{N}_?:]))|(?<bad>\$[\p{L}\p{N}_?:$^({]+|[“”„])/gsu,
};

/** The pieces of a string that interpolates, or `undefined` if it is of a kind that does not. */
export function templateParts(
  literal: Literal,
  language: Language,
): (string | Field)[] | undefined {
  const { prefix, quote, body } = literal;
  const pattern = FIELDS[language];
  const opener = language === 'javascript' ? '`' : '"';
  if (!pattern || (language === 'python' ? !prefix.includes('f') : quote !== opener)) return;
  const parts: (string | Field)[] = [];
  const plain = (text: string): string =>
    decode(language === 'python' ? text.replace(/([{}])\1/g, '$1') : text, literal, language);
  let at = 0;
  for (const { 0: whole, index, groups = {} } of body.matchAll(pattern)) {
    if (groups.bad) throw refusal(`${excerpt(groups.bad)} inside a string`);
    const code: string | undefined = groups.code ?? groups.variable?.replace(/[{}]/g, '');
    if (code === undefined) continue;
    parts.push(plain(body.slice(at, index)), { code, spec: groups.spec ?? '' });
    at = index + whole.length;
  }
  return [...parts, plain(body.slice(at))];
}

export function stringLiteral(literal: Literal, language: Language): Value {
  const { prefix, quote, body } = literal;
  const text = decode(body, literal, language);
  if (prefix.includes('b')) return bytes(text);
  if (quote !== "'" || !/^(c|go|rust)$/.test(language)) return text;
  if (!(language === 'c' ? /^[\0-\x7f]$/ : /^\P{Cs}$/u).test(text))
    throw refusal(`the character '${excerpt(body)}'`);
  return language === 'go' ? text.codePointAt(0) : { kind: 'char', text };
}

function decode(body: string, { prefix, quote }: Literal, language: Language): string {
  if (prefix.includes('b') && /[^\0-\x7f]/.test(body)) throw refusal('bytes that are not ASCII');
  if (language === 'c' && /\?\?[=/'()!<>-]/.test(body)) throw refusal('a trigraph');
  if (prefix.includes('r') || (language === 'go' && quote === '`')) return body;
  if (language === 'powershell') return decodePowerShell(body, quote);
  if (language === 'perl') body = bytewise(body);
  if (language === 'perl' && quote === "'") return body.replace(/\\([\\'])/g, '$1');
  const text = unescape(body, language === 'python' && prefix === 'b' ? 'python-bytes' : language);
  const hasOnlyCharacters = /^(javascript|rust)$/.test(language) && prefix === '';
  if (hasOnlyCharacters && /\p{Cs}/u.test(text)) throw refusal('an escape for part of a character');
  return text;
}

function decodePowerShell(body: string, quote: string): string {
  if (quote === "'" && /[‘’‚‛]/.test(body)) throw refusal('a curly quote, which ends the string');
  if (quote === "'") return body.replaceAll("''", "'");
  return body.replace(/""|`u\{([\da-fA-F]{1,6})\}|`(.)/gs, (_, hex?: string, letter = '"') => {
    if (hex) return characterOf(parseInt(hex, 16));
    if (letter === 'u') throw refusal('the escape `u');
    return '0abefnrtv'.includes(letter) ? unescape(`\\${letter}`, 'c') : letter;
  });
}
