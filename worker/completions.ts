import { phrasesOf, weightOf } from '../engine/lab/reference/index.ts';
import { CHECKS, DIRECTIVES, escapeBytes, type SyntaxDoc } from '../engine/lab/script/index.ts';
import {
  controlDocs,
  modeDocs,
  PROFILES,
  quirkDocs,
  type ControlDoc,
  type ModeDoc,
} from '../engine/terminal/index.ts';

export interface Completion {
  label: string;
  /** The text that it writes, with each parameter by its name. */
  written: string;
  /** The same in the editor's snippet syntax, where parameters are places to fill in. */
  snippet: string;
  summary: string;
  keywords: string[];
  /** How it ranks among those that match as well. */
  weight?: number;
  /** For a value, the quirk that has it. */
  of?: string;
}

export type CompletionKind = 'sequence' | 'directive' | 'check' | 'profile' | 'quirk' | 'value';

const literal = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

function fixed(
  label: string,
  written: string,
  summary: string,
  keywords: string[] = [],
): Completion {
  return { label, written, snippet: literal(written), summary, keywords };
}

/** One completion with placeholders for the parameters, and one for each named value. */
function ofControl({ id, mnemonic, name, params, summary, ...bytes }: ControlDoc): Completion[] {
  const [opening, closing] = [escapeBytes(bytes.opening), escapeBytes(bytes.closing)];
  const places = params.map((param, index) => {
    return `\${${index + 1}:${/^\d+$/.test(param.default) ? param.default : literal(param.name)}}`;
  });
  const general = {
    label: `${mnemonic} ${name}`,
    written: opening + params.map((param) => param.name).join(';') + closing,
    snippet: literal(opening) + places.join(';') + literal(closing),
    summary,
    keywords: [mnemonic, ...phrasesOf(id)],
    weight: weightOf(id),
  };
  const values = Object.entries(params[0]?.values ?? {}).filter(([value]) =>
    /^[\d;:]+$/.test(value),
  );
  // A named value, such as red, ranks above the completion with placeholders.
  const selected = values.map(([value, meaning]) => ({
    ...fixed(`${mnemonic} ${meaning}`, opening + value + closing, summary, [name, meaning]),
    weight: weightOf(id),
  }));
  return [general, ...selected];
}

/** Search phrases that say whether the mode is to be set or reset. */
const SETTING = /^(enable|show|bring) /;
const RESETTING = /\b(disable|hide|leaves?|stop|turn off|remove|no)\b/;

function ofMode({ id, mnemonic, name, set, reset }: ModeDoc): Completion[] {
  const words = [id.replace('?', ''), mnemonic, name, ...phrasesOf(`mode:${id}`)];
  const without = (side: RegExp): string[] => words.filter((phrase) => !side.test(phrase));
  const weight = weightOf(`mode:${id}`);
  return [
    { ...fixed(set, `\\e[${id}h`, `Sets mode ${id}, ${name}.`, without(RESETTING)), weight },
    {
      ...fixed(reset, `\\e[${id}l`, `Resets mode ${id}, ${name}.`, without(SETTING)),
      // Someone who only names a mode means to set it.
      weight: weight * 0.7,
    },
  ];
}

function ofSyntax({ name, usage, summary }: SyntaxDoc): Completion {
  return { ...fixed(name, usage.endsWith(name) ? name : `${name} `, summary), written: usage };
}

/** All that the editor can offer, made from the tables. */
export function completions(): Record<CompletionKind, Completion[]> {
  return {
    // Of modes that do much the same, programs use the latest (1049, not 47), so that comes first.
    sequence: [...controlDocs().flatMap(ofControl), ...modeDocs().toReversed().flatMap(ofMode)],
    directive: DIRECTIVES.map(ofSyntax),
    check: CHECKS.map(ofSyntax),
    profile: Object.entries(PROFILES).map(([name, { summary }]) => fixed(name, name, summary)),
    quirk: quirkDocs().map(({ name, on }) => fixed(name, `${name} on`, on)),
    value: quirkDocs().flatMap(({ name, on, off, values }) =>
      Object.entries({ on, off, ...values }).map(([word, effect]) => ({
        ...fixed(word, word, effect),
        of: name,
      })),
    ),
  };
}
