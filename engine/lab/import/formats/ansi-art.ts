// What DOS drew: code page 437, then SUB, then perhaps a SAUCE record in the last 128 bytes.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { SIZE_LIMITS } from '../../../terminal/limits.ts';
import { firstInvalidUtf8, fromUtf8 } from '../../script/language.ts';
import { ImportError } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { BinaryFormat } from './define.ts';
import { printLines } from './plain.ts';

/** DOS draws most controls too. */
const LOW = ' ☺☻♥♦♣♠\x07\b\t\n♂♀\r♫☼►◄↕‼¶§▬↨↑↓→\x1b∟↔▲▼';
const HIGH =
  '⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const fromCp437 = (bytes: Uint8Array): string =>
  latin1toString(bytes).replace(/[^ -~]/g, (char) => {
    const code = char.charCodeAt(0);
    return LOW[code] ?? HIGH[code - 0x7f];
  });

function sauceOf(bytes: Uint8Array): Uint8Array | undefined {
  const record = bytes.subarray(-128);
  const isSauce = record.length === 128 && latin1toString(record).startsWith('SAUCE00');
  return isSauce ? record : undefined;
}

export const ansiArt: BinaryFormat<'ans'> = {
  name: 'ans',
  label: 'ANSI art',
  extensions: ['ans'],
  recognisesBytes: (bytes) => sauceOf(bytes) !== undefined,
  readBytes(bytes, sink) {
    const sauce = sauceOf(bytes);
    const comments = sauce?.[104] ? 5 + 64 * sauce[104] : 0;
    const body = bytes.subarray(0, sauce && Math.max(bytes.length - 128 - comments, 0));
    const art = body.includes(0x1a) ? body.subarray(0, body.indexOf(0x1a)) : body;
    if (sauce) readSauce(sauce, sink);
    else sink.state(80, 25);
    // Newer editors save UTF-8. Two bytes of 437 may pass for that, but its blocks take three.
    const isUtf8 = art.includes(0xe2) && firstInvalidUtf8(art) < 0;
    printLines(isUtf8 ? fromUtf8(art).replace(/^\ufeff/, '') : fromCp437(art), sink);
  },
};

function readSauce(sauce: Uint8Array, sink: Sink): void {
  const [dataType, fileType] = sauce.subarray(94);
  if (dataType > 1 || fileType > 2) {
    throw new ImportError('its SAUCE record says that this art is not text with ANSI sequences');
  }
  const number = (at: number): number => (dataType === 1 ? sauce[at] + 256 * sauce[at + 1] : 0);
  const cols = number(96) || 80;
  // A picture gets a row for each line and one for the cursor. An animation states its screen.
  const rows = fileType === 2 ? number(98) || 25 : Math.max(number(98) + 1, 25);
  sink.state(cols, Math.min(rows, SIZE_LIMITS.rows, Math.floor(SIZE_LIMITS.cells / cols)));
  sink.title = fromCp437(sauce.subarray(7, 42)).trim();
  if (sauce[105] & 1) sink.remark('this art uses blinking for bright backgrounds (iCE colours)');
}
