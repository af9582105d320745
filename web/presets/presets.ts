import { presetOf, presetsOf, type Preset } from './preset.ts';

/** Lessons are among them. */
export const presets: Preset[] = presetsOf(
  import.meta.glob<string>('../../presets/**/*.vt', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

export function presetById(id: string): Preset {
  return presetOf(id, presets.find((preset) => preset.id === id)?.text);
}
