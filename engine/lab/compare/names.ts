import { PROFILES, type ProfileName } from '../../terminal/profiles/index.ts';
import { PEERS, REAL_TERMINALS, type BackendName, type EngineName } from './backend.ts';

export const OTHER_BACKENDS = [...PEERS, ...REAL_TERMINALS];

export function isEngine(name: BackendName): name is EngineName {
  return name.startsWith('vtlab');
}

export function backendNames(): BackendName[] {
  const profiles = Object.keys(PROFILES) as ProfileName[];
  return ['vtlab', ...profiles.map((profile) => `vtlab:${profile}` as const), ...OTHER_BACKENDS];
}

/** Reads a list such as `vtlab:tmux,tmux`. Throws an Error that lists the right names. */
export function parseBackends(list: string): BackendName[] {
  const known = backendNames();
  const names = list.split(',').map((word) => {
    const name = known.find((candidate) => candidate === word.trim().toLowerCase());
    if (name) return name;
    throw new Error(`"${word}" is not a backend; they are ${known.join(', ')}`);
  });
  return [...new Set(names)];
}
