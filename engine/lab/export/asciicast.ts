import { firstInvalidUtf8, fromUtf8, type Script } from '../script/language.ts';
import type { Exported } from './formats.ts';

/** JSON leaves DEL and the C1 controls as they are, and a terminal would act on them. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (char) => `\\u00${char.charCodeAt(0).toString(16)}`,
  );
}

/** Version 2, which every player reads. */
export function toAsciicast({ size, title, bytes, events }: Script): Exported<string> {
  const lines = [json({ version: 2, width: size.cols, height: size.rows, title })];
  // A character that a split cuts in two goes whole into the later event.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let ms = 0;
  let at = 0;
  const add = (code: string, data: string): void => {
    if (data !== '') lines.push(`[${Math.round(ms * 1000) / 1e6}, "${code}", ${json(data)}]`);
  };
  for (const event of events) {
    if (event.type === 'expect' || event.type === 'goal') continue;
    add('o', decoder.decode(bytes.subarray(at, event.offset), { stream: true }));
    at = event.offset;
    if (event.type === 'wait') ms += event.ms;
    else if (event.type === 'input') add('i', fromUtf8(event.bytes));
    else if (event.type === 'resize') add('r', `${event.cols}x${event.rows}`);
  }
  add('o', decoder.decode(bytes.subarray(at)));

  const notes: string[] = [];
  const invalid = firstInvalidUtf8(bytes);
  if (invalid >= 0) {
    notes.push(
      `An asciicast cannot hold invalid UTF-8: it became U+FFFD, first at byte ${invalid}.`,
    );
  }
  if (events.some((event) => event.type === 'input' && firstInvalidUtf8(event.bytes) >= 0)) {
    notes.push('An asciicast cannot hold invalid UTF-8: in what was typed, it became U+FFFD.');
  }
  return { data: `${lines.join('\n')}\n`, notes };
}
