// Sequences as specifications and people write them: CSI ? 1049 h, ESC[2J, <ESC>[2J, ␍␊.
import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { Unreadable } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

const C0 =
  'NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP';
const C1 = { IND: 'D', NEL: 'E', HTS: 'H', RI: 'M', SS2: 'N', SS3: 'O', DCS: 'P', SOS: 'X' };
const C1_MORE = { CSI: '[', ST: '\\', OSC: ']', PM: '^', APC: '_' };

const NAMES = new Map<string, string>([
  ...C0.split(' ').map((name, code): [string, string] => [name, String.fromCharCode(code)]),
  ...Object.entries({ ...C1, ...C1_MORE }).map(([name, final]): [string, string] => [
    name,
    `\x1b${final}`,
  ]),
  ...Object.entries({ TAB: '\t', NL: '\n', CRLF: '\r\n', SPACE: ' ', DEL: '\x7f', BELL: '\x07' }),
  ['ESCAPE', '\x1b'],
]);

const ANY = [...NAMES.keys()].join('|');
const BRACKETED = `<(?:${ANY}|0x[0-9a-f]{2})>|[[{]ESC[\\]}]`;
/** A name in brackets in any case, a bare name in capitals, or a control picture. */
const NAME = new RegExp(
  [
    BRACKETED,
    BRACKETED.toLowerCase(),
    '<Esc>|[␀-␡]',
    `(?<![^\\s,;])(?:${ANY.replace(/\|(SPACE|BELL|ESCAPE)/g, '')})(?![^\\s,])`,
    '(?:ESC|Esc)(?=[[\\]()#\\\\=>\\d])|ESC(?=[A-Za-z](?![a-zA-Z])|P[\\d$+q]|_)|CSI(?=[\\d?>=!;]|[A-Za-z]\\b)|OSC(?=\\d)',
    '(?<=[a-z\\d?])(?:BEL|ST)\\b',
  ].join('|'),
  'g',
);

