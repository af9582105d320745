// The registry of backends is a list of entries. Node and the page each make theirs from the engine's
// profiles, the peers, and the real terminals that they can reach.
import type { Backend } from './backend.ts';

export interface BackendEntry {
  name: string;
  /** The programs that must be installed. */
  needs?: string;
  /** What its dump never gives. */
  leavesOut?: string;
  /** The scripts for which it throws CannotShow. */
  cannotShow?: string;
  /** It takes one script at a time, so runs wait for their turn before their time starts. */
  oneAtATime?: boolean;
  /** Finds and starts it, or throws BackendMissing. The signal aborts when its time is up. */
  open: (signal: AbortSignal) => Promise<Backend>;
}

/** Other terminal cores in JavaScript, the quickest first. `openPeer` of engine/peers opens one. */
export const PEERS: readonly Omit<BackendEntry, 'open'>[] = [
  { name: 'xterm.js', cannotShow: 'a screen of one column' },
  {
    name: 'ghostty',
    leavesOut:
      "the cursor's shape, changed colours, overline, the kinds and colours of underlines, replies",
    cannotShow: 'DECCOLM',
  },
];

export const PEER_NAMES = PEERS.map(({ name }) => name);

/** `vtlab` runs a script under the script's own profile and quirks, `vtlab:PROFILE` under that one. */
export function isEngine(name: string): boolean {
  return name === 'vtlab' || name.startsWith('vtlab:');
}

/** The engine and the peers can be read on the way through a script. Others need a replay for each look. */
export function canSample(name: string): boolean {
  return isEngine(name) || PEER_NAMES.includes(name);
}

/** Reads a list such as `vtlab:tmux,tmux`. Throws an Error that lists the right names. */
export function parseBackends(list: string, known: string[]): string[] {
  const names = list.split(',').map((word) => {
    const name = known.find((each) => each.toLowerCase() === word.trim().toLowerCase());
    if (name) return name;
    throw new Error(`"${word}" is not a backend; they are ${known.join(', ')}`);
  });
  return [...new Set(names)];
}

/** Throws unless the name can be given to someone's own backend, and can stand in a link. */
export function checkBackendName(name: string, taken: string[]): void {
  if (!/^[a-z\d][\w.+-]{0,39}$/i.test(name) || name in Object.prototype)
    throw new Error(`"${name}" cannot be a name: use up to 40 letters, digits and . _ + -`);
  if (taken.some((other) => other.toLowerCase() === name.toLowerCase()))
    throw new Error(`the name ${name} is taken: choose another, such as my-${name}`);
}
