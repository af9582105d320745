// How an entry of the control table is written: its bytes, its words and its handler together.
import type { Machine } from '../machine.ts';
import { MAX_PARAMS, type Params } from '../parser/params.ts';
import type { Sequence, StringSyntax } from '../parser/sequence.ts';
import type { OptionalControl } from '../profiles/profile.ts';
import type { QuirkName, QuirkValue } from '../quirks.ts';
import type { Family, ParamDoc } from '../types.ts';

export type ControlSyntax = 'control' | 'esc' | 'csi' | StringSyntax | 'vt52';

export interface Param extends ParamDoc {
  /** What the handler gets for zero and for a parameter left out. */
  fallback: number;
}

export interface Entry {
  mnemonic: string;
  name: string;
  /** A sentence on what it does. It explains a step too, where the entry has no `explain`. */
  summary: string;
  source: string;
  /** Bytes that show it on a 20x5 screen. */
  example: string;
  /** Its id, where the mnemonic alone is not unique. */
  id?: string;
  quirks?: QuirkName[];
  /** The conformance level below which it is ignored. */
  level?: number;
  /** Whether, below that level, xterm stays inside the sequence and takes another final byte. */
  lingers?: boolean;
  /** The quirk under which the terminal does not know it. */
  unknownUnder?: QuirkName;
  /** The named values of that quirk under which it is known all the same. */
  keptUnder?: QuirkValue[];
  /** The name under which a profile must list it, if only some terminals know it. */
  optional?: OptionalControl;
  /** If two entries have the same bytes, the one with `when` applies while that returns true. */
  when?: (term: Machine) => boolean;
  /** Whether this string would put an image on the screen of a terminal that has graphics. */
  drawsImage?: (sequence: Sequence) => boolean;
  /** For a wrapper: the bytes inside it, which its step explains too. */
  wraps?: (sequence: Sequence) => string;
  /** Whether its handler also gets a string that is past the usual length limit. */
  takesLongData?: boolean;
}

export interface Control {
  entry: Entry;
  family: Family;
  syntax: ControlSyntax;
  /** The marker, intermediates and final byte; an OSC's number; the byte of a C0 control. */
  selector: string;
  params: ParamDoc[];
  /** Whether it takes any number of its one parameter. */
  repeats: boolean;
  /** How many parameters it reads. */
  mostParams: number;
  /** Whether `entry` has a condition that dispatch must look at. */
  conditional: boolean;
  takesColons: boolean;
  /** Whether its data is skipped, so that a string past the length limit does no harm. */
  skipsData: boolean;
  run: (term: Machine, sequence: Sequence) => void;
  /** A shortcut for `run` that nearly all CSI have: the handler, and two parameters' fallbacks. */
  direct: { run: Numbered['run']; first: number; second: number } | null;
  /** Says what it did. It gets the terminal just after the step. */
  explain: (term: Machine, sequence: Sequence) => string;
  /** The modes that this sequence names. */
  modes: (sequence: Sequence) => string[];
}

type Parts = Pick<Control, 'run'> & Partial<Control>;

function control(syntax: ControlSyntax, selector: string, entry: Entry, parts: Parts): Control {
  const { summary } = entry;
  return {
    entry,
    family: 'unknown',
    syntax,
    selector,
    params: parts.params ?? [],
    repeats: parts.repeats ?? false,
    mostParams: parts.direct ? Math.max(1, parts.params!.length) : MAX_PARAMS,
    conditional: Boolean(entry.level ?? entry.unknownUnder ?? entry.optional ?? entry.when),
    takesColons: parts.takesColons ?? false,
    skipsData: parts.skipsData ?? false,
    run: parts.run,
    direct: parts.direct ?? null,
    explain:
      parts.explain ?? (() => summary[0].toLowerCase() + summary.slice(1).replace(/\.( .*)?$/, '')),
    modes: parts.modes ?? (() => []),
  };
}

export function family(name: Family, controls: Control[]): Control[] {
  for (const member of controls) member.family = name;
  return controls;
}

interface Plain extends Entry {
  explain?: (term: Machine) => string;
  run: (term: Machine) => void;
}

