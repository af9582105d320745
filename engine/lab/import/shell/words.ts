// Word expansion: braces, then parameters and substitutions, then splitting into fields.
import { parse, type ParsedScript, type Word, type WordPart } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { checkLength, joinTexts } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { evaluate } from './arithmetic.ts';
import { expandBraces } from './braces.ts';
import { expandParameter } from './parameters.ts';
import { unsupported, type Shell } from './shell.ts';

/** Collects the fields of one word. */
class Fields {
  readonly done: string[] = [];
  private open: string | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly splits: boolean,
  ) {}

  add(text: string): void {
    checkLength((this.open?.length ?? 0) + text.length);
    this.shell.sink.spend(text.length / 1024);
    this.open = (this.open ?? '') + text;
  }

  /** The result of an expansion: several values, such as an array's, are several fields. */
  addExpanded(values: string[], quoted: boolean): void {
    this.shell.sink.spend(values.length >> 2);
    if (!this.splits) return this.add(joinTexts(values, ' '));
    values.forEach((value, index) => {
      if (index > 0) this.end();
      if (quoted) this.add(value);
      else this.addSplit(value);
    });
  }

  private addSplit(text: string): void {
    const separators = this.shell.values('IFS')[0] ?? '';
    const isSeparator = separatorTest(separators);
    // The fields are paid for first, so that too many are refused before they are made.
    let count = 0;
    for (let at = 0; at < text.length; at++) if (isSeparator(text.charCodeAt(at))) count++;
    this.shell.sink.spend(count / 4);
    let start = 0;
    let afterBlank = false;
    for (let at = 0; count > 0 && at < text.length; at++) {
      if (!isSeparator(text.charCodeAt(at))) continue;
      if (at > start) this.add(text.slice(start, at));
      const blank = isBlank(text.charCodeAt(at));
      if (!blank && !afterBlank) this.add('');
      afterBlank = blank && (afterBlank || this.open !== null);
      this.end();
      start = at + 1;
    }
    if (start < text.length) this.add(text.slice(start));
  }

  end(): string[] {
    if (this.open !== null) this.done.push(this.open);
    this.open = null;
    return this.done;
  }
}

const isBlank = (code: number): boolean => code === 0x20 || code === 0x09 || code === 0x0a;

function separatorTest(separators: string): (code: number) => boolean {
  return separators === ' \t\n'
    ? isBlank
    : (code) => separators.includes(String.fromCharCode(code));
}

export function expandWords(shell: Shell, words: readonly Word[]): string[] {
  if (words.length === 1) return expandWord(shell, words[0]);
  return words.flatMap((word) => expandWord(shell, word));
}

/** The arguments that a word gives. */
export function expandWord(shell: Shell, word: Word, braces: boolean = true): string[] {
  const { parts, text } = word;
  if (text[0] === '~' && /^~(\/|$)/.test(text))
    throw new Unreadable('the home folder ~ is not known');
  if (!parts) return [word.value];
  if (braces && text.includes('{') && parts.some(hasBraces)) {
    const expanded = expandBraces(text, shell.sink);
    if (/^\{-?\d+(\.\.-?\d+){1,2}\}$/.test(text) && expanded[0] !== text) return expanded;
    return expanded.flatMap((one) => {
      if (/^[\w.:=+%-]*$/.test(one)) return one === '' ? [] : [one];
      shell.sink.spend(4);
      const command = parse(`: ${one.replace(/^#/, '\\#')}`).commands[0]?.command;
      const again = command?.type === 'Command' ? command.suffix[0] : undefined;
      if (again?.type !== 'Word') throw unsupported(text);
      return expandWord(shell, again, false);
    });
  }
  // A pattern that matches no file stands for itself, and only these are likely to match one.
  if (text.includes('*') && /^[\w./*]+$/.test(text) && !/\d\*\d/.test(text)) {
    throw new Unreadable(`the files that ${excerpt(text)} stands for are not known`);
  }
  const fields = new Fields(shell, true);
  addParts(shell, parts, fields, false);
  return fields.end();
}

function hasBraces(part: WordPart): boolean {
  return part.type === 'BraceExpansion' || (part.type === 'Glob' && !!part.parts?.some(hasBraces));
}

/** A word as one text, as in an assignment. */
export function expandText(shell: Shell, word: Word): string {
  return word.parts ? expandParts(shell, word.parts) : word.value;
}

export function expandParts(shell: Shell, parts: readonly WordPart[]): string {
  const fields = new Fields(shell, false);
  addParts(shell, parts, fields, true);
  return fields.end()[0] ?? '';
}

function addParts(shell: Shell, parts: readonly WordPart[], fields: Fields, quoted: boolean): void {
  for (const part of parts) {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
        fields.add(part.value);
        break;
      case 'AnsiCQuoted':
        fields.add(unescape(part.text.slice(2, -1), 'ansi-c').split('\0', 1)[0]);
        break;
      case 'DoubleQuoted':
      case 'LocaleString':
        addParts(shell, part.parts, fields, true);
        break;
      case 'Glob':
      case 'BraceExpansion':
        if (!part.parts) fields.add(part.text.replace(/\\(.)/gs, '$1'));
        else {
          fields.add(part.text[0]);
          addParts(shell, part.parts, fields, quoted);
          fields.add(part.text[part.text.length - 1]);
        }
        break;
      case 'SimpleExpansion':
      case 'ParameterExpansion': {
        const fallback = quoted ? undefined : chosenOperand(shell, part)?.parts;
        if (!fallback) fields.addExpanded(expandParameter(shell, part), quoted);
        for (const inner of fallback ?? []) {
          if (inner.type === 'Literal') fields.addExpanded([inner.value], false);
          else addParts(shell, [inner], fields, false);
        }
        break;
      }
      case 'CommandExpansion':
        fields.addExpanded([substitute(shell, part)], quoted);
        break;
      case 'ArithmeticExpansion':
        fields.addExpanded([String(evaluate(shell, part.expression))], quoted);
        break;
      default:
        throw unsupported(part.text);
    }
  }
}

/** The word that `${name:-word}` falls back on, whose own quotes then decide its fields. */
function chosenOperand(shell: Shell, part: WordPart): Word | undefined {
  if (part.type !== 'ParameterExpansion' || part.index || part.prefix) return undefined;
  const { operation } = part;
  if (operation?.type !== 'Default' || !/[-+]$/.test(operation.operator)) return undefined;
  const value = shell.lookUp(part.parameter)?.[0];
  const isSet = operation.operator[0] === ':' ? !!value : value !== undefined;
  return isSet === operation.operator.endsWith('+') ? operation.operand : undefined;
}

export function substitute(
  shell: Shell,
  node: { text: string; script: ParsedScript | undefined },
): string {
  const { script } = node;
  if (!script) throw unsupported(node.text);
  let output: string;
  try {
    output = shell.capture(() => (shell.status = shell.subshell(() => shell.runForeign(script))));
  } catch (error) {
    if (!(error instanceof Unreadable) || error.reason.startsWith('in ')) throw error;
    throw new Unreadable(`in ${excerpt(node.text)}: ${error.reason}`);
  }
  let end = output.length;
  while (output[end - 1] === '\n') end--;
  return output.slice(0, end).replaceAll('\0', '');
}
