// Nothing recognises these two. They are what is left: text for a paste, and raw bytes for a file.
import type { BinaryFormat, TextFormat } from './define.ts';

export const plainText: TextFormat<'text'> = {
  name: 'text',
  label: 'plain text',
  isVerbatim: true,
  read: (text, sink) => sink.print(text.replaceAll('\r\n', '\n')),
};

export const raw: BinaryFormat<'raw'> = {
  name: 'raw',
  label: 'raw bytes',
  extensions: ['raw'],
  readBytes: (bytes, sink) => sink.send(bytes),
};