/** A control of one byte. */
export function c0(byte: string, entry: Plain): Control {
  return control('control', byte, entry, { run: entry.run, explain: entry.explain });
}

export function esc(selector: string, entry: Plain): Control {
  return control('esc', selector, entry, { run: entry.run, explain: entry.explain });
}

interface Named extends Entry {
  explain: (term: Machine, name: string) => string;
  run: (term: Machine, name: string) => void;
}

/** An escape sequence in which whatever follows the first intermediate names something. */
export function escNaming(intermediate: string, what: string, entry: Named): Control {
  return control('esc', intermediate, entry, {
    params: [{ name: what, default: 'none' }],
    run: (term, sequence) => entry.run(term, sequence.tail(1)),
    explain: (term, sequence) => entry.explain(term, sequence.tail(1)),
  });
}

interface Numbered extends Entry {
  params?: Param[];
  explain?: (term: Machine, ...values: number[]) => string;
  run: (term: Machine, ...values: number[]) => void;
}

function numbered(syntax: ControlSyntax, selector: string, entry: Numbered): Control {
  const { run, explain, params = [] } = entry;
  const values = (sequence: Sequence): number[] =>
    params.map(({ fallback }, index) => sequence.params.or(index, fallback));
  const [first = 0, second = 0] = params.map(({ fallback }) => fallback);
  return control(syntax, selector, entry, {
    params,
    run: (term, sequence) => run(term, ...values(sequence)),
    direct: params.length <= 2 ? { run, first, second } : null,
    explain: explain && ((term, sequence) => explain(term, ...values(sequence))),
  });
}

export function csi(selector: string, entry: Numbered): Control {
  return numbered('csi', selector, entry);
}

export function vt52(final: string, entry: Numbered): Control {
  return numbered('vt52', final, entry);
}

interface Listed extends Entry {
  /** The last one may come any number of times, unless `fixed` is set. */
  params: ParamDoc[];
  fixed?: boolean;
  takesColons?: boolean;
  modes?: (params: Params) => string[];
  explain: (term: Machine, params: Params) => string;
  run: Control['run'];
}

/** A control sequence whose handler reads the parameters itself. */
export function csiList(selector: string, entry: Listed): Control {
  const { run, explain, modes } = entry;
  return control('csi', selector, entry, {
    params: entry.params,
    repeats: !entry.fixed,
    takesColons: entry.takesColons,
    run,
    explain: (term, sequence) => explain(term, sequence.params),
    modes: modes && ((sequence) => modes(sequence.params)),
  });
}

interface Textual extends Entry {
  /** What its data is called, if it has any. */
  data?: string;
  explain?: (term: Machine, data: string, sequence: Sequence) => string;
  /** Without a handler the string is recognised and skipped. */
  run?: (term: Machine, data: string, sequence: Sequence) => void;
}

export function string(syntax: StringSyntax, selector: string | number, entry: Textual): Control {
  const { run, explain } = entry;
  return control(syntax, String(selector), entry, {
    params: entry.data ? [{ name: entry.data, default: 'empty' }] : [],
    skipsData: !run,
    run: (term, sequence) => run?.(term, sequence.data(), sequence),
    explain: explain && ((term, sequence) => explain(term, sequence.data(), sequence)),
  });
}

export function number(name: string, fallback = 1): Param {
  return { name, fallback, default: String(fallback) };
}

export function count(): Param {
  return number('count');
}

/** A position that is the far edge when it is left out. */
export function farEdge(name: string, edge: string): Param {
  return { name, fallback: FAR, default: edge };
}

/** Larger than any parameter, and so than any screen. */
export const FAR = 0x10000;

export function choice(name: string, values: Record<string, string>): Param {
  return { ...number(name, 0), values };
}

/** A control with one parameter that selects, explained by that parameter's own words. */
export function selecting(
  name: string,
  values: Record<string, string>,
): Pick<Numbered, 'params' | 'explain'> {
  return {
    params: [choice(name, values)],
    explain: (_, value) => values[value] ?? `do nothing: ${value} selects nothing`,
  };
}

/** The handler of a control that concerns something which the model does not have. */
export function noEffect(): void {}
