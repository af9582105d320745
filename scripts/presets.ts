import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './build/paths.ts';

interface PresetFile {
  id: string;
  text: string;
}

const folder = join(root, 'presets');

const files: PresetFile[] = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.vt'))
  .sort()
  .map((path) => ({
    id: path.slice(0, -'.vt'.length).replaceAll(sep, '/'),
    text: readFileSync(join(folder, path), 'utf8'),
  }));

export const lessonFiles = files.filter(({ id }) => id.startsWith('lessons/'));
export const presetFiles = files.filter((file) => !lessonFiles.includes(file));
