// The page's controls for a script's settings. Each edits the script's text and keeps no copy.
import { checkSize, withSetting } from '../../engine/light.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { analysis } from './analysis.svelte.ts';
import { editor, editorApi, indexAt } from './editor.svelte.ts';
import { live } from './live.svelte.ts';
import { reportError } from './notices.svelte.ts';
import { playhead } from './playhead.svelte.ts';
import { scripts } from './scripts.svelte.ts';
import { spliced } from './splice.ts';
import { latest } from './worker.ts';

function change(name: string, value: string | null, continues?: boolean): void {
  const { current } = scripts;
  current.edit(withSetting(current.text, name, value), { bySetting: true, continues });
}

/** The drag that made the last change of size, if one did. A drag is undone as a whole. */
let lastDrag: object | undefined;

const resizeScript = latest(async (size: string, drag?: object): Promise<void> => {
  const { current } = scripts;
  const by = await editorApi.sizedBy(playhead.target);
  if (current !== scripts.current) return;
  const continues = drag && drag === lastDrag;
  lastDrag = drag;
  if (by === 'start') return change('size', size, continues);
  const { position } = playhead;
  if (by === 'sequence') {
    await editor.insertAt(position, [`@resize ${size}`]);
    return playhead.seek(position && { ...position, resizes: position.resizes + 1 });
  }
  analysis.requireValid();
  const [start, end] = [1, Infinity].map((column) => indexAt(current.text, by, column));
  const text = spliced(current.text, [start, end - start, `@resize ${size}`]);
  current.edit(text, { bySetting: true, continues });
});

/** Sets the size at the step that is shown. Throws a RangeError past the limits, and changes nothing. */
export function setSize({ cols, rows }: Size, drag?: object): void {
  checkSize(cols, rows);
  if (live.program) live.program.resize({ cols, rows });
  else resizeScript(`${cols}x${rows}`, drag).catch(reportError);
}

export function setProfile(name: string): void {
  change('profile', name === 'default' && !scripts.current.lesson ? null : name);
}

/** `null` leaves the quirk to the profile. */
export function setQuirk(name: string, word: string | null): void {
  change(`quirk ${name}`, word);
}
