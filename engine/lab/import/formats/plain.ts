// Nothing recognises these two. They are what is left: lines of text, and raw bytes.
import type { Sink } from '../sink.ts';
import type { BinaryFormat, TextFormat } from './define.ts';

export const plainText: TextFormat<'text'> = {
  name: 'text',
  label: 'plain text',
  isVerbatim: true,
  read(text, sink) {
    // A line for each row is a dump of the screen, whose last line break would scroll the first away.
    const { rows } = sink.size;
    const isScreen = rows > 1 && text.split('\n', rows + 2).length === rows + 1;
    printLines(isScreen ? text.replace(/\r?\n$/, '') : text, sink);
  },
};

export const raw: BinaryFormat<'raw'> = {
  name: 'raw',
  label: 'raw bytes',
  extensions: ['raw'],
  readBytes: (bytes, sink) => sink.send(bytes),
};

export function printLines(text: string, sink: Sink): void {
  sink.print(text.replaceAll('\r\n', '\n'));
}

/** Whether most lines end in LF alone, which they would not if a tty had passed them. */
export function hasBareLines(bytes: Uint8Array): boolean {
  let lead = 0;
  for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, at + 1)) {
    lead += bytes[at - 1] === 0x0d ? -1 : 1;
  }
  return lead > 0;
}

/** What no log holds: binary data, or a sequence that takes over the screen. There LF may be meant. */
export const NOT_IN_LOGS =
  /[\0-\x06\x10-\x17\x1c-\x1f]|\x1b(\[\d[\d;]*[Hfdr]|\[\?(1049|1047|47)h|[DM])/;
