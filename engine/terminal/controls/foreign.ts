// Strings for other devices: recognised, named and skipped.
import { DEC, XTERM } from '../sources.ts';
import { family, string } from './define.ts';

export const foreignControls = family('device', [
  string('dcs', 'p', {
    mnemonic: 'REGIS',
    name: 'ReGIS Drawing',
    summary: 'Draw vector graphics. It is skipped.',
    source: 'The VT330/VT340 graphics manual',
    example: 'a\x1bPpP[10,10]V[50,50]\x1b\\b',
    data: 'commands',
    drawsImage: () => true,
    explain: () => 'a ReGIS drawing, skipped',
  }),
  string('dcs', '|', {
    mnemonic: 'DECUDK',
    name: 'User-Defined Keys',
    summary: 'Program the function keys. It is skipped.',
    source: DEC,
    example: '\x1bP1;1|17/6869\x1b\\',
    data: 'definitions',
  }),
  string('dcs', '{', {
    mnemonic: 'DECDLD',
    name: 'Download Font',
    summary: 'Load a character set from the host. It is skipped.',
    source: DEC,
    example: '\x1bP1;1;1{ @~~~~\x1b\\',
    data: 'glyphs',
  }),
  string('dcs', '+p', {
    mnemonic: 'XTSETTCAP',
    name: 'Set Terminfo Entry',
    summary: 'Name the terminfo entry that keys should follow. It is skipped.',
    source: XTERM,
    example: '\x1bP+p787465726d\x1b\\',
    data: 'name',
  }),
]);
