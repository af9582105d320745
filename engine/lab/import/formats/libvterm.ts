// The language of libvterm's t/*.test files. Its screen starts as 80x25.
import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { repeat } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { readExportComments } from '../export-comments.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

export const libvterm: TextFormat<'libvterm'> = {
  name: 'libvterm',
  label: 'a libvterm test',
  recognises: ({ head }) => /^(PUSH "|WANT(SCREEN|STATE)\b)/m.test(head),
  read: readLibvterm,
};

function readLibvterm(text: string, sink: Sink): void {
  readExportComments([text], sink);
  text.split('\n').forEach((line, index) => {
    sink.line = () => index + 1;
    const size = /^RESIZE (\d+),\s*(\d+)/.exec(line);
    if (size) sink.resize(Number(size[2]), Number(size[1]));
    else if (line.startsWith('RESET') && sink.length > 0) sink.send('\x1bc');
    else if (line.startsWith('PUSH ')) {
      if (!sink.stated) sink.state(80, 25);
      sink.attempt(() => sink.send(perlStrings(line.slice(5))));
    } else if (/^(\$SEQ|\$REP|DEFAULT|SET)/.test(line)) sink.unread(`cannot read ${excerpt(line)}`);
  });
}

/** Perl's strings, repeated with `x` and joined with `.`. */
function perlStrings(source: string): string {
  let text = '';
  const rest = source.replace(/"((?:[^"\\]|\\.)*)"(?:\s*x\s*(\d+))?\s*\.?/g, (_, body, count) => {
    const plain = (body as string).replace(/\\(.)/g, (all, mark) =>
      '$@'.includes(mark) ? mark : all,
    );
    text += repeat(unescape(plain, 'printf'), Number(count ?? 1));
    return '';
  });
  if (rest.trim() === '') return text;
  throw new Unreadable(`cannot read ${excerpt(rest.trim())}`);
}
