// What the fuzzer can send, by family. It is written from xterm's list of sequences and not from the
// engine's control table, so that it also finds what the table lacks.
import type { Part } from '../script/feed.ts';
import type { Size } from '../../terminal/types.ts';
import { Random } from './random.ts';

const ESC = '\x1b';
const CSI = '\x1b[';
const ST = '\x1b\\';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Random choices that know the screen's size. */
export class Dice extends Random {
  size: Size = { cols: 0, rows: 0 };
  private letter = 0;

  newSize(): Size {
    const cols = this.chance(0.15) ? this.int(13, 26) : this.int(3, 12);
    return (this.size = { cols, rows: this.int(2, 7) });
  }

  /** Each letter differs from its neighbours, so that a cell out of place shows. */
  text(length: number): string {
    return Array.from({ length }, () => LETTERS[this.letter++ % LETTERS.length]).join('');
  }

  /** Mostly up to `most`; now and then missing, 0 or too big. */
  upTo(most: number): string {
    if (this.chance(0.8)) return String(this.int(1, most));
    return this.pick(['', '', '0', String(most + 1), '99', '999']);
  }

  count = (): string => this.upTo(this.chance(0.7) ? 3 : this.size.cols);
  row = (): string => this.upTo(this.size.rows);
  col = (): string => this.upTo(this.size.cols);

  /** Two ends, mostly in order. */
  span(most: number): [string, string] {
    const first = this.int(1, most);
    if (this.chance(0.3)) return [this.upTo(most), this.upTo(most)];
    return [String(first), String(this.int(first, most))];
  }

  rectangle(): string {
    const [[top, bottom], [left, right]] = [this.span(this.size.rows), this.span(this.size.cols)];
    return [top, left, bottom, right].join(';');
  }

  mode(numbers: string): string {
    return `${CSI}?${this.word(numbers)}${this.chance(0.6) ? 'h' : 'l'}`;
  }
}

type Maker = (d: Dice) => Part | string;

const counted =
  (finals: string): Maker =>
  (d) =>
    CSI + d.count() + d.word(finals).replace('_', ' ');
const oneOf =
  (...sequences: string[]): Maker =>
  (d) =>
    d.pick(sequences);

const SGR =
  '0 1 2 3 4 5 7 8 9 21 22 23 24 25 27 28 29 31 32 39 41 44 49 93 104 ' +
  '38;5;3 38;5;200 48;5;17 38;2;1;2;3 48;2;9;8;7 38:5:99 48:2::10:20:30';
const PRIVATE_MODES =
  '1 2 3 4 5 6 7 8 9 12 18 19 25 40 41 42 45 47 66 67 69 95 1000 1002 1003 1004 1005 1006 ' +
  '1007 1034 1036 1039 1046 1047 1048 1049 2004 9999';
const COLORS = 'rgb:12/34/56 rgb:f/8/0 rgb:1234/5678/9abc #123 #a0b0c0 red nonsense';
const COLOR_SLOTS = '4;1 4;200 5;0 10 11 12 17 19';

