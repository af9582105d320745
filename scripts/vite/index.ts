import type { Plugin } from 'vite';
import { notices } from './notices.ts';
import { offline } from './offline.ts';
import { policy } from './policy.ts';

/** What makes the built page fit to put on a public host. */
export function hosting(): Plugin[] {
  return [policy(), notices(), offline()];
}
