// Anyone's text as Markdown that an issue tracker does not act on.
import { excerpt } from '../script/index.ts';

function ticks(text: string, least: number): string {
  return '`'.repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least),
  );
}

export function block(language: string, text: string): string {
  const fence = ticks(text, 3);
  return `${fence}${language}\n${text}${fence}`;
}

/** One line of anyone's text, with nothing in it that Markdown, HTML or a tracker would act on. */
export function plain(text: string): string {
  const line = excerpt(text, 400);
  if (!/[\\`*_[\]<>&|~#@$]|:\/\/|www\./.test(line)) return line;
  const fence = ticks(line, 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
