// kitty's text sizing protocol. The rules are in ../sized-text.ts.
import { printSized, readSizing } from '../sized-text.ts';
import { KITTY } from '../sources.ts';
import { plural, quote } from '../words.ts';
import { family, string } from './define.ts';

function cut(data: string): [keys: string, text: string] {
  const [keys] = data.split(';', 1);
  return [keys, data.slice(keys.length + 1)];
}

export const textSizeControls = family('osc', [
  string('osc', 66, {
    id: 'OSC-66',
    mnemonic: 'OSC 66',
    name: 'Sized Text',
    summary:
      'Print text at a scale (s), in a given width (w), or at a fraction of its size (n, d). Terminals without it show none of the text.',
    source: KITTY,
    example: 'a\x1b]66;s=2;Big\x07b',
    quirks: ['text-sizing'],
    data: 'keys;text',
    explain(term, data) {
      const [keys, text] = cut(data);
      const { s = 1, w = 0, n = 0, d = 0 } = readSizing(keys) ?? {};
      const scale = s > 1 ? ` at ${s} times the size` : '';
      const fraction = n > 0 && n < d ? ` shrunk to ${n}/${d}` : '';
      const width = w > 0 ? ` in ${plural(s * w, 'column')}` : '';
      const skipped = term.quirks['text-sizing'] ? '' : ', skipped with its text';
      return `print ${quote(text)}${scale}${fraction}${width}${skipped}`;
    },
    run(term, data) {
      if (!term.quirk('text-sizing')) return;
      const [keys, text] = cut(data);
      const sizing = readSizing(keys);
      if (sizing) printSized(term, sizing, text);
      else term.ignore(`a key or value in ${quote(keys)} is unknown`);
    },
  }),
]);