export const FAMILIES = {
  text: [
    (d) => d.text(d.int(1, 4)),
    (d) => d.text(d.size.cols + d.int(-1, 2)),
    (d) => `${CSI}${d.row()};${d.size.cols}H${d.text(1)}`,
    oneOf('\r\n', '\r\n', '\r', '\n', '\b', ' ', '\v', '\f'),
  ],
  cursor: [
    (d) => `${CSI}${d.row()};${d.col()}${d.word('H H H f')}`,
    counted('A B C D E F'),
    (d) => CSI + (d.chance(0.5) ? d.col() + d.word('G `') : `${d.row()}d`),
    (d) => ESC + d.word('D E M'),
  ],
  relative: [counted('a e'), (d) => ESC + d.word('6 9')],
  tabs: [oneOf('\t', '\t', `${ESC}H`, `${CSI}g`, `${CSI}3g`), counted('I Z')],
  erase: [(d) => CSI + d.pick(['', '0', '1', '2', '3']) + d.word('J K K'), counted('X')],
  edit: [counted('@ P L M'), counted('@ P L M S T'), (d) => `${CSI}4${d.word('h l')}`],
  repeat: [(d) => `${d.chance(0.8) ? d.text(1) : ''}${CSI}${d.count()}b`],
  columns: [counted("'} '~ _@ _A ^")],
  margins: [(d) => `${CSI}${d.span(d.size.rows).join(';')}r`, (d) => d.mode('6')],
  sides: [
    (d) => `${CSI}?69h${CSI}${d.span(d.size.cols).join(';')}s`,
    (d) => `${CSI}?69h${CSI}${d.span(d.size.cols).join(';')}s`,
    (d) => d.mode('69 6'),
  ],
  wrap: [(d) => d.mode('7')],
  modes: [
    (d) => d.mode('45 45 41 7 5 25 1 1046'),
    (d) => `${CSI}20${d.word('h l')}`,
    (d) => `${CSI}?${d.word('6 7 25 41 45 47 69 1047 1048 1049')}${d.word('s r')}`,
  ],
  screens: [(d) => d.mode('47 1047 1048 1049 1049 1049 1048;1049 1049;47')],
  save: [oneOf(`${ESC}7`, `${ESC}8`, `${ESC}7`, `${ESC}8`, `${CSI}s`, `${CSI}u`)],
  resize: [(d) => d.newSize()],
  deccolm: [(d) => `${CSI}?40h${d.mode('3')}`, (d) => d.mode('3 40 95')],
  wide: [
    (d) => d.word('中 文 字 中文 😀 Ａ é ─'),
    (d) => `${CSI}${d.row()};${d.col()}H${d.word('中 中文字')}`,
  ],
  combining: [(d) => d.word('e\u0301 \u0301 a\u0300\u0323 中\u0301 \u200d ❤\ufe0f 👩\u200d💻 🇳🇴')],
  sgr: [(d) => `${CSI}${d.word(SGR)}m`, (d) => `${CSI}${d.word(SGR)};${d.word(SGR)}m`],
  'sgr-stack': [(d) => CSI + d.word('#{ #} #p #q 1#{ 30;31#{ 4;7#{')],
  rectangles: [
    (d) => `${CSI}${d.word('42 35 88 32 233 10')};${d.rectangle()}$x`,
    (d) => `${CSI}${d.rectangle()}${d.word('$z ${')}`,
    (d) => `${CSI}${d.rectangle()};1;${d.row()};${d.col()};1$v`,
    (d) => `${CSI}${d.rectangle()};${d.word('0 1 4 5 7 1;4 22 27')}${d.word('$r $t')}`,
    (d) => `${CSI}${d.int(0, 2)}*x`,
  ],
  protection: [
    (d) => `${CSI}1"q${d.text(2)}${d.pick(['', `${CSI}0"q`, `${CSI}2"q`])}`,
    (d) => `${ESC}V${d.text(2)}${d.pick(['', `${ESC}W`])}`,
    (d) => `${CSI}?${d.pick(['', '1', '2'])}${d.word('J K')}`,
  ],
  'line-size': [(d) => `${ESC}#${d.word('3 4 5 6 6')}`],
  charsets: [
    (d) => `${ESC}${d.word('( ( ) * +')}${d.word('0 0 B A < > %5 K R 4 C Y Z H = `')}`,
    (d) => `${ESC}${d.word('- . /')}A`,
    oneOf('\x0e', '\x0f', ...[...'noNO~}|'].map((final) => ESC + final)),
    (d) => d.word('lqk# `ax~ @[\\]{|} _^ é£'),
    (d) => d.mode('42'),
  ],
  resets: [oneOf(`${ESC}c`, `${CSI}!p`, `${CSI}!p`, `${ESC}#8`)],
  levels: [
    (d) => `${CSI}${d.word('61 62 63 64 64 65')}${d.pick(['', ';0', ';1', ';2'])}"p`,
    (d) => `${ESC} ${d.word('F G')}`,
  ],
  vt52: [
    (d) => {
      const move = `Y${String.fromCharCode(31 + d.int(1, 8), 31 + d.int(1, 14))}`;
      const one = (): string =>
        ESC + d.word(`A B C D F G H I J K Z = > ${move.replaceAll(' ', '!')}`);
      return `${CSI}?2l${one()}${d.text(2)}${one()}${one()}${d.chance(0.85) ? `${ESC}<` : ''}`;
    },
  ],
  reports: [
    (d) => CSI + d.word('6n 6n ?6n 5n c >c =c ?15n ?25n ?26n ?62n ?63;1n ?75n ?85n x 1x 18t'),
    (d) => `${CSI}${d.chance(0.8) ? `?${d.word(PRIVATE_MODES)}` : d.word('2 4 12 20 3 99')}$p`,
    (d) => `${ESC}P$q${d.pick(['m', 'r', 's', '"q', '"p', ' q', 't', '$|', '*|', '*x', 'z'])}${ST}`,
    (d) => `${CSI}1;1;${d.rectangle()}*y`,
    oneOf(`${ESC}Z`, `${ESC}P+q436f${ST}`, `${CSI}3 q`, `${CSI}1;1;1;1#|`),
  ],
  window: [
    (d) => `${CSI}8;${d.newSize().rows};${d.size.cols}t`,
    (d) => `${ESC}]${d.int(0, 2)};${d.text(3)}${d.pick(['\x07', ST])}`,
    (d) => CSI + d.word('20t 21t 22t 22;1t 22;2t 23t 23;1t 23;2t >1t >1T'),
  ],
  colors: [
    (d) => `${ESC}]${d.word(COLOR_SLOTS)};${d.word(COLORS)}${ST}`,
    (d) => `${ESC}]${d.word(COLOR_SLOTS)};?${d.pick(['\x07', ST])}`,
    (d) => `${ESC}]${d.word('104 104;1 105 110 111 112')}${ST}`,
  ],
  modern: [
    (d) => d.mode('1000 1002 1004 1006 2004 2026'),
    (d) => CSI + d.word('>1u <u >4;2m 4:3m 58:5:9m'),
    (d) => `${ESC}]${d.word('7;file:///tmp 8;;http://example.com 8;; 9;hello 133;A')}${ST}`,
    oneOf(`${ESC}_Ga=q;AAAA${ST}`, `${ESC}^private${ST}`, `${ESC}Xstring${ST}`),
  ],
  syntax: [
    (d) => `${CSI}${d.count()}${d.word('\b \r \n \0 \x7f \x18 \x1a')}${d.word('C B P')}`,
    (d) => CSI + d.word('1;2;3;4H 2:3H ?2C 1$C 1?C ;;H 0002C 4294967297C'),
    (d) =>
      d.pick([`${CSI}2;`, ESC, `${ESC}(`, `${ESC}]0;cut`, `${ESC}P1z`]) + d.word('\x18 \x1b[C é'),
    oneOf('\0', '\x07', '\x7f', '\x05', '\u0084', '\u009b2C', '\u00a0', '\u00ad'),
    (d) => Uint8Array.from(d.pick([[0xff], [0x80], [0x9b], [0xc3, 0x41], [0xe4, 0xb8, 0x41]])),
  ],
} satisfies Record<string, Maker[]>;

export type FamilyName = keyof typeof FAMILIES;

export const ALL_FAMILIES = Object.keys(FAMILIES) as FamilyName[];
