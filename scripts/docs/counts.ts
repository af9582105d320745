import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { controlDocs, modeDocs, quirkDocs } from '../../engine/terminal/index.ts';
import { root } from '../build/paths.ts';
import { lessonFiles, presetFiles } from '../presets.ts';

const COUNTS: Record<string, number> = {
  presets: presetFiles.length,
  lessons: lessonFiles.length,
  controls: controlDocs().length,
  modes: modeDocs().length,
  quirks: quirkDocs().length,
};

/** A number of two or three digits right before one of these nouns is taken for its total. */
const COUNT = new RegExp(
  `(?<![\\w,.?-])[1-9]\\d{1,2}(?= (?:named )?(${Object.keys(COUNTS).join('|')})\\b)`,
  'g',
);

export function withTrueCounts(text: string): string {
  return text.replace(COUNT, (_, noun: string) => String(COUNTS[noun]));
}

export function docPaths(): string[] {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...pages.map((name) => `docs/${name}`)];
}
