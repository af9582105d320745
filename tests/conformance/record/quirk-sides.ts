// quirk-sides.json: for each value of each quirk, the terminals that show it on the quirk's preset.
import { join } from 'node:path';
import type { Runner } from '../../../engine/lab/compare/backend.ts';
import { playOnEngine } from '../../../engine/lab/compare/engine-backend.ts';
import { profileFor, sidesOfQuirk, type Side } from '../../../engine/lab/compare/quirk-sides.ts';
import { difference, type ScreenDump } from '../../../engine/lab/dump/index.ts';
import type { Script } from '../../../engine/lab/script/index.ts';
import { quirksOf } from '../../../engine/terminal/index.ts';
import { quirkValues, wordOf } from '../../../engine/terminal/quirk-values.ts';
import { QUIRK_NAMES, type QuirkName, type QuirkValue } from '../../../engine/terminal/quirks.ts';
import { root } from '../../support/paths.ts';
import { measure, readPresets, TERMINAL_NAMES, writeJson } from './presets.ts';

/** What a terminal showed for a quirk's preset. */
export interface Trial {
  quirk: QuirkName;
  preset: Script;
  shown: ScreenDump;
}

function outcomes(quirk: QuirkName, script: Script): ScreenDump[] {
  return quirkValues(quirk).map(
    (value) => playOnEngine({ ...script, quirks: { ...script.quirks, [quirk]: value } }).dump,
  );
}

/** The values with which the engine shows this screen, if its other quirks are those of `setup`. */
export function valuesThatFit(
  { quirk, preset, shown }: Trial,
  setup: Partial<Script> = {},
): QuirkValue[] {
  const plain = outcomes(quirk, preset);
  const pairs = plain.flatMap((a, index) => plain.slice(index + 1).map((b) => [a, b] as const));
  // Terminals differ in their replies for many reasons, so those count only where nothing else can.
  const replies = pairs.some((pair) => difference(...pair).fields.length === 0);
  // Beyond the text and the cursor, only what shows the quirk best decides a terminal's side.
  const best = pairs.map((pair) => difference(...pair, { replies }).fields[0]);
  const telling = ['size', 'text', 'cursor', ...best];
  const fits = outcomes(quirk, { ...preset, ...setup }).map(
    (dump) => !difference(shown, dump, { replies }).fields.some((field) => telling.includes(field)),
  );
  return quirkValues(quirk).filter((_, index) => fits[index]);
}

/**
 * A terminal's side of each quirk that its screens tell. It has many quirks at once, and one may
 * hide another, or give another's outcome. So a preset is also played among the terminal's other
 * quirks: those of its profile, or else those that the presets showed one by one.
 */
export function sidesFrom(terminal: string, trials: Trial[]): Partial<Record<QuirkName, Side>> {
  const profile = profileFor(terminal);
  const alone = trials.map((trial) => valuesThatFit(trial));
  const plainly = Object.fromEntries(
    trials.flatMap(({ quirk }, at) => (alone[at].length === 1 ? [[quirk, alone[at][0]]] : [])),
  ) as Script['quirks'];

  const valuesOf = (trial: Trial, fitAlone: QuirkValue[]): QuirkValue[] => {
    if (!profile) {
      const quirks = { ...trial.preset.quirks, ...plainly };
      return fitAlone.length > 0 ? fitAlone : valuesThatFit(trial, { quirks });
    }
    const among = valuesThatFit(trial, { profile, quirks: {} });
    if (among.length === 0) return fitAlone;
    // Where its other quirks hide this one, the plain outcome counts only if it bears the profile out.
    const own = quirksOf(profile)[trial.quirk];
    return among.includes(own) && plainly[trial.quirk] === own ? [own] : among;
  };
  return Object.fromEntries(
    trials.flatMap((trial, at) => {
      const values = valuesOf(trial, alone[at]);
      return values.length > 1 ? [] : [[trial.quirk, values.map(wordOf).at(0) ?? 'neither']];
    }),
  );
}

export async function recordQuirkSides(run: Runner): Promise<void> {
  const all = readPresets();
  const presets = QUIRK_NAMES.flatMap((quirk) => {
    const preset = all.get(`quirks/${quirk}`);
    if (!preset) console.warn(`presets/quirks/${quirk}.vt is missing`);
    return preset ? { quirk, preset } : [];
  });
  for (const { quirk, preset } of presets) {
    const alike = outcomes(quirk, preset)
      .map((shown) => valuesThatFit({ quirk, preset, shown }).map(wordOf))
      .find((words) => words.length > 1);
    if (alike) console.warn(`presets/quirks/${quirk}.vt shows the same for ${alike.join(', ')}`);
  }
  const found: Record<string, ReturnType<typeof sidesFrom>> = {};
  for (const name of TERMINAL_NAMES) {
    const trials: Trial[] = [];
    for (const { quirk, preset } of presets) {
      const shown = await measure(run, name, preset);
      if (shown.status === 'ok') trials.push({ quirk, preset, shown });
    }
    found[name] = sidesFrom(name, trials);
  }
  const terminalsBySide = (quirk: QuirkName): object =>
    Object.fromEntries(
      sidesOfQuirk(quirk).map((side) => [
        side,
        TERMINAL_NAMES.filter((name) => found[name][quirk] === side),
      ]),
    );
  await writeJson(
    join(root, 'engine/lab/compare/quirk-sides.json'),
    Object.fromEntries(presets.map(({ quirk }) => [quirk, terminalsBySide(quirk)])),
  );
  console.log(`quirk-sides.json: ${presets.length} quirks`);
}
