// A few bytes that someone typed into a field, in any notation that a paste may have.
import { toUtf8 } from '../script/language.ts';
import { ImportError } from './errors.ts';
import { formatNamed, type ImportFormat } from './formats/index.ts';
import { hasEscapes } from './guess-language.ts';
import { detectFormat, importScript } from './import.ts';

/** Forms that are too short to recognise in a paste, but are clear enough in a field for bytes. */
const SHORT_FORMS: [ImportFormat, RegExp][] = [
  ['caret', /\^\[|^(\^[@-_?])+$/],
  ['hex', /^(0x[\da-f]{2}[\s,]*)+$|^(0[a-f] ?)+$|^1b$/i],
  ['spec', /^(<[A-Z]{2,4}\d?>)+$|␡|^SS3 \S$|^CR ?LF$|^CSI[A-Za-z]$/],
  ['vt', /\\/],
];

/**
 * The bytes that a text stands for: `\033[31m`, `^[[31m`, `CSI 31 m`, `1b 5b 33 31 6d`, a quoted
 * literal, a printf line. `null` for plain words. LF stays LF, and the one that `echo` or `print`
 * adds is left off. Throws an ImportError or a ScriptError if a notation cannot be read whole.
 */
export function readNotation(text: string): Uint8Array | null {
  // As a paste, `clear` and `reset` are commands.
  if (/^\s*(clear|reset)\s*$/.test(text)) return null;
  let from: ImportFormat | undefined = detectFormat(text);
  if (from === 'markdown' && !text.includes('`')) from = hasEscapes(text) ? 'vt' : 'text';
  if (from === 'text' || from === 'link') {
    if (/[\0-\x1f\x7f-\x9f]/.test(text)) return toUtf8(text);
    from = SHORT_FORMS.find(([, form]) => form.test(text.trim()))?.[0];
  }
  if (!from) return null;
  const { script, warnings, format } = importScript(text.trim(), { from, crlf: false });
  const unread = warnings.find((warning) => warning.unread);
  if (unread) throw new ImportError(unread.message);
  const { bytes } = script;
  if (bytes.length === 0 || format === 'text') return null;
  const addsLine = formatNamed(format)?.isCode && !/(\\n|`n|\\012|\\x0a)\W*$/i.test(text);
  return addsLine && bytes.length > 1 && bytes.at(-1) === 0x0a ? bytes.subarray(0, -1) : bytes;
}
