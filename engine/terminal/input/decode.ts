// Cuts what a terminal sends into keys, text, mouse events, pastes and replies.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { quote } from '../words.ts';
import { decodeKey, decodeText } from './decode-keys.ts';
import { decodeMouse } from './decode-mouse.ts';
import { decodeReply } from './decode-replies.ts';
import type { InputEvent, Meaning } from './events.ts';

const CHARACTER =
  '(?:[\\xc2-\\xdf][\\x80-\\xbf]|[\\xe0-\\xef][\\x80-\\xbf]{2}|[\\xf0-\\xf4][\\x80-\\xbf]{3})';
const CSI = '(?:\\x1b\\[|\\x9b)';
const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];

/** Tried in this order, on one character for each byte. */
const TOKEN = new RegExp(
  [
    // The oldest mouse encoding has three raw bytes, or under mode 1005 three characters.
    `${CSI}M(?:[\\xc2-\\xdf][\\x80-\\xbf]|[^]){3}`,
    `${CSI}[0-?]*[ -/]*[@-~]`,
    '\\x1b\\x1b\\[Z',
    '\\x1b(?=\\x1b(?:\\[[0-?A-Z]|O[0-9A-Za-z]))',
    '\\x1bO\\d?[A-Za-z]',
    '(?:\\x1b[\\]P_]|[\\x90\\x9d])[^\\x07\\x1b\\x9c]*(?:\\x07|\\x1b\\\\|\\x9c)',
    '\\x1b?\\r\\n',
    `\\x1b(?:${CHARACTER}|[^])`,
    `(?:[ -~]|${CHARACTER}){1,4096}`,
    '[^]',
  ].join('|'),
  'y',
);
/** Inside a string that ESC began, 0x9C is part of a character. */
const SEVEN_BIT_STRING = /\x1b[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)/y;

const fromUtf8 = (bytes: string): string => new TextDecoder().decode(latin1fromString(bytes));

/**
 * Names each event in these bytes. It takes them as whole: an ESC at their end is the Escape key,
 * and a paste that does not end is all that follows its start.
 */
export function decodeInput(data: Uint8Array | string): InputEvent[] {
  const bytes = latin1toString(typeof data === 'string' ? new TextEncoder().encode(data) : data);
  const events: InputEvent[] = [];
  for (let offset = 0; offset < bytes.length;) {
    const token = tokenAt(bytes, offset);
    events.push({ ...meaningOf(token), offset, length: token.length });
    offset += token.length;
  }
  return events;
}

function tokenAt(bytes: string, offset: number): string {
  if (bytes.startsWith(PASTE_START, offset)) {
    const end = bytes.indexOf(PASTE_END, offset);
    return bytes.slice(offset, end < 0 ? undefined : end + PASTE_END.length);
  }
  SEVEN_BIT_STRING.lastIndex = TOKEN.lastIndex = offset;
  return (SEVEN_BIT_STRING.exec(bytes) ?? TOKEN.exec(bytes))![0];
}

function meaningOf(token: string): Meaning {
  if (token.startsWith(PASTE_START)) {
    const ends = token.endsWith(PASTE_END);
    const text = fromUtf8(token.slice(PASTE_START.length, ends ? -PASTE_END.length : undefined));
    const description = `${ends ? 'a' : 'the start of a'} paste: ${quote(text)}`;
    return { kind: 'paste', text, ambiguous: false, description };
  }
  if (/^[ -~\xc2-\xf4]/.test(token) && (token.length > 1 || token <= '~'))
    return decodeText(fromUtf8(token));
  // A terminal that was asked for 8-bit controls sends one byte for ESC and a letter.
  const sequence = token.replace(
    /^[\x90\x9b\x9d](?=.)|(?<=^[\x90\x9d].*)\x9c$/gs,
    (c1) => `\x1b${String.fromCharCode(c1.charCodeAt(0) - 0x40)}`,
  );
  if (sequence === '\x1b[I' || sequence === '\x1b[O') {
    const focused = sequence === '\x1b[I';
    const description = `the window ${focused ? 'got' : 'lost'} the focus`;
    return { kind: 'focus', focused, ambiguous: false, description };
  }
  const mouse = decodeMouse(sequence);
  if (mouse) return mouse;
  const text = fromUtf8(sequence);
  const [key, reply] = [decodeKey(text), decodeReply(text)];
  if (key && reply)
    return { ...key, ambiguous: true, description: `${key.description}; or ${reply.description}` };
  return (
    key ??
    reply ?? {
      kind: 'unknown',
      ambiguous: false,
      description: 'no key, report or reply that vtlab knows',
    }
  );
}
