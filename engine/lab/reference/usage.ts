import { modeDocs, Terminal } from '../../terminal/index.ts';
import type { Script } from '../script/language.ts';

const KNOWN_MODES = new Set(modeDocs().map(({ id }) => id));

/** The ids of the entries for the modes and controls in a script's bytes, in order of first use. */
export function entriesUsedBy({ bytes, size }: Script): string[] {
  const terminal = new Terminal({ ...size, scrollback: 0 });
  const ids = new Set<string>();
  for (let at = 0; at < bytes.length;) {
    at = terminal.step(bytes, at);
    const { control, modes } = terminal.describeStep();
    for (const mode of modes) if (KNOWN_MODES.has(mode)) ids.add(`mode:${mode}`);
    if (control) ids.add(control);
  }
  return [...ids];
}
