import type { Timeline } from './timeline.ts';

export interface ParserMove {
  offset: number;
  byte: number;
  /** The parser's state before and after the byte. */
  from: string;
  to: string;
  /** What the byte is to the parser: `parameter digit`, `final byte`. */
  role: string;
}

const SHOWN_AT_EACH_END = 96;

/** How the parser takes a step, byte by byte. Of a long step, only its two ends. */
export function parserWalk(timeline: Timeline, step: number): ParserMove[] {
  const { offset, length } = timeline.step(step);
  const { bytes } = timeline.script;
  const terminal = timeline.terminalAt(step - 1);
  const moves: ParserMove[] = [];
  const tail = offset + length - SHOWN_AT_EACH_END;
  for (let at = offset; at < offset + length; at++) {
    if (at === offset + SHOWN_AT_EACH_END && at < tail) {
      terminal.write(bytes.subarray(at, tail));
      at = tail;
    }
    const from = terminal.parserState;
    terminal.write(bytes.subarray(at, at + 1));
    const to = terminal.parserState;
    moves.push({ offset: at, byte: bytes[at], from, to, role: roleOf(bytes[at], from, to) });
  }
  return moves;
}

const [CAN, SUB, ESC, BACKSLASH, DEL] = [0x18, 0x1a, 0x1b, 0x5c, 0x7f];
const STRING_KINDS: Record<string, string> = {
  ']': 'OSC',
  P: 'DCS',
  _: 'APC',
  '^': 'PM',
  X: 'SOS',
};

function roleOf(byte: number, from: string, to: string): string {
  if (byte === ESC) return from === 'string' ? 'begins the terminator' : 'begins a sequence';
  if ((byte === CAN || byte === SUB) && from !== 'ground') return 'cancels the sequence';
  if (from === 'string') return to === 'ground' ? 'ends the string' : 'part of the string';
  if (from === 'string-escape' && byte === BACKSLASH) return 'ends the string';
  if (from.startsWith('vt52')) return 'a coordinate, plus 31';
  if (byte < 0x20)
    return `a control, carried out${from === 'ground' ? '' : ' inside the sequence'}`;
  if (byte === DEL) return 'ignored';
  if (byte >= 0x80) return highByteRole(byte, from, to);
  if (from === 'utf-8') return 'cuts the character before it short';
  if (from === 'ground') return 'a character, printed';
  if (to === 'csi-ignore') return 'out of place: the sequence will be ignored';
  if (byte < 0x30) return 'intermediate byte';
  if (to === 'csi-entry') return 'introduces CSI';
  if (to === 'string') return `introduces ${STRING_KINDS[String.fromCharCode(byte)]}`;
  if (from === 'csi-ignore') return 'final byte: ends the ignored sequence';
  if (byte >= 0x40 || !from.startsWith('csi')) return 'final byte: selects the control';
  if (byte < 0x3a) return 'parameter digit';
  if (byte === 0x3a) return 'begins a sub-parameter';
  return byte === 0x3b ? 'begins the next parameter' : 'private marker';
}

function highByteRole(byte: number, from: string, to: string): string {
  if (from !== to && to !== 'ground' && to !== 'utf-8') return 'a C1 control: begins a sequence';
  if (byte < 0xc0) return 'UTF-8 continuation byte';
  if (byte < 0xc2 || byte > 0xf4) return 'never valid in UTF-8';
  return `begins a UTF-8 character of ${byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4} bytes`;
}
