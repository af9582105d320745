import { presetOf, type Preset } from './preset.ts';

const FOLDER = '../../presets/';
const files = import.meta.glob<string>('../../presets/**/*.vt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Lessons are among them. */
export const presets: Preset[] = Object.entries(files).map(([path, text]) =>
  presetOf(path.slice(FOLDER.length, -'.vt'.length), text),
);

export function presetById(id: string): Preset {
  return presetOf(id, files[`${FOLDER}${id}.vt`]);
}
