// What a terminal says of itself, and the name under which it stands beside the backends.
import { modeDocs } from '../../terminal/index.ts';
import { QUERY, type Answer } from './answers.ts';

export interface Identity {
  /** Never that of a backend, so that a backend's screen cannot take its place in a link. */
  name: string;
  version: string;
  /** The replies as they came, without their framing; null for one that did not come. */
  da1: string;
  da2: string | null;
  xtversion: string | null;
}

/** The values of DECRQM's reply, in order. */
export const MODE_STATES = ['unknown', 'set', 'reset', 'always set', 'always reset'] as const;
export type ModeState = (typeof MODE_STATES)[number];

/** A terminal that does not know a query may print its end, so each starts at the left edge. */
export function identityQuestion(): string {
  const queries = [QUERY.da2, QUERY.version, ...modeDocs().map(({ id }) => QUERY.mode(id))];
  return `${queries.join('\r')}\r\x1b[K${QUERY.cursor}`;
}

/** `given` is the user's name for it, in place of the one in XTVERSION. */
export function identityOf({ da1, da2, version: told }: Answer, given?: string): Identity {
  const [, own = 'terminal', version = ''] =
    /^([^ (]+)[ (]*(.*?)\)?$/.exec(told?.trim() ?? '') ?? [];
  const name = `probed-${(given ?? own).toLowerCase().replace(/[^\w.+-]+/g, '-')}`.slice(0, 40);
  return { name, version, da1, da2: da2 ?? null, xtversion: told ?? null };
}

/** Each mode of the engine's table that the terminal answered for. */
export function modesOf({ modes }: Answer): Record<string, ModeState> {
  return Object.fromEntries(
    modeDocs().flatMap(({ id }) => (modes[id] === undefined ? [] : [[id, MODE_STATES[modes[id]]]])),
  );
}
