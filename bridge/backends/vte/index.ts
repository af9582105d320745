import { fileURLToPath } from 'node:url';
import {
  BackendMissing,
  type Backend,
  type BackendEntry,
} from '../../../engine/lab/compare/index.ts';
import { findProgram } from '../../pty/program.ts';
import { startPythonAdapter } from '../python-adapter.ts';
import { requireProgram, versionOf } from '../scratch.ts';
import { STARTED_CHARACTER, withoutPartialCharacter } from '../unfinished.ts';
import { openDisplay } from '../xterm/display.ts';

const PACKAGES = 'gir1.2-vte-2.91 python3-gi xvfb';

/** Isolated, so that it imports nothing from the user's folder. */
const FIND_VTE = `-Icimport gi; gi.require_version('Vte', '2.91'); print('found')`;

/** GTK gets our display alone, and no settings, input method or other helper of a desktop. */
const GTK_ALONE = {
  GDK_BACKEND: 'x11',
  GIO_USE_VFS: 'local',
  GSETTINGS_BACKEND: 'memory',
  GTK_IM_MODULE: 'gtk-im-context-simple',
  NO_AT_BRIDGE: '1',
};

export const vte: BackendEntry = {
  name: 'vte',
  needs: "Xvfb, and a Python with `gi` and VTE's typelib, which `VTLAB_VTE_PYTHON` can name",
  leavesOut:
    'faint, hyperlinks, the colours of underlines; inverse and the colours of cells, if a script uses inverse and a cell has both colours',
  cannotShow:
    'invisible or right-to-left text, a combining mark on an erased cell, a script that asks for another size, a screen of one column',
  oneAtATime: true,
  open: openVte,
};

/** The real widget of GNOME Terminal and its kin, under Xvfb. Each script gets a new one. */
async function openVte(opening: AbortSignal): Promise<Backend> {
  requireProgram('Xvfb', PACKAGES);
  const python = await findPython(opening);
  const { folder, env, close } = await openDisplay(opening);
  const adapter = startPythonAdapter(
    [python, '-I', fileURLToPath(new URL('./main.py', import.meta.url))],
    { folder, env: { ...env, ...GTK_ALONE }, close },
  );
  return {
    get version() {
      return adapter.version;
    },
    // VTE waits only while the bytes can still become a character. For others it shows U+FFFD at once.
    show: (script, options) =>
      adapter.show(withoutPartialCharacter(script, STARTED_CHARACTER), options),
    close: adapter.close,
  };
}

async function findPython(signal: AbortSignal): Promise<string> {
  const named = process.env.VTLAB_VTE_PYTHON;
  // A system's packages are for its own Python, which need not be the first on PATH.
  for (const name of named ? [named] : ['/usr/bin/python3', 'python3']) {
    const path = findProgram(name, process.env);
    if (path && (await versionOf(path, FIND_VTE, /(found)/, signal).catch(() => ''))) return path;
    signal.throwIfAborted();
  }
  const what = named ? `${named} is not a Python with VTE` : 'no Python with VTE was found';
  throw new BackendMissing(`${what}; on Debian: apt install ${PACKAGES}`);
}
