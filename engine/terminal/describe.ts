// The last step in words. Nothing here runs unless someone asks.
import { ASCII } from './charsets.ts';
import type { Control } from './controls/define.ts';
import { controlId, spell } from './docs.ts';
import { Interpreter } from './interpreter.ts';
import { Machine } from './machine.ts';
import { findMode } from './modes/table.ts';
import { Parser } from './parser/parser.ts';
import { PROFILES, quirksOf } from './profiles/index.ts';
import type { QuirkName } from './quirks.ts';
import { Scrollback } from './screen/scrollback.ts';
import type { Family, StepInfo, Syntax } from './types.ts';
import { harmless, hex, quote } from './words.ts';

const NO_SEQUENCES: Syntax[] = ['text', 'invalid', 'malformed', 'incomplete'];
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function isSequence(syntax: Syntax): boolean {
  return !NO_SEQUENCES.includes(syntax);
}

export function familyOf(parser: Parser, { control }: Interpreter): Family {
  const { syntax } = parser;
  if (syntax === 'text') return 'text';
  if (control === undefined || syntax === 'invalid' || syntax === 'incomplete') return 'unknown';
  if (control.family !== 'modes') return control.family;
  const switches = control.modes(parser.sequence).some((id) => findMode(id)?.switchesScreens);
  return switches ? 'screens' : 'modes';
}

function notation(
  { syntax, sequence }: Parser,
  { control, controlByte }: Interpreter,
  params: string,
): string {
  if (syntax === 'control')
    return control?.entry.mnemonic ?? `0x${hex(controlByte, 2).toUpperCase()}`;
  if (syntax === 'esc') return ['ESC', ...spell(sequence.tail())].join(' ');
  if (syntax === 'csi') {
    let text = sequence.marker ? `CSI ${String.fromCharCode(sequence.marker)}` : 'CSI';
    if (params) text += ` ${params}`;
    for (const byte of spell(sequence.tail())) text += ` ${byte}`;
    return text;
  }
  const text = harmless(sequence.payload.text(0, 512));
  return [syntax.toUpperCase(), text, sequence.terminator].filter(Boolean).join(' ');
}

function words(
  parser: Parser,
  interpreter: Interpreter,
  bytes: Uint8Array,
): [name: string, meaning: string] {
  switch (parser.syntax) {
    case 'text': {
      const text = decoder.decode(bytes.length > 512 ? bytes.subarray(0, 512) : bytes);
      const whole = bytes[0] < 0x80 || bytes[0] >= 0xc0;
      const { sets, left } = interpreter.term.charsets;
      const set = sets[left] === ASCII ? '' : ` in ${sets[left].name}`;
      const what = whole ? quote(text) : 'the character that these bytes end';
      return ['Text', `print ${what}${set}`];
    }
    case 'invalid':
      return ['Invalid UTF-8', 'print U+FFFD in place of bytes that are not UTF-8'];
    case 'malformed':
      return ['Malformed sequence', 'do nothing'];
    case 'incomplete':
      if (interpreter.term.dialect === 'printer')
        return ['Printer data', 'pass these bytes to the printer'];
      return parser.state === 'ground'
        ? ['Unfinished character', 'wait for the rest of a UTF-8 character']
        : [
            'Unfinished sequence',
            `wait for ${parser.inString() ? 'the string’s terminator' : 'its final byte'}`,
          ];
    default:
      return [
        parser.syntax === 'control' ? 'Unknown control' : 'Unknown sequence',
        'do nothing: it is not known',
      ];
  }
}

/** Adds the remark. A query that got no answer keeps its meaning, since it was still asked. */
function withRemark(meaning: string, { remark, ignored }: Machine, control?: Control): string {
  if (remark === null || meaning.includes(remark)) return meaning;
  return ignored && control?.family !== 'reports'
    ? `do nothing: ${remark}`
    : `${meaning}; ${remark}`;
}

const MOST_WRAPPED = 3;

/** What wrapped bytes would do in a new terminal of this size. */
function inside({ cols, rows }: Machine, wrapped = ''): string {
  if (wrapped === '') return '';
  const term = new Machine(
    cols,
    rows,
    new Scrollback(0),
    PROFILES.default,
    quirksOf('default'),
    {},
  );
  const interpreter = new Interpreter(term);
  const parser = new Parser(interpreter);
  const bytes = new TextEncoder().encode(wrapped);
  const steps: string[] = [];
  for (let at = 0; at < bytes.length && steps.length <= MOST_WRAPPED;) {
    term.beginStep();
    const taken = bytes.subarray(at, (at = parser.advance(bytes, at, bytes.length)));
    const { mnemonic, meaning } = describeStep(parser, interpreter, taken);
    if (mnemonic !== 'ST') steps.push(mnemonic ? `${mnemonic} (${meaning})` : meaning);
  }
  return `. Inside: ${steps.fill('…', MOST_WRAPPED).join(', ') || 'nothing'}`;
}

export function describeStep(
  parser: Parser,
  interpreter: Interpreter,
  bytes: Uint8Array,
): StepInfo {
  const { term } = interpreter;
  const { syntax, sequence } = parser;
  const control: Control | undefined = isSequence(syntax) ? interpreter.control : undefined;
  const [name, meaning] = control
    ? [
        control.entry.name,
        control.explain(term, sequence) + inside(term, control.entry.wraps?.(sequence)),
      ]
    : words(parser, interpreter, bytes);
  const params = syntax === 'csi' ? sequence.params.toString() : '';
  const quirks: QuirkName[] = [];
  term.quirksMet.forEach((step, quirk) => step === term.stepCount && quirks.push(quirk));
  return {
    syntax,
    family: familyOf(parser, interpreter),
    control: control ? controlId(control) : null,
    mnemonic: control?.entry.mnemonic ?? '',
    name,
    notation: isSequence(syntax) ? notation(parser, interpreter, params) : '',
    meaning: withRemark(meaning, term, control),
    params: params ? sequence.params.toArray() : [],
    modes: control?.modes(sequence) ?? [],
    remark: term.remark,
    quirks,
  };
}
