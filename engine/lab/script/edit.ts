import { afterLineBreak, endOfLine, sendsNothing } from './text-lines.ts';

/**
 * Changes one setting in the text of a script and keeps the rest as it was written. `name` is
 * `size`, `profile`, `title` or `quirk NAME`; a value of `null` removes the setting.
 */
export function withSetting(text: string, name: string, value: string | null): string {
  const isIt = new RegExp(`^@\\s*${name.replace(' ', '\\s+')}(?![\\w-])`, 'i');
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const setting = value === null ? '' : `@${name} ${value}${lineBreak}`;
  const start = text.startsWith('\ufeff') ? 1 : 0;
  let head = text.slice(0, start);
  let insertAt = start;
  let replaced = false;
  let at = start;
  while (at < text.length) {
    const end = endOfLine(text, at);
    if (end > at && !sendsNothing(text.charCodeAt(at))) break;
    const next = afterLineBreak(text, end);
    const line = text.slice(at, next) + (end === text.length ? lineBreak : '');
    at = next;
    if (isIt.test(line)) {
      if (!replaced) head += setting;
      replaced = true;
    } else {
      head += line;
      if (/^@\s*(title|size|profile|quirk|theme)/i.test(line)) insertAt = head.length;
    }
  }
  if (!replaced) head = head.slice(0, insertAt) + setting + head.slice(insertAt);
  return head + text.slice(at);
}
