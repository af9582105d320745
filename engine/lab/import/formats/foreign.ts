// Files that people attach and vtlab does not read. Drawn, each would give a screen of noise.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { readScript } from '../../script/language.ts';
import { ImportError } from '../errors.ts';
import { HEAD_LENGTH } from './define.ts';
import { hasDirectives } from './script.ts';

/** What each starts with, what it is, and the command that unpacks it. */
const KINDS: [start: RegExp, what: string, tool?: string][] = [
  [/^BZh[1-9]1AY&SY/, 'packed with bzip2', 'bunzip2'],
  [/^\xfd7zXZ\0/, 'packed with xz', 'unxz'],
  [/^\x04"M\x18/, 'packed with lz4', 'unlz4'],
  [/^LZIP\x01/, 'packed with lzip', 'lzip -d'],
  [/^\x1f\x9d/, 'packed with compress', 'uncompress'],
  [/^PK(\x03\x04|\x05\x06)/, 'a zip archive', 'unzip'],
  [/^7z\xbc\xaf/, 'a 7z archive', '7z x'],
  [/^Rar!\x1a\x07/, 'a RAR archive', 'unrar x'],
  [/^[^]{257}ustar(\0| {2}\0)/, 'a tar archive', 'tar -xf'],
  [/^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP)/, 'a picture'],
  [/^(\0\0\0[^]ftyp|\x1aE\xdf\xa3)/, 'a video'],
  [/^(\x7fELF|\xcf\xfa\xed\xfe)/, 'a compiled program'],
];

export function refuseForeign(bytes: Uint8Array): void {
  const start = latin1toString(bytes.subarray(0, 270));
  const [, what, tool] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!what) return;
  const advice = tool
    ? `which vtlab does not unpack: run ${tool} on it, and open the file inside`
    : 'not what a terminal was sent: record that with vtlab exec --record run.vt -- PROGRAM';
  throw new ImportError(`this is ${what}, ${advice}`, undefined, tool ? undefined : 'raw');
}

/** The classic animations are raw bytes, but are named `.vt`. As a script they would lose their lines. */
export function refuseAnimation(bytes: Uint8Array): void {
  const head = latin1toString(bytes.subarray(0, HEAD_LENGTH));
  if (!/\x1b(\[[\d;]*[HfJr]|#\d|\(0|Y)/.test(head)) return;
  const text = head.replaceAll('\r\n', '\n');
  if (hasDirectives(text) || /^# |\\(e\[|x1b|033|r\\n)/i.test(text)) return;
  const readsTheSame = !/[\n\\]/.test(text.trimEnd());
  if (readsTheSame && readScript(text).errors.length === 0) return;
  const reason = 'this is a VT100 animation or other raw output, not a vtlab script';
  const advice = head.includes('\r\n') || !head.includes('\n') ? 'raw bytes' : 'plain text';
  throw new ImportError(
    `${reason}, though both end in .vt: read it as ${advice}`,
    undefined,
    advice === 'raw bytes' ? 'raw' : 'text',
  );
}
