// One preset, without the list of all, which is too large for a link's first screen.
import parts from 'virtual:preset-parts';
import { scripts, type OpenOptions } from '../state/scripts.svelte.ts';

export interface Preset {
  /** Its path under `presets/`, without `.vt`. */
  id: string;
  topic: string;
  title: string;
  /** Its first comment. */
  summary: string;
  text: string;
}

/** Throws if no text was found for the id. */
export function presetOf(id: string, text: string | undefined): Preset {
  if (text === undefined)
    throw new Error(`there is no preset "${id}" in this vtlab: pick one under Presets`);
  const comment = /^(#.*\n?)+/m.exec(text)?.[0] ?? '';
  return {
    id,
    topic: id.split('/')[0],
    title: /^@title\s+(.+)/m.exec(text)?.[1] ?? id,
    summary: comment.replace(/^#/gm, '').replace(/\s+/g, ' ').trim(),
    text,
  };
}

/** From texts by their paths, as `import.meta.glob` gives them. */
export function presetsOf(files: Record<string, string>): Preset[] {
  return Object.entries(files).map(([path, text]) =>
    presetOf(path.replace(/^.*?presets\/|\.vt$/g, ''), text),
  );
}

export async function fetchPreset(id: string): Promise<Preset> {
  const part = await parts.findLast(({ first }) => first <= id)?.load();
  return presetOf(id, part?.texts.get(id));
}

export function openPreset({ id, text, title }: Preset, options: OpenOptions = {}): void {
  scripts.open(text, { label: `“${title}”`, ...options, preset: id });
}
