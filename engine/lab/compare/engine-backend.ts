// Our own engine as a backend.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import manifest from '../../../package.json';
import { Terminal } from '../../terminal/index.ts';
import { PROFILE_NAMES, type ProfileName } from '../../terminal/profiles/index.ts';
import { dumpOf, MOST_REPLIES, RowCache, type DumpCache, type ScreenDump } from '../dump/index.ts';
import { terminalOptions, type Script } from '../script/script.ts';
import type { Backend, Sampled, ShowOptions } from './backend.ts';
import type { BackendEntry } from './registry.ts';
import { feed, splitAt } from '../script/feed.ts';

/** The script as this name runs it: `vtlab:PROFILE` sets the script's profile and quirks aside. */
export function scriptFor(name: string, script: Script): Script {
  if (name === 'vtlab') return script;
  return { ...script, profile: name.slice('vtlab:'.length) as ProfileName, quirks: {} };
}

export function playOnEngine(
  script: Script,
  options: ShowOptions = {},
): { terminal: Terminal; dump: Sampled } {
  let replies = '';
  const cache: DumpCache = new RowCache();
  const samples: ScreenDump[] = [];
  const terminal = new Terminal({
    ...terminalOptions(script),
    onReply(bytes) {
      if (replies.length < MOST_REPLIES) replies += latin1toString(bytes);
    },
  });
  feed(splitAt(script, options.sampleAt), terminal, {
    split: () => samples.push(dumpOf(terminal, options, cache)),
  });
  return {
    terminal,
    dump: { ...dumpOf(terminal, options, cache), replies, ...(options.sampleAt && { samples }) },
  };
}

export function openEngine(name: string): Backend {
  return {
    version: manifest.version,
    show: (script, options) => Promise.resolve(playOnEngine(scriptFor(name, script), options).dump),
  };
}

export const ENGINES: BackendEntry[] = ['', ...PROFILE_NAMES].map((profile) => {
  const name = profile ? `vtlab:${profile}` : 'vtlab';
  return { name, open: () => Promise.resolve(openEngine(name)) };
});
