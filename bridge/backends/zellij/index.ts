import { latin1toString } from '@exodus/bytes/single-byte.js';
import {
  CannotShow,
  unlessAborted,
  type Backend,
  type BackendEntry,
} from '../../../engine/lab/compare/index.ts';
import type { ScreenDump } from '../../../engine/lab/dump/index.ts';
import { partsOf, sizesOf, type Part, type Script } from '../../../engine/lab/script/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { createScratch, requireProgram, versionOf } from '../scratch.ts';
import { unfinishedTail, withoutUnfinishedTail } from '../unfinished.ts';
import { readPane } from './read.ts';
import { ZellijSession } from './session.ts';
import { Pane } from './pane.ts';

const HOW_TO_GET = 'get it from https://zellij.dev, or: micromamba install -c conda-forge zellij';

export const zellij: BackendEntry = {
  name: 'zellij',
  needs: 'zellij on PATH, or its path in `VTLAB_ZELLIJ`',
  leavesOut: 'whether a cursor that waits to wrap shows',
  cannotShow:
    'a cursor outside the screen, a resize inside a sequence that holds a control or follows a broken character',
  oneAtATime: true,
  open: openZellij,
};

/** Real zellij. Each script gets a new session, since a new tab sometimes fails to get the focus. */
async function openZellij(opening: AbortSignal): Promise<Backend> {
  const program = requireProgram(process.env.VTLAB_ZELLIJ || 'zellij', { how: HOW_TO_GET });
  // Even this makes a cache and a log.
  const { folder, env, remove } = createScratch('zellij');
  const [version, pty] = await Promise.all([
    versionOf(program, '--version', /zellij (\S+)/, opening, { ...env, TMPDIR: folder }).finally(
      remove,
    ),
    import('@lydell/node-pty'),
  ]);
  return {
    version,
    async show(script, { scrollback = true, signal } = {}) {
      const parts = wholeParts(withoutUnfinishedTail(script));
      const { cols, rows } = sizesOf(script).at(-1) as Size;
      const session = new ZellijSession(pty.spawn, program, version, script.size);
      const play = async (): Promise<ScreenDump> => {
        const pane = new Pane(session, await session.start());
        for (const part of parts) await ('cols' in part ? pane.resize(part) : pane.write(part));
        return readPane(pane, { cols, rows }, latin1toString(script.bytes), scrollback);
      };
      try {
        return await unlessAborted(signal, play(), session.ended);
      } finally {
        await session.close();
      }
    },
  };
}

/**
 * Only a sequence of ours can tell that zellij has parsed the bytes before a resize. So what is
 * unfinished there, and has had no effect yet, is written after the resize.
 */
function wholeParts(script: Script): Part[] {
  const parts: Part[] = [];
  let text = '';
  for (const part of partsOf(script)) {
    if (!('cols' in part)) {
      text += latin1toString(part);
      continue;
    }
    const tail = unfinishedTail(text);
    const before = text.slice(0, text.length - tail.length);
    const actsAtOnce = /^\x1b(?![\]PX^_]).*[\0-\x1f]/s.test(tail);
    if (actsAtOnce || (tail && unfinishedTail(before.slice(-3).replaceAll('\x1b', ' ')))) {
      throw new CannotShow('it cannot be resized in the middle of this sequence');
    }
    if (before) parts.push(Buffer.from(before, 'latin1'));
    parts.push(part);
    text = tail;
  }
  return [...parts, Buffer.from(text, 'latin1')];
}
