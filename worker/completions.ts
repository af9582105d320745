import { CHECKS, DIRECTIVES, escapeBytes, type SyntaxDoc } from '../engine/lab/script/index.ts';
import { controlDocs, modeDocs, type ControlDoc } from '../engine/terminal/index.ts';
import { PROFILES, QUIRKS } from '../engine/terminal/quirks.ts';

export interface Completion {
  label: string;
  /** The text that it writes, with each parameter by its name. */
  written: string;
  /** The same in the editor's snippet syntax, where parameters are places to fill in. */
  snippet: string;
  summary: string;
  keywords: string[];
}

export type CompletionKind = 'sequence' | 'directive' | 'check' | 'profile' | 'quirk';

const literal = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

function fixed(
  label: string,
  written: string,
  summary: string,
  keywords: string[] = [],
): Completion {
  return { label, written, snippet: literal(written), summary, keywords };
}

/** The control with places for its parameters, and once more for each value that selects. */
function ofControl({
  mnemonic,
  name,
  params,
  summary,
  keywords,
  ...bytes
}: ControlDoc): Completion[] {
  const [opening, closing] = [escapeBytes(bytes.opening), escapeBytes(bytes.closing)];
  const places = params.map((param, index) => {
    return `\${${index + 1}:${/^\d+$/.test(param.default) ? param.default : literal(param.name)}}`;
  });
  const general = {
    label: `${mnemonic} ${name}`,
    written: opening + params.map((param) => param.name).join(';') + closing,
    snippet: literal(opening) + places.join(';') + literal(closing),
    summary,
    keywords,
  };
  const values = Object.entries(params[0]?.values ?? {}).filter(([value]) =>
    /^[\d;:]+$/.test(value),
  );
  const selected = values.map(([value, meaning]) => {
    return fixed(`${mnemonic} ${meaning}`, opening + value + closing, summary, [name]);
  });
  return [general, ...selected];
}

/** Of modes that do much the same, programs use the latest (1049, not 47), so that comes first. */
function ofModes(): Completion[] {
  return modeDocs()
    .toReversed()
    .flatMap(({ id, mnemonic, name, set, reset, keywords }) => {
      const words = [id.replace('?', ''), mnemonic, name, ...keywords];
      return [
        fixed(set, `\\e[${id}h`, `Sets mode ${id}, ${name}.`, words),
        fixed(reset, `\\e[${id}l`, `Resets mode ${id}, ${name}.`, words),
      ];
    });
}

function ofSyntax({ name, usage, summary }: SyntaxDoc): Completion {
  return { ...fixed(name, usage.endsWith(name) ? name : `${name} `, summary), written: usage };
}

/** All that the editor can offer, made from the tables. */
export function completions(): Record<CompletionKind, Completion[]> {
  return {
    sequence: [...controlDocs().flatMap(ofControl), ...ofModes()],
    directive: DIRECTIVES.map(ofSyntax),
    check: CHECKS.map(ofSyntax),
    profile: Object.entries(PROFILES).map(([name, { summary }]) => fixed(name, name, summary)),
    quirk: Object.entries(QUIRKS).map(([name, { on }]) => fixed(name, `${name} on`, on)),
  };
}
