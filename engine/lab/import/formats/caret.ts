// What cat -v, less and a tty's echo show: ^[ for ESC, and M- before a byte with its top bit set.
import { firstInvalidUtf8 } from '../../script/language.ts';
import { byteChar, bytesOf } from '../byte-text.ts';
import { hasEscapes, STRING_OR_COMMENT } from '../guess-language.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

const CARET = /\^[@-_?]/g;
const META = /M-(\^[@-_?]|[ -~])/g;

const control = (caret: string): number => caret.charCodeAt(1) ^ 0x40;

export const caret: TextFormat<'caret'> = {
  name: 'caret',
  label: 'caret notation',
  drawsTheRest: true,
  recognises({ head, language }) {
    if (!looksLikeCaret(head)) return false;
    // Output in caret notation may show a prompt and a command too.
    const isQuoted = !looksLikeCaret(head.replace(STRING_OR_COMMENT, ''));
    return !(language() && (hasEscapes(head) || isQuoted || /^\s*(\$ )?(printf|echo) /.test(head)));
  },
  read: readCaret,
};

function looksLikeCaret(text: string): boolean {
  return /\^\[[[\]()#78=>\\A-Zc_]|\^M(\^J|\$?$)/m.test(text);
}

function readCaret(text: string, sink: Sink): void {
  let lines = text.replace(/^\n+|(?<!\n)\n+$/g, '').split('\n');
  // cat -A marks the end of each line, and so says which lines have one.
  const marksEnds = lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith('$'));
  const lastEnds = marksEnds
    ? /\$$/.test(lines[lines.length - 1])
    : /\^M\n+$/.test(text.slice(-99));
  if (marksEnds) lines = lines.map((line) => line.replace(/\$$/, ''));
  // Where LF is spelled out, line breaks are only layout. Where CR is, the tty has done its work.
  const lineBreak = text.includes('^J') ? '' : '\n';
  const isCooked = lineBreak === '' || lines.some((line) => line.endsWith('^M'));
  const decoded = (lines.join(lineBreak) + (lastEnds ? lineBreak : ''))
    .replace(/(?:M-(?:\^[@-_?]|[ -~])){1,4096}/g, readMeta)
    .replace(CARET, (caret) => byteChar(control(caret)));
  if (isCooked) sink.send(decoded);
  else sink.print(decoded);
}

/** A lone `M-x` is more likely the text itself, so a run counts only as UTF-8 or a C1 control. */
function readMeta(run: string): string {
  const decoded = run.replace(META, (_, low: string) =>
    byteChar(0x80 | (low.length === 2 ? control(low) : low.charCodeAt(0))),
  );
  return run.includes('M-^') || firstInvalidUtf8(bytesOf(decoded)) < 0 ? decoded : run;
}
