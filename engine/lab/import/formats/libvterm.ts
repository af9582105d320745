// The language of libvterm's t/*.test files. Its screen starts as 80x25.
import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { Unreadable } from '../errors.ts';
import { readExportComments } from '../export-comments.ts';
import type { Sink } from '../sink.ts';
import type { Context, TextFormat } from './define.ts';

export const libvterm: TextFormat<'libvterm'> = {
  name: 'libvterm',
  label: 'a libvterm test',
  recognises: ({ head }) => /^((\$(SEQ|REP) [\d ]+: *)?PUSH "|WANT(SCREEN|STATE)\b)/m.test(head),
  read(text, sink, context) {
    readExportComments([text], sink);
    for (const [index, line] of text.split('\n').entries()) {
      if (line === '__END__') break;
      sink.line = () => index + 1;
      sink.attempt(() => readLine(line.trim(), sink, context));
    }
  },
};

function readLine(line: string, sink: Sink, context: Context): void {
  const size = /^RESIZE (\d+),\s*(\d+)/.exec(line);
  const loop = /^\$(?:SEQ\s+(\d+)|REP)\s+(\d+):\s*(.*)/.exec(line);
  if (size) sink.resize(Number(size[2]), Number(size[1]));
  else if (loop) {
    const [, first, last, body] = loop;
    sink.spend(Math.max(Number(last) - Number(first ?? 1), 0) * (10 + body.length));
    for (let value = Number(first ?? 1); value <= Number(last); value++) {
      const inner = first ? body.replaceAll('\\#', String(value)) : body;
      sink.nested(() => readLine(inner, sink, context));
    }
  } else if (line.startsWith('RESET') && sink.length > 0) sink.send('\x1bc');
  else if (line.startsWith('PUSH ')) {
    if (!sink.stated) sink.state(80, 25);
    // The rest is Perl. An export has many thousands of plain strings, which need no parser.
    const plain = /^PUSH "((?:[^"\\$@{]|\\.){0,999})"$/.exec(line)?.[1];
    if (plain !== undefined) sink.send(unescape(plain, 'perl'));
    else
      context.readProgram(`print "" . (${line.slice(5)}\n)`, 'perl', sink, (text) =>
        sink.send(text),
      );
  } else if (/^(\$|DEFAULT|SET)/.test(line)) throw new Unreadable(`cannot read ${excerpt(line)}`);
}
