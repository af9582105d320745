// The control table as plain data, for hovers, completions and the reference.
import type { Control } from './controls/define.ts';
import { CONTROLS } from './controls/table.ts';
import type { ControlDoc } from './types.ts';

const ST = '\x1b\\';
const INTRODUCERS = { csi: '[', osc: ']', dcs: 'P', apc: '_', pm: '^', sos: 'X' };

export function controlId({ entry }: Control): string {
  return entry.id ?? entry.mnemonic;
}

/** Bytes as a specification spells them: apart, and a space as SP. */
export function spell(bytes: string): string[] {
  return [...bytes].map((byte) => (byte === ' ' ? 'SP' : byte));
}

function framing(control: Control): Pick<ControlDoc, 'notation' | 'opening' | 'closing'> {
  const { syntax, selector, entry } = control;
  const names = control.params.map(({ name }) => name).join(syntax === 'vt52' ? ' ' : ' ; ');
  const params = control.repeats ? `${names} ; …` : names;
  const frame = (
    opening: string,
    closing: string,
    ...words: string[]
  ): ReturnType<typeof framing> => ({
    opening,
    closing,
    notation: words.filter(Boolean).join(' '),
  });

  if (syntax === 'control') return frame(selector, '', entry.mnemonic);
  if (syntax === 'esc' || syntax === 'vt52')
    return frame(`\x1b${selector}`, '', 'ESC', ...spell(selector), params);
  const introducer = `\x1b${INTRODUCERS[syntax]}`;
  if (syntax === 'csi') {
    const marker = /^[<-?]/.exec(selector)?.[0] ?? '';
    const tail = selector.slice(marker.length);
    return frame(introducer + marker, tail, 'CSI', marker, params, ...spell(tail));
  }
  const separator = /^\d/.test(selector) && params ? ';' : '';
  const head = syntax === 'dcs' && selector.length <= 2 ? spell(selector) : [selector];
  return frame(
    introducer + selector + separator,
    ST,
    syntax.toUpperCase(),
    ...head,
    separator,
    params,
    'ST',
  );
}

export function controlDocs(): ControlDoc[] {
  return CONTROLS.map((control) => {
    const { mnemonic, name, summary, source, example, quirks, unknownUnder } = control.entry;
    return {
      id: controlId(control),
      mnemonic,
      name,
      family: control.family,
      syntax: control.syntax === 'vt52' ? 'esc' : control.syntax,
      ...framing(control),
      params: control.params.map(({ name, default: fallback, values }) => ({
        name,
        default: fallback,
        ...(values && { values }),
      })),
      summary,
      source,
      example,
      quirks: [...(quirks ?? []), ...(unknownUnder ? [unknownUnder] : [])],
    };
  });
}