export const spec: TextFormat<'spec'> = {
  name: 'spec',
  label: "a specification's notation",
  drawsTheRest: true,
  recognises({ head }) {
    const text = head.replace(/^#.*/gm, '');
    if (/\\(e|x1b|033)/i.test(text)) return false;
    return (
      /<(esc|csi|osc|0x1b)>|[[{]ESC[\]}]|<CR><LF>|[␀-␚␜-␟]/i.test(text) ||
      /(ESC|Esc) ?[[\]]|\bCSI ?[\d?>=!]|\bOSC ?\d+ ?;/.test(text) ||
      /^[ \t]*(CSI|ESC|DCS|OSC|APC) +\S|^[ \t]*ESC[\d(#=>cDEM]/m.test(text)
    );
  },
  read: readSpec,
};

function readSpec(text: string, sink: Sink): void {
  text.split('\n').forEach((line, index) => {
    sink.line = () => index + 1;
    if (!/^\s*(#|\/\/)/.test(line)) sink.attempt(() => sink.send(new Line(line.trimEnd()).read()));
  });
}

/** Spaces beside a sequence that is itself written with spaces are layout; all others are sent. */
class Line {
  private rest: string;
  private spaced = false;

  constructor(line: string) {
    this.rest = line;
  }

  read(): string {
    let sent = '';
    for (let first = true; ; first = false) {
      const follows = this.spaced;
      const [text, name] = this.untilName();
      const bytes = name === undefined ? '' : this.sequence(name);
      const precedes = name !== undefined && this.spaced;
      if (!first && /^\s+(#|\/\/|--|<-+|←|→|;)\s/.test(text)) return sent;
      const isIndent = first && text.trim() === '';
      if (!isIndent) sent += plainText(text, follows, precedes, first && name === undefined);
      if (name === undefined) return sent;
      sent += bytes;
    }
  }

  private untilName(): [text: string, name?: string] {
    NAME.lastIndex = 0;
    const match = NAME.exec(this.rest);
    const text = this.rest.slice(0, match?.index);
    this.rest = this.rest.slice(text.length + (match?.[0].length ?? 0));
    return [text, match?.[0]];
  }

  private take(pattern: RegExp): string {
    const [taken] = pattern.exec(this.rest) ?? [''];
    this.rest = this.rest.slice(taken.length);
    return taken;
  }

  private sequence(name: string): string {
    let bytes = bytesOfName(name);
    const isBare = /^\w/.test(name);
    this.spaced = isBare && !/^[^\s,]/.test(this.rest);
    if (bytes === '\x1b') {
      if (/^\s*(<[A-Za-z]+>|[␀-␡]|ESC|$)/.test(this.rest)) return bytes;
      this.spaced = /^\s/.test(this.rest);
      const tail = this.take(this.spaced ? /^(\s+(SP\b|[!-/]))*\s*\S/ : /^[ -/]*./);
      bytes += this.spaced ? squeeze(tail) : tail;
      this.spaced ||= /^[[\]P]$/.test(tail) && /^\s+[^q@A]/.test(this.rest);
    }
    if (bytes === '\x1b[') return bytes + this.controlSequence();
    return /^\x1b[\]PX^_]$/.test(bytes) ? bytes + this.controlString(bytes[1] === 'P') : bytes;
  }

  private controlSequence(): string {
    const before = this.rest;
    const body = this.take(/^(?:\s*(?:<SP>|SP(?=\s)|[!-?]))*\s*[@-~]/);
    const isPlaceholder =
      (/[\s;]P$/.test(body) && /^[a-z]\b/.test(this.rest)) ||
      (/(<[a-zA-LN-Z]|\{)$/.test(body) && /^\w*[>}]/.test(this.rest)) ||
      (/^[\s?]*[a-z]$/.test(body) &&
        /^[a-z]* +(;|[A-Za-z]\s*$)/.test(this.rest) &&
        /[nxyr]$/.test(body));
    if (body === '' || isPlaceholder) {
      const what = isPlaceholder ? 'has a placeholder where a number belongs' : 'has no final byte';
      throw new Unreadable(`the sequence CSI ${excerpt(before.trim())} ${what}`);
    }
    // Written without other spaces, the one in ESC[2 q is the intermediate byte.
    if (!this.spaced && /^\S* [q@Atu]$/.test(body)) return body;
    this.spaced ||= /\s/.test(body);
    return squeeze(body);
  }

  private controlString(isDcs: boolean): string {
    const { spaced } = this;
    let sent = '';
    for (;;) {
      const [text, name] = this.untilName();
      const fields = text.split(';').map((field) => field.trim());
      const body = !spaced ? text : isDcs ? text.replace(/\s/g, '') : fields.join(';');
      sent += unescape(spaced && !isDcs ? body.replace(/(^|;)"([^"]*)"/g, '$1$2') : body, 'printf');
      if (name === undefined) return sent;
      if (bytesOfName(name) !== ' ') {
        sent += this.sequence(name);
        this.spaced = spaced;
        return sent;
      }
      sent += ' ';
    }
  }
}

function squeeze(text: string): string {
  return text.replace(/<SP>|SP(?=\s)|\s/g, (part) => (part.includes('SP') ? ' ' : ''));
}

function bytesOfName(name: string): string {
  if (name.length === 1)
    return String.fromCharCode(name === '␡' ? 0x7f : name.charCodeAt(0) - 0x2400);
  const word = name.replace(/\W/g, '').toUpperCase();
  return NAMES.get(word) ?? unescape(`\\x${word.slice(2)}`, 'printf');
}

function plainText(text: string, trimStart: boolean, trimEnd: boolean, isAlone: boolean): string {
  if (trimStart) text = text.replace(/^,(?=\s|$)/, '').trimStart();
  if (trimEnd) text = text.trimEnd();
  const quoted = trimStart || trimEnd || isAlone ? /^(["'])(.*)\1,?$/.exec(text) : null;
  return unescape(quoted?.[2] ?? text, 'printf');
}
