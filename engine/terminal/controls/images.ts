// Sixel and kitty's graphics protocol. The rules are in ../images.
import { readKeys } from '../images/kitty-keys.ts';
import { runKittyCommand } from '../images/kitty.ts';
import { drawSixel } from '../images/sixel.ts';
import { describeKittyCommand } from '../images/words.ts';
import { MAX_IMAGE_PAYLOAD, MAX_PAYLOAD } from '../parser/payload.ts';
import { KITTY } from '../sources.ts';
import { family, string } from './define.ts';

export const imageControls = family('device', [
  string('dcs', 'q', {
    mnemonic: 'SIXEL',
    name: 'Sixel Image',
    summary:
      'Draw a sixel image at the cursor. A VT420 has no graphics, so it skips the image and the cursor stays.',
    source: 'The VT330/VT340 graphics manual',
    example: 'a\x1bPq#0;2;100;0;0#0~~~~\x1b\\b',
    quirks: ['sixel'],
    data: 'sixels',
    takesLongData: true,
    explain: (term) =>
      term.quirks.sixel && term.images ? term.images.outcome : 'a sixel image, skipped',
    run(term, _, sequence) {
      const rule = term.quirk('sixel');
      // tmux has one limit for all strings.
      const limit = rule === 'below' ? MAX_PAYLOAD : MAX_IMAGE_PAYLOAD;
      if (rule && sequence.payload.sent <= limit) return drawSixel(term, rule, sequence);
      if (rule) term.ignore(`a sixel string of more than ${limit >> 20} MiB is dropped`);
      term.skippedImages++;
    },
  }),
  string('apc', 'G', {
    id: 'kitty-image',
    mnemonic: 'APC G',
    name: 'Kitty Image',
    summary:
      'Send, show or delete an image by kitty’s graphics protocol. Terminals without it skip the string.',
    source: KITTY,
    example: 'a\x1b_Ga=T,f=24,s=1,v=1;AAAA\x1b\\b',
    quirks: ['kitty-graphics'],
    data: 'keys;base64',
    takesLongData: true,
    explain(term, data) {
      if (term.quirks['kitty-graphics'] && term.images) return term.images.outcome;
      const keys = readKeys(data.split(';', 1)[0]);
      const isWhole = typeof keys !== 'string' && !/^(q=\d,)?m=\d(,q=\d)?(;|$)/.test(data);
      return `${isWhole ? describeKittyCommand(keys) : 'a part of a kitty image'}, skipped`;
    },
    run(term, data, { payload }) {
      const isKnown = term.quirk('kitty-graphics');
      if (isKnown && !payload.overflowed) return runKittyCommand(term, data);
      if (isKnown) term.ignore(`a string of more than ${MAX_PAYLOAD >> 20} MiB is dropped`);
      // The other actions send, delete or ask, and place nothing.
      if (/^([^;]*,)?a=[Tp]/.test(data)) term.skippedImages++;
    },
  }),
]);
