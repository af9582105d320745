// $name and ${name…}
import type {
  ParameterDefaultOperation,
  ParameterExpansionPart,
  ParameterOperation,
  ParameterReplaceOperation,
  ParameterSliceOperation,
  SimpleExpansionPart,
  Word,
} from 'unbash';
import { unescape } from '../backslashes.ts';
import { characters, checkLength, joinTexts } from '../byte-text.ts';
import { evaluateText } from './arithmetic.ts';
import { matchEnds, patternOf } from './pattern.ts';
import { unsupported, type Shell } from './shell.ts';
import { expandText } from './words.ts';

export function numberOf(shell: Shell, word: Word): number {
  return Number(evaluateText(shell, expandText(shell, word)));
}

/** One value, or for `$@` and `${name[@]}` any number. */
export function expandParameter(
  shell: Shell,
  part: SimpleExpansionPart | ParameterExpansionPart,
): string[] {
  if (part.type === 'SimpleExpansion' && part.text !== '$@' && part.text !== '$*') {
    const value = shell.values(part.text.slice(1))[0] ?? '';
    // It is refused, as below, if IFS is not known.
    shell.values('IFS');
    return [value];
  }
  const full = part.type === 'ParameterExpansion' ? part : undefined;
  const { index, operation, prefix } = full ?? {};
  let name = full?.parameter ?? part.text.slice(1);
  const all = /^[@*]$/.exec(index?.text ?? name)?.[0];
  if (prefix === '!' && !all) name = shell.values(name)[0] ?? '';

  const isDefault = operation?.type === 'Default' && !operation.operator.endsWith('?');
  const stored = isDefault ? (shell.lookUp(name) ?? []) : shell.values(name);
  const one = all ? undefined : stored.at(index ? numberOf(shell, index) : 0);
  let values = all ? stored.filter(() => true) : one === undefined ? [] : [one];

  if (prefix === '#') return [String(all ? values.length : counted(shell, one ?? '').length)];
  if (prefix === '!' && all) values = Object.keys(stored);
  if (operation?.type === 'Default') values = withDefault(shell, name, values, operation);
  else if (operation?.type === 'Slice' && all) {
    values = slice(shell, index ? values : ['', ...values], operation);
  } else if (operation) values = values.map((value) => change(shell, value, operation, part.text));
  if (all === '@') return values;
  return [joinTexts(values, shell.values('IFS')[0]?.slice(0, 1) ?? '')];
}

function counted(shell: Shell, value: string): string[] {
  shell.sink.spend(value.length / 32);
  return characters(value);
}

function withDefault(
  shell: Shell,
  name: string,
  values: string[],
  { operator, operand }: ParameterDefaultOperation,
): string[] {
  const isSet = operator[0] === ':' ? values.some(Boolean) : values.length > 0;
  if (operator.endsWith('+')) return isSet ? [expandText(shell, operand)] : [];
  if (isSet) return values;
  const value = expandText(shell, operand);
  if (operator.endsWith('=')) shell.set(name, value);
  return [value];
}

function slice(shell: Shell, items: string[], operation: ParameterSliceOperation): string[] {
  const offset = numberOf(shell, operation.offset);
  const length = operation.length ? numberOf(shell, operation.length) : Infinity;
  const start = offset < 0 ? items.length + offset : offset;
  return start < 0 ? [] : items.slice(start, length < 0 ? length : start + length);
}

function change(shell: Shell, value: string, operation: ParameterOperation, text: string): string {
  const chars = counted(shell, value);
  switch (operation.type) {
    case 'Slice':
      return slice(shell, chars, operation).join('');
    case 'Replace':
      return replace(shell, chars, operation);
    case 'Remove': {
      const pattern = patternOf(shell, operation.operand);
      const fromEnd = operation.operator[0] === '%';
      const ends = fromEnd
        ? matchEnds(shell, pattern.toReversed(), chars.toReversed())
        : matchEnds(shell, pattern, chars);
      const count = ends.at(operation.operator.length === 2 ? -1 : 0) ?? 0;
      return (fromEnd ? chars.slice(0, chars.length - count) : chars.slice(count)).join('');
    }
    case 'CaseModification': {
      if (operation.operand?.text) break;
      const count = operation.operator.length === 2 ? value.length : 1;
      const head = value.slice(0, count);
      return (
        (operation.operator[0] === '^' ? head.toUpperCase() : head.toLowerCase()) +
        value.slice(count)
      );
    }
    case 'Transform':
      if (operation.operand.text === 'E') return unescape(value, 'ansi-c');
  }
  throw unsupported(text);
}

function replace(shell: Shell, chars: string[], operation: ParameterReplaceOperation): string {
  const { operator } = operation;
  const pattern = patternOf(shell, operation.pattern);
  const replacement = expandText(shell, operation.replacement);
  const isAnchored = operator === '/#' || operator === '/%';
  let result = '';
  for (let at = 0; at <= chars.length;) {
    const end =
      at > 0 && operator === '/#' ? undefined : matchEnds(shell, pattern, chars, at).at(-1);
    const fits = end !== undefined && (operator !== '/%' || end === chars.length);
    if (!fits || (end === at && !isAnchored)) result += chars[at++] ?? '';
    else if (operator !== '//') return result + replacement + chars.slice(end).join('');
    else {
      result += replacement;
      checkLength(result.length);
      at = end;
    }
  }
  return result;
}
